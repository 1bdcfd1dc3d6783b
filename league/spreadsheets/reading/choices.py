"""What the user has said about how to read a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

# Besides a field's name or a place, a column can be said to hold one of these.
IGNORE = "ignore"
ONE_PLAYER = "one_player"


@dataclass(frozen=True)
class Choices:
    encoding: str | None = None
    day_first: bool | None = None
    # A workbook's sheets to read. None means those that hold results.
    sheets: Sequence[str] | None = None
    # "sheet" or "year" names each row's season, in place of a column.
    split: str = ""
    # From a header's text to what its column holds.
    columns: Mapping[str, str] = field(default_factory=dict)
