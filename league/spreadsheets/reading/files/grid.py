"""A workbook's sheet, as it is held once it has been read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Grid:
    name: str
    is_visible: bool
    width: int
    # Row after row from A1. Equal cells share one string, so a cell costs eight bytes.
    cells: list[str]

    def __len__(self) -> int:
        return len(self.cells) // self.width

    def __iter__(self) -> Iterator[Sequence[str]]:
        return zip(*[iter(self.cells)] * self.width, strict=True)
