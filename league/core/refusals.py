"""The one error that services raise for a change they will not make."""


class Refusal(Exception):
    """A stable code for programs, and a sentence that a player understands."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
