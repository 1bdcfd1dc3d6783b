"""Finding a sheet's header, and what each of its cells says."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from engine.rules import FEWEST_PLAYERS
from league.core.refusals import Refusal
from league.spreadsheets.reading import vocabulary
from league.spreadsheets.reading.dates import looks_like_a_date
from league.spreadsheets.reading.files import Sheet
from league.spreadsheets.reading.limits import LAST_HEADER_ROW
from league.spreadsheets.reading.points import is_number
from league.spreadsheets.reading.values import (
    INITIALS,
    Titles,
    by_word,
    clean,
    keys_of,
    read_place,
    sum_label,
    whole_number,
    word_key,
)

_FIELDS = by_word({name: f"{name} {words}" for name, words in vocabulary.HEADERS.items()})
_FILLER = re.compile(r"^(?:finishing|finish|final)|(?:number|num|no|nr|id|s?name|s)$")
_NUMBERED = _FIELDS | dict.fromkeys(keys_of(vocabulary.WEEKS), "night")
_NUMBERED |= {"g": "deal", "r": "round", "t": "table", "w": "night"}
LONGEST_TITLE = 100


class Header(NamedTuple):
    sheet: Sheet
    # Counted from 1.
    row: int
    cells: list[str]
    # How many of its cells are known words.
    weight: int


def field_of(text: str) -> str:
    """Reads "Deal no.", "Player name" and "Date (d/m/y)" as their first word."""
    key = word_key(re.split(r"[(\[（]", text[:LONGEST_TITLE])[0])
    return _FIELDS.get(key) or _FIELDS.get(_FILLER.sub("", key), "")


def field_within(text: str) -> str:
    """What a seat's column holds, as in "East points" or "Player 2"."""
    words = re.findall(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+", text[:LONGEST_TITLE])
    found = {field_of(word) for word in words}
    # Japanese puts no space between words.
    found |= {name for word, name in _FIELDS.items() if not word.isascii() and word in text}
    return next((name for name in ("score", "place", "role", "player") if name in found), "")


def numbered(text: str) -> tuple[str, int] | None:
    """Reads 3 as ("", 3), "Game 3" as ("deal", 3) and "Week 3" as ("night", 3)."""
    if (number := whole_number(text)) is not None:
        return "", number
    match = re.fullmatch(r"第?([^\d]*)(\d{1,9})([^\d]*)", text)
    field = match and _NUMBERED.get(_FILLER.sub("", word_key(match[1] + match[3])).rstrip("目"))
    return (field, int(match[2])) if match and field else None


def heads_a_series(title: str) -> bool:
    """Whether it names one deal or one night, of several that stand side by side."""
    kind, number = numbered(title) or ("?", 0)
    if kind == "" and not looks_like_a_date(title):
        return title.isdigit() and title[0] != "0" and number < 1000
    return kind in ("deal", "round", "night") or looks_like_a_date(title)


def headers_of(readings: Iterable[Sheet], titles: Titles, told: Mapping[str, str]) -> list[Header]:
    """The rows that may be the header, below any titles, with the likeliest first."""
    found: list[Header] = []
    unreadable = None
    for sheet in readings:
        try:
            found += _wide_rows(sheet, titles, told)
        except Refusal as refusal:
            # Quotes that are stray under one delimiter are in order under another.
            unreadable = unreadable or refusal
    found.sort(key=lambda header: (-header.weight, header.row, -_width(header.cells)))
    if unreadable and not (found and unreadable.code == "bad_csv"):
        raise unreadable
    return found


def _wide_rows(sheet: Sheet, titles: Titles, told: Mapping[str, str]) -> Iterator[Header]:
    rows = [[*map(clean, row)] for row in islice(sheet, LAST_HEADER_ROW)]
    widths = sorted(filter(None, map(_width, rows))) or [0]
    wide = [
        Header(sheet, number, cells, _weight([*filter(None, cells)], titles, told))
        for number, cells in enumerate(rows, 1)
        if _width(cells) >= max(2, widths[len(widths) // 2] / 2)
    ]
    for header, below in zip_longest(wide, wide[1:]):
        # A title may hold a header's words, but the header below it is wider.
        is_title = below and _width(below.cells) > _width(header.cells) and _is_words(below.cells)
        yield header._replace(weight=-1) if is_title else header


def _is_words(cells: list[str]) -> bool:
    return any(map(field_of, cells)) and not any(text[:1].isdigit() for text in cells)


def _width(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _weight(cells: list[str], titles: Titles, told: Mapping[str, str]) -> int:
    """Rows of results hold numbers, dates and roles too, but not as a header does."""
    if sum_label(cells[0]):
        return -1
    fields = {
        text if word_key(text) in told else field_of(text) or field_within(text) for text in cells
    }
    numbers = [whole_number(text) for text in cells if is_number(text)]
    dates = sum(looks_like_a_date(text) and not is_number(text) for text in cells)
    words = [text for text in cells if not is_number(text) and word_key(text) not in INITIALS]
    places = sum(read_place(text, titles) is not None for text in words)
    series = dates + sum(numbered(text) is not None for text in words)
    weight = len(fields - {""})
    if numbers and numbers != [*range(1, len(numbers) + 1)]:
        return weight - (not weight)
    return weight + (series > 1 or (places >= FEWEST_PLAYERS and not dates))
