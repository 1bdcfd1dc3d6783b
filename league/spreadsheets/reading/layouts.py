"""Each layout's way of laying out deals. A layout yields every deal's places as written."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import compress

from django.utils.translation import gettext as _

from engine.bots.levels import LEVELS
from engine.roles import Role
from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from league.spreadsheets.reading.limits import MOST_DEALS, require_within
from league.spreadsheets.reading.orders import WrittenPlace
from league.spreadsheets.reading.problems import Cell, quoted
from league.spreadsheets.reading.results import TableKey
from league.spreadsheets.reading.rows import Rows, may_label_a_total
from league.spreadsheets.reading.values import Place, Titles, is_blank, read_place, whole_number

# The table or the number is None where a fault keeps the deal out.
WrittenDeal = tuple[TableKey | None, int | None, list[WrittenPlace]]

_YES = ("yes", "y", "true", "1", "x", "bot")
_NO = ("no", "n", "false", "0")


def order_layout(rows: Rows, titles: Titles) -> Iterator[WrittenDeal]:
    """A row is a deal, with a column for each place."""
    header = rows.header
    last, beyond = max(header.places), max(header.places) + 1
    overflows = not any(header.cells[beyond : beyond + 1])
    for row, cells, table, number in _deal_rows(rows):
        if overflows and cells[last] and not is_blank(cells[beyond]):
            cause = _("%s has no header above it, and may be one more player.")
            rows.results.reject(Cell(row, beyond), cause % quoted(cells[beyond]))
            number = None
        written_places = [
            WrittenPlace(
                rows.name("player", cells[column], row, column), place, row, column, column
            )
            for column, place in header.places.items()
            if cells[column]
        ]
        yield table, number, written_places


def grid_layout(rows: Rows, titles: Titles) -> Iterator[WrittenDeal]:
    """A row is a deal, with a column for each player."""
    header, place_at = rows.header, _place_reader(rows, titles)
    names = dict(enumerate(header.cells))
    keys = [*header.fields.values()]
    sums: Counter[int] = Counter()

    def is_row_of_sums(cells: list[str]) -> bool:
        if any(cells[column] for column in keys) or max(sums.values(), default=0) <= MOST_PLAYERS:
            return False
        return all((whole_number(cells[column]) or 0) == sums[column] for column in header.series)

    for row, cells, table, number in _deal_rows(rows, is_row_of_sums):
        written_places = []
        for column in compress(header.series, map(cells.__getitem__, header.series)):
            place, player = place_at(cells[column], row, column), ""
            sums[column] += place if isinstance(place, int) else 0
            if names.get(column):
                player = rows.name("player", names[column], header.row, column)
            else:
                place = None
                rows.results.reject(Cell(row, column), _("This column has no player's name."))
            written_places.append(WrittenPlace(player, place, row, column, column))
        yield table, number, written_places


def long_layout(rows: Rows, titles: Titles) -> Iterator[WrittenDeal]:
    """A row is a player in a deal. A deal's rows need not be together."""
    fields, place_at = rows.header.fields, _place_reader(rows, titles)
    name_column, place_column = fields["player"], fields["place"]
    deals: dict[tuple[TableKey, int], list[WrittenPlace]] = defaultdict(list)
    # Rows whose deal is not known, by what their key cells say.
    strays: dict[tuple[object, ...], list[WrittenPlace]] = defaultdict(list)
    places_so_far = 0
    for row, cells in rows:
        name, place = cells[name_column], place_at(cells[place_column], row, place_column)
        # The sum of a deal or two is small enough to pass for a place.
        is_sum = place == places_so_far > FEWEST_PLAYERS and not cells[fields["deal"]]
        if is_sum and may_label_a_total(name):
            rows.passed_over.append(row)
            continue
        places_so_far += place if isinstance(place, int) else 0
        table, number = rows.table(row), rows.number("deal", row)
        if name:
            name = rows.name("player", name, row, name_column)
        else:
            place = None
            rows.results.reject(Cell(row, name_column), _("The player's name is missing."))
        if "bot" in fields and not _read_bot(rows, name, cells[fields["bot"]], row):
            place = None
        written = WrittenPlace(name, place, row, name_column, place_column)
        if table is None or number is None:
            strays[table, number, *rows.key_texts()].append(written)
            continue
        deals[table, number].append(written)
        if len(deals) > MOST_DEALS:
            require_within(len(deals), MOST_DEALS, _("deals"))
        if "counts" in fields and cells[fields["counts"]].lower() == "no":
            rows.results.friendlies.add(table[:3])
    # A deal that lost its last row to a typo would look whole without it.
    lost = {
        (table, number, written.place)
        for (table, number, *_texts), written_places in strays.items()
        if not {1, Role.PRESIDENT} & {written.place for written in written_places}
        for written in written_places
    }
    for (table, number), written_places in deals.items():
        may_be_short = lost and any(
            (*key, place) in lost
            for key in ((table, None), (None, number), (None, None))
            for place in (len(written_places) + 1, None, *Role)
        )
        yield table, None if may_be_short else number, written_places


def _deal_rows(
    rows: Rows, is_no_deal: Callable[[list[str]], bool] = lambda cells: False
) -> Iterator[tuple[int, list[str], TableKey | None, int | None]]:
    """Where a row is a deal: its number, cells, table, and the deal's number at that table."""
    deal_column = rows.header.fields.get("deal")
    if deal_column is None or not any(rows.column("deal")):
        deal_column, rows.results.has_deal_numbers = None, False
    dealt: Counter[TableKey | None] = Counter()
    for row, cells in rows:
        if is_no_deal(cells):
            continue
        table, number = rows.table(row), None
        if deal_column is None:
            dealt[table] += 1
            number = dealt[table]
        elif cells[deal_column]:
            number = rows.number("deal", row)
        else:
            rows.results.reject(Cell(row, deal_column), _("The deal has no number."))
        yield row, cells, table, number


def _place_reader(rows: Rows, titles: Titles) -> Callable[[str, int, int], Place | None]:
    place_of = lru_cache(10_000)(partial(read_place, titles=titles))

    def place_at(text: str, row: int, column: int) -> Place | None:
        place = place_of(text)
        if isinstance(place, Role) or (place is not None and 1 <= place <= MOST_PLAYERS):
            return place
        cause = _("The place is missing.")
        if text:
            cause = _("%(text)s is neither a place from 1 to %(most)d nor a role.")
            cause %= {"text": quoted(text), "most": MOST_PLAYERS}
        rows.results.reject(Cell(row, column), cause)
        return None

    return place_at


def _read_bot(rows: Rows, player: str, text: str, row: int) -> bool:
    """Notes the level of a player who is a bot. False if the cell was rejected."""
    word, bots = text.lower(), rows.results.bots
    if word in LEVELS or word in _YES:
        bots.setdefault(player, word if word in LEVELS else "beginner")
    elif word not in _NO and not is_blank(word):
        cause = _("%(text)s is not a bot's level: %(levels)s, or empty for a person.")
        cause %= {"text": quoted(text), "levels": ", ".join(LEVELS)}
        rows.results.reject(Cell(row, rows.header.fields["bot"]), cause)
        return False
    return True


LAYOUTS: dict[str, Callable[[Rows, Titles], Iterator[WrittenDeal]]] = {
    "order": order_layout,
    "long": long_layout,
    "grid": grid_layout,
}
