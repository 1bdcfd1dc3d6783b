"""Who has met whom in a season, at which size of table, and who has sat out."""

from collections import Counter, defaultdict

from django.db.models import Exists, OuterRef, QuerySet

from league.calc.seating.problem import History, Pair, Tables, meetings, sides
from league.models import DealResult, Night, Round, Seat, SitOut


def season_history(night: Night) -> History:
    """From every round of the night's season that has begun."""
    begun = Round.objects.filter(night__season=night.season_id).begun()
    seatings = _seatings(begun)
    lean: Counter[int] = Counter()
    for tables in seatings:
        for table, side in zip(tables, sides([len(table) for table in tables]), strict=True):
            lean.update(dict.fromkeys(table, side))
    return History(
        tonight=meetings_tonight(night),
        season=meetings(table for tables in seatings for table in tables),
        sit_outs=_sit_out_counts(begun),
        sit_outs_tonight=_sit_out_counts(begun.filter(night=night)),
        lean=lean,
    )


def meetings_tonight(night: Night) -> Counter[Pair]:
    begun = night.rounds.begun()
    return meetings(table for tables in _seatings(begun) for table in tables)


def _sit_out_counts(rounds: QuerySet[Round]) -> Counter[int]:
    """Someone who got a seat after all has not had their turn."""
    seat = Seat.objects.filter(table__round=OuterRef("round"), player=OuterRef("player"))
    sat_out = SitOut.objects.filter(~Exists(seat), round__in=rounds)
    return Counter(sat_out.values_list("player", flat=True))


def _seatings(rounds: QuerySet[Round]) -> list[Tables]:
    """The people at each table of each round. Imported and corrected results need no seat."""
    seats = Seat.objects.filter(table__round__in=rounds, player__bot_level="")
    results = DealResult.objects.filter(
        deal__table__round__in=rounds, deal__is_void=False, player__bot_level=""
    )
    rows = (
        seats.order_by()
        .values_list("table__round", "table", "player")
        .union(results.order_by().values_list("deal__table__round", "deal__table", "player"))
    )
    found: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for round_id, table_id, player_id in rows:
        found[round_id][table_id].append(player_id)
    return [list(tables.values()) for tables in found.values()]
