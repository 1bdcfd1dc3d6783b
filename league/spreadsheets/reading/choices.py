"""What the user has said about how to read a file, and what they may have to be asked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from league.core.refusals import Refusal

# Besides a header's word or a place, a column can be said to hold one of these.
IGNORE = "ignore"
ONE_PLAYER = "one_player"


class Numbers(StrEnum):
    PLACES = "places"
    HIGH_WINS = "high-wins"
    LOW_WINS = "low-wins"
    NIGHT_POINTS = "night-points"


@dataclass(frozen=True)
class Choices:
    """Plain values, since the page stores them as JSON."""

    encoding: str | None = None
    day_first: bool | None = None
    # A workbook's sheets to read. None means those that hold results.
    sheets: Sequence[str] | None = None
    # "sheet" or "year" names each row's season, in place of a column.
    split: str = ""
    # From a header's text to what its column holds.
    columns: Mapping[str, str] = field(default_factory=dict)
    numbers: str = ""
    # From the name of a sheet that has no date to its ISO date. The empty name stands for all.
    dates: Mapping[str, str] = field(default_factory=dict)
    # Of the first date that has none.
    year: int | None = None


class Question(NamedTuple):
    # The field of `Choices` that answers it.
    about: str
    text: str
    sheet: str = ""


class Unclear(Refusal):
    """The file can be read once these are answered."""

    def __init__(self, questions: Iterable[Question]) -> None:
        self.questions = list(dict.fromkeys(questions))
        super().__init__("unclear", "\n".join(question.text for question in self.questions))
