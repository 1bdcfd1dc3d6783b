"""Telling the players' columns of a grid from those for notes and sums."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import compress, islice

from django.utils.translation import gettext as _

from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from league.spreadsheets.reading.choices import ONE_PLAYER
from league.spreadsheets.reading.headers import Header, NoHeader, Sheet, expected_columns
from league.spreadsheets.reading.problems import quoted, some_of
from league.spreadsheets.reading.values import (
    Titles,
    clean,
    is_blank,
    is_formula_error,
    read_place,
    word_key,
)

# Such a column is a player's only if the deals need it to be whole.
_USUAL_EXTRAS = (
    "note notes comment comments remark remarks total totals sum check checksum count players "
    "noofplayers numberofplayers numplayers playercount size tablesize week month year time start "
    "end duration minutes points pts score venue location place host dealer winner loser id no nr "
    "number row index stake stakes #"
)
USUAL_EXTRAS = frozenset(_USUAL_EXTRAS.split())
# Below this share of places among its filled cells, a column holds something else.
SHARE_OF_PLACES = 0.3
ROWS_TO_TRY = 500


def player_columns(
    sheet: Sheet, header: Header, titles: Titles, mapped: Mapping[str, str]
) -> list[int]:
    """Goes by what the columns hold, as any word can be somebody's name."""
    cells: Counter[tuple[int, str]] = Counter()
    for row in islice(sheet, header.row, None):
        cells.update(compress(enumerate(row), row))

    @lru_cache(10_000)
    def may_be_a_place(text: str) -> bool:
        place = read_place(text, titles)
        # A slip such as "4?" or "44" is reported, where leaving its player out would hide it.
        is_short_number = text[0].isdigit() and len(text) <= 3
        return place is not None or is_short_number or is_formula_error(text)

    filled: Counter[int] = Counter()
    places: Counter[int] = Counter()
    for (column, raw), times in cells.items():
        text = clean(raw)
        if not is_blank(text) and [text] != header.cells[column : column + 1]:
            filled[column] += times
            places[column] += times * may_be_a_place(text)

    said = {column for column in header.series if mapped.get(header.cells[column]) == ONE_PLAYER}
    likely = {c for c in header.series if places[c] >= SHARE_OF_PLACES * filled[c]}
    doubtful = {c for c in likely - said if word_key(header.cells[c]) in USUAL_EXTRAS}
    sure = said | likely - doubtful
    players = sure | {c for c in doubtful if _is_needed(sheet, header, titles, c, sure)}
    if len(players) < FEWEST_PLAYERS:
        unknown = some_of([quoted(header.cells[column]) for column in header.series])
        message = _("The header in row %(row)d fits no layout, with the columns %(columns)s.")
        message %= {"row": header.row, "columns": unknown}
        raise NoHeader(f"{message} {expected_columns()}", header)
    # Places under no name at all are reported with their cells.
    named = {column for column, text in enumerate(header.cells) if text}
    unnamed = {c for c in filled if c not in named and places[c] == filled[c]}
    return sorted(players | {c for c in unnamed if _is_needed(sheet, header, titles, c, sure)})


def _is_needed(sheet: Sheet, header: Header, titles: Titles, column: int, sure: set[int]) -> bool:
    """Whether most of the column's cells hold the one place that their row lacks."""
    rows = (row for row in islice(sheet, header.row, None) if any(row[column : column + 1]))
    votes = 0
    for row in islice(rows, ROWS_TO_TRY):
        texts = [clean(row[other]) for other in sure if other < len(row)]
        taken = [read_place(text, titles) for text in texts if not is_blank(text)]
        place = read_place(clean(row[column]), titles)
        is_free = place is not None and place not in taken and len(taken) >= FEWEST_PLAYERS - 1
        if isinstance(place, int):
            is_free &= 1 <= place <= min(len(taken) + 1, MOST_PLAYERS)
        votes += 1 if is_free else -1
    return votes > 0
