"""What those who had to sit out have earned by it."""

from fractions import Fraction

from django.db.models import QuerySet

from league.models import Round, Season, Seat, SitOut


def earnings(round_: Round, season: Season) -> dict[SitOut, Fraction]:
    """By this season's settings, which may be unsaved. Those cancelled are left out."""
    sit_outs = list(round_.sit_outs.exclude(adjustment__is_cancelled=True))
    if not sit_outs:
        return {}
    # Tables are full whenever somebody has to sit out.
    mean = season.scheme.mean(season.rules.max_players)
    pay = mean if season.rank_by == Season.RankBy.TOTAL else 0
    deals, earned = _deals_in(round_), {}
    for sit_out in sit_outs:
        seat = Seat.objects.filter(table__round=round_, player=sit_out.player_id).first()
        # A table opened in mid-round has had the deals before it taken off its limit.
        missed = seat.first_deal - 1 - min(seat.table.extra_deals, 0) if seat else deals
        earned[sit_out] = Fraction(pay * missed)
    return earned


def with_sit_outs(rounds: QuerySet[Round]) -> QuerySet[Round]:
    return rounds.exclude(sit_outs=None).select_related("night")


def _deals_in(round_: Round) -> int:
    """Without a limit it is known only at the end: what its tables played, on average."""
    if round_.deal_limit is not None or round_.status != Round.Status.CLOSED:
        return round_.deal_limit or 0
    played = [table.played for table in round_.tables.with_deals_played() if table.played]
    return (2 * sum(played) + len(played)) // (2 * len(played)) if played else 0
