"""Telling the players' columns of a grid from the others. Any word can be somebody's name."""

from itertools import islice

from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from league.spreadsheets.reading.choices import ONE_PLAYER
from league.spreadsheets.reading.points import is_number
from league.spreadsheets.reading.tables.columns import SHARE_OF_VALUES, Column, Table
from league.spreadsheets.reading.tables.headers import heads_a_series
from league.spreadsheets.reading.values import is_absent, read_place, whole_number

ROWS_TO_PROVE = 50


def evident_players(table: Table, columns: list[Column]) -> list[Column]:
    """Columns that hold the places 1, 2, 3, … in row after row, whatever their headers say."""
    filled = [c for c in columns if c.title and not c.told and c.holds_values]
    plain = [c for c in filled if not (c.is_extra or c.place or heads_a_series(c.title))]
    players = [column for column in filled if plain and column.at >= plain[0].at]
    rows = table.first_rows[:ROWS_TO_PROVE]
    votes = 0
    for row in rows:
        places = [whole_number(row[c.at]) or 0 for c in players if not is_absent(row[c.at])]
        votes += len(places) >= FEWEST_PLAYERS and sorted(places) == [*range(1, len(places) + 1)]
    is_told = any(column.told in (ONE_PLAYER, "player", "place", "score") for column in columns)
    if any(not column.title and _is_needed(table, column, players) for column in columns):
        return []
    return players if 2 * votes > len(rows) and not is_told else []


def likely_players(table: Table, columns: list[Column]) -> list[Column]:
    said = [column for column in columns if column.told in (ONE_PLAYER, "player")]
    likely = [c for c in columns if c.holds_values or c.shares["initial"] >= SHARE_OF_VALUES]
    likely = [column for column in likely if not column.told and (column.title or column.cells)]
    doubtful = [column for column in likely if column.is_extra or not column.title]
    sure = [column for column in columns if column in (*said, *likely) and column not in doubtful]
    players = {*sure, *(column for column in doubtful if _is_needed(table, column, sure))}
    if any(c.meaning == "player" and c.holds_text and not c.holds_values for c in columns):
        return []
    return [column for column in columns if column in players]


def _is_needed(table: Table, column: Column, sure: list[Column]) -> bool:
    """Whether it stands among the players, or mostly holds the one place that its row lacks."""
    if column.cells and sure and sure[0].at < column.at < sure[-1].at and not column.meaning:
        return True
    if column.cells.keys() <= {other.title for other in sure}:
        return False
    if not column.title and any(not is_number(text) for text in islice(column.cells, 1)):
        return True  # A later header names it.
    votes = 0
    for row in table.first_rows:
        if not is_absent(row[column.at]):
            texts = (row[other.at] for other in sure)
            taken = [read_place(text, table.titles) for text in texts if not is_absent(text)]
            place = read_place(row[column.at], table.titles)
            is_free = place is not None and place not in taken and len(taken) >= FEWEST_PLAYERS - 1
            if isinstance(place, int):
                is_free &= 1 <= place <= min(len(taken) + 1, MOST_PLAYERS)
            votes += 1 if is_free else -1
    return votes > 0
