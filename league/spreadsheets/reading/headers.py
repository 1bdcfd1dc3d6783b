"""Finding a sheet's header, and what each of its columns holds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Protocol

from django.utils.translation import gettext as _

from engine.roles import Role
from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from league.core.refusals import Refusal
from league.spreadsheets.reading.choices import IGNORE, ONE_PLAYER
from league.spreadsheets.reading.dates import looks_like_a_date
from league.spreadsheets.reading.limits import LAST_HEADER_ROW
from league.spreadsheets.reading.problems import Cell, Problem, quoted
from league.spreadsheets.reading.values import Place, Titles, clean, read_place, word_key

SYNONYMS = {
    "season": "",
    "date": "day played playedon dateplayed gamedate nightdate when datum timestamp",
    "night": "evening session",
    "round": "rd rnd",
    "table": "tbl",
    "deal": "hand game",
    "player": "name fullname who person participant member",
    "place": "position pos rank ranking placing placed placement finish finished result order",
    "role": "title",
    "total": "points pts score sum totalpoints totalscore pointstotal seasontotal grandtotal",
    "bot": "",
    "counts": "",
}
KEY_FIELDS = ("season", "date", "night", "round", "table", "deal")
_FIELDS = {word: name for name, words in SYNONYMS.items() for word in (name, *words.split())}
_FILLER = re.compile(r"^(?:finishing|finish|final)|(?:number|num|no|nr|id|s?name|s)$")
_USED = {
    "order": KEY_FIELDS,
    "long": (*KEY_FIELDS, "player", "place", "bot", "counts"),
    "grid": KEY_FIELDS,
    "totals": ("season", "player", "total"),
}
_NEEDED = {"order": ["date"], "long": ["date", "deal", "player", "place"]}


class Sheet(Protocol):
    """Rows of cells, from any kind of file. It can be gone through more than once."""

    def __iter__(self) -> Iterator[Sequence[str]]: ...

    def __len__(self) -> int: ...


@dataclass
class Header:
    row: int
    cells: list[str]
    layout: str = "long"
    # The column of each of the `SYNONYMS` that the layout uses.
    fields: dict[str, int] = field(default_factory=dict)
    # In the order layout, the place that each column of names stands for.
    places: dict[int, Place] = field(default_factory=dict)
    # The columns of a grid that may each be a player's, or those of totals that have a date.
    series: list[int] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def outcome(self) -> list[int]:
        """The columns in which a row holds its result."""
        if self.layout == "long":
            return [self.fields["player"], self.fields["place"]]
        return [*self.places] or self.series or [self.fields["total"]]

    @property
    def ignored(self) -> list[str]:
        used = {*self.fields.values(), *self.places, *self.series}
        return [text for column, text in enumerate(self.cells) if text and column not in used]


class NoHeader(Refusal):
    """`columns` are those of the row that came nearest, for the user to say what they hold."""

    def __init__(self, message: str, nearest: Header | None) -> None:
        super().__init__("no_header", message)
        self.columns = [text for text in nearest.cells if text] if nearest else []


def find_header(
    sheets: Iterable[Sheet], titles: Titles, mapped: Mapping[str, str]
) -> tuple[Sheet, Header]:
    """The reading of a file that has a header, below any titles."""
    sound, misses = [], []
    unreadable = None
    for sheet in sheets:
        try:
            for number, cells in enumerate(islice(sheet, LAST_HEADER_ROW), 1):
                header = _read_header(number, [clean(text) for text in cells], titles, mapped)
                if header.problems:
                    misses.append(header)
                elif header.layout in _NEEDED:
                    return sheet, header
                else:
                    sound.append((sheet, header))
        except Refusal as refusal:
            # Quotes that are stray under one delimiter are in order under another.
            unreadable = unreadable or refusal
    if sound:
        # These layouts ask so little that a title can pass for one, but it is the shorter row.
        return max(sound, key=lambda found: (found[1].layout == "grid", _width(found[1])))
    nearest = max(misses, key=lambda miss: (len(miss.fields), _width(miss)), default=None)
    if nearest and nearest.fields and len(nearest.fields) + len(nearest.places) > 1:
        raise NoHeader("\n".join(map(str, nearest.problems)), nearest)
    is_split = nearest and _width(nearest) > 1
    if unreadable and not (is_split and unreadable.code == "bad_csv"):
        raise unreadable
    raise NoHeader(_("No header was found.") + " " + expected_columns(), nearest)


def expected_columns() -> str:
    return _(
        "Name the columns “date, 1st, 2nd, 3rd, …”, “date, deal, player, place”, "
        "“date” and a column for each player, or “player, total”."
    )


def _width(header: Header) -> int:
    return sum(map(bool, header.cells))


def _read_header(row: int, cells: list[str], titles: Titles, mapped: Mapping[str, str]) -> Header:
    header = Header(row, cells)
    words = [mapped.get(text, text) for text in cells]
    found = defaultdict(list)
    for column, word in enumerate(words):
        if word and (name := _field_of(word)):
            found[name].append(column)
    if "player" in found and "total" in found:
        _drop_counts(found, words)
    if "date" not in found and "night" in found:
        found["date"] = found.pop("night")
    if "role" in found:
        found.setdefault("place", found.pop("role"))
    # What the user said comes first; beside "place", a column called "position" is something else.
    best = {
        name: [c for c in columns if cells[c] in mapped]
        or [c for c in columns if word_key(cells[c]) == name]
        or columns
        for name, columns in found.items()
    }
    _choose_layout(header, words, best, titles)

    for name in best.keys() & _USED[header.layout]:
        header.fields[name], *rivals = best[name]
        for rival in rivals:
            cause = _("%(one)s and %(two)s could both be the column “%(name)s”. Rename one.")
            names = {"one": quoted(cells[best[name][0]]), "two": quoted(cells[rival]), "name": name}
            header.problems.append(Problem(Cell(row, rival), cause % names))
    if missing := [quoted(n) for n in _NEEDED.get(header.layout, ()) if n not in header.fields]:
        cause = _("The header has no column %s.") % ", ".join(missing)
        header.problems.append(Problem(Cell(row, 0), f"{cause} {expected_columns()}"))
    return header


def _drop_counts(found: dict[str, list[int]], words: list[str]) -> None:
    """In a league table, "Games", "Nights" and "Played" say how many, not which."""
    keys = found.keys() & {"date", "night", "deal"}
    if all(word_key(words[c]).endswith(("s", "played")) for name in keys for c in found[name]):
        for name in keys:
            del found[name]


def _choose_layout(
    header: Header, words: list[str], found: dict[str, list[int]], titles: Titles
) -> None:
    if ONE_PLAYER not in words and (places := _places(words, titles)):
        header.layout, header.places = "order", places
    elif "date" in found and not ("player" in found and "place" in found):
        keys = {column for name in KEY_FIELDS for column in found.get(name, ())}
        others = [c for c, word in enumerate(words) if word and word != IGNORE and c not in keys]
        if len(others) >= FEWEST_PLAYERS:
            header.layout, header.series = "grid", others
    elif not found.keys() & {"date", "deal"}:
        dates = [column for column, word in enumerate(words) if looks_like_a_date(word)]
        if len(dates) > 1 and dates[0] and not any(words[: dates[0]]):
            # The corner above the names is often left empty.
            found.setdefault("player", [dates[0] - 1])
        if "player" in found and (dates or "total" in found):
            header.layout, header.series = "totals", dates
            if dates and "total" in found:
                del found["total"][1:]


def _places(words: list[str], titles: Titles) -> dict[int, Place]:
    """Empty unless the row names enough places, since a grid may have players King and 007."""
    places: dict[int, Place] = {}
    for column, word in enumerate(words):
        place = read_place(word, titles) if word else None
        if isinstance(place, int) and (not 1 <= place <= MOST_PLAYERS or word.startswith("00")):
            continue
        if place is not None:
            places[column] = place
        elif not word and places.get(column - 1) is Role.NEUTRAL:
            # One "Neutral" is merged over several columns.
            places[column] = Role.NEUTRAL
    tops = [column for column, place in places.items() if place in (1, Role.PRESIDENT)]
    for column in tops if len(tops) > 1 else ():
        if word_key(words[column]) == "winner":
            del places[column]
    return places if tops and len(places) >= FEWEST_PLAYERS else {}


def _field_of(text: str) -> str | None:
    """Reads "Deal no.", "Player name" and "Date (d/m/y)" as their first word."""
    key = word_key(re.split(r"[(\[]", text)[0])
    return _FIELDS.get(key) or _FIELDS.get(_FILLER.sub("", key))
