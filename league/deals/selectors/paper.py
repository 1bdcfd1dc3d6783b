"""A table as its paper score sheet would show it, and whether a sheet is another table's."""

from collections import Counter
from collections.abc import Collection

from league.calc.paper import as_row
from league.models import DealResult, Night, Player, Round, Seat, Table

MOST_DEALS_ON_A_SHEET = 200


def sheet_of(table: Table) -> tuple[list[Player], list[str]]:
    """Its columns, with latecomers on the right, and a row for each deal number so far."""
    deals = table.deals.not_void().filter(number__lte=MOST_DEALS_ON_A_SHEET)
    by_number = {deal.number: deal for deal in deals.prefetch_related("results__player")}
    seats = table.seats.select_related("player").order_by("first_deal", "position")
    played = (result.player for deal in by_number.values() for result in deal.results.all())
    columns = list(dict.fromkeys([*(seat.player for seat in seats), *played]))
    ids = [player.pk for player in columns]
    rows = [
        as_row(by_number[number].order(), ids) if number in by_number else ""
        for number in range(1, max(by_number, default=0) + 1)
    ]
    return columns, rows


def tables_on_paper(night: Night) -> list[Table]:
    """Those that may have a sheet, in the order of play, each with its deals `played`."""
    begun = night.rounds.begun()
    tables = Table.objects.filter(round__in=begun, is_online=False).with_deals_played()
    return list(tables.select_related("round").order_by("round__number", "number"))


def table_of_the_same_people(
    round_: Round, people: Collection[Player], but: Table | None = None
) -> Table | None:
    """Another table of the round at which most of them sat or played."""
    seats = Seat.objects.filter(table__round=round_, player__in=people)
    results = DealResult.objects.filter(
        deal__table__round=round_, deal__is_void=False, player__in=people
    )
    sat = {*seats.values_list("table", "player"), *results.values_list("deal__table", "player")}
    counts = Counter(table for table, _player in sat if not (but and table == but.pk))
    most = [table for table, count in counts.most_common(1) if 2 * count > len(people)]
    return round_.tables.filter(pk__in=most).first()
