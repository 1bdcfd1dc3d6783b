"""The league table that a play-off is seeded from.

Once the play-off has begun it holds only what was played before, as corrected since.
"""

from dataclasses import replace
from datetime import date, datetime

from django.db.models import Exists, OuterRef, Q, QuerySet

from league.calc.standings import Line, rank_players
from league.calc.tally import Results
from league.models import AuditedRow, Deal, Round, Season, SitOut, Submission
from league.seating.selectors.sit_outs import earnings, with_sit_outs
from league.standings.selectors.results import (
    counted_adjustments,
    counted_rounds,
    load_results,
    season_results,
)
from league.tournaments.selectors.as_it_stood import settings_at, unranked_at


def source_table(source: Season, opening: Round | None) -> list[Line]:
    """`opening` is the play-off's first round, if that has begun."""
    if opening is None or (cut := opening.started_at) is None:
        return rank_players(season_results(source), source.scoring)
    then = settings_at(source, cut)
    day = min(opening.night.date, cut.astimezone(source.league.zone).date())
    results = _results_before(source, then, cut, day)
    return rank_players(replace(results, unranked=unranked_at(source, cut)), then.scoring)


def _results_before(source: Season, then: Season, cut: datetime, day: date) -> Results:
    deals = Deal.objects.not_void().filter(table__round__in=counted_rounds(source))
    later = _played_after(deals, cut, day)
    rounds = counted_rounds(source).filter(
        pk__in=deals.exclude(pk__in=later.values("pk")).values("table__round")
    )
    cut_short = dict(later.filter(table__round__in=rounds).values_list("pk", "table__round"))

    # A sit-out's pay follows its round's deals and the scoring, whenever it was first given.
    is_rescored = then.settings() != source.settings()
    repaid = rounds if is_rescored else rounds.filter(pk__in=set(cut_short.values()))
    paid = SitOut.objects.filter(round__night__season=source).exclude(adjustment=None)
    given = Q(created_at__lte=cut) & ~Q(pk__in=paid.values("adjustment"))
    earned = paid.filter(round__in=rounds).exclude(round__in=repaid).values("adjustment")
    adjustments = counted_adjustments(source).filter(given | Q(pk__in=earned))

    results = load_results(source, rounds, adjustments, without_deals=cut_short)
    nights = {night.night_id: night for night in results.nights}
    for round_ in with_sit_outs(repaid):
        pay = earnings(round_, then, without_deals=cut_short)
        nights[round_.night_id].adjustments += [
            (one.player_id, pay[one]) for one in pay if pay[one]
        ]
    return results


def _played_after(deals: QuerySet[Deal], cut: datetime, day: date) -> QuerySet[Deal]:
    """A deal that was stored after the cut may still make good the record of earlier play."""
    history = AuditedRow.objects.filter(model="deal", row_id=OuterRef("pk"))
    # A kept entry that the organizer accepts is added too, but knows when it was played.
    timed = Submission.objects.filter(deal=OuterRef("pk")).exclude(made_at=None)
    was_missed = Exists(history.filter(entry__action="deal.add")) & ~Exists(timed)
    is_filled_in = Q(source=Deal.Source.IMPORT) | was_missed
    is_in_earlier_round = Q(table__round__started_at__lte=cut) | Q(
        table__round__started_at=None, table__round__night__date__lt=day
    )
    counted_then = Deal.objects.filter(recorded_at__lte=cut).filter(
        Q(is_void=False)
        | Exists(history.filter(entry__action="deal.void", entry__created_at__gt=cut))
    )
    takes_earlier_place = Exists(
        counted_then.filter(table=OuterRef("table"), number__gte=OuterRef("number"))
    )
    stored_later = Q(recorded_at__gt=cut) & ~(is_filled_in & is_in_earlier_round)
    # A deal's time comes from a phone, whose clock may be slow. A round's does not.
    return deals.filter(Q(table__round__started_at__gt=cut) | (stored_later & ~takes_earlier_place))
