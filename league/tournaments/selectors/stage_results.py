"""Ranks one stage of a tournament: over its own rounds, and those whose points it carries."""

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from fractions import Fraction

from league.calc.standings import Line, rank_groups
from league.calc.tally import NightResults
from league.models import Adjustment, DealResult, Entrant, Round, Season, Seat, Stage
from league.standings.selectors.results import counted_adjustments, load_results
from league.tournaments.selectors.stages import begun_rounds


@dataclass(frozen=True)
class StageResults:
    stage: Stage
    rounds: list[Round]
    # By table number. Qualifying is one list, under 0, and so are entrants who have no seat.
    groups: dict[int, list[Line]]
    entrants: list[Entrant] = field(default_factory=list)

    @property
    def lines(self) -> dict[int, Line]:
        return {line.player_id: line for lines in self.groups.values() for line in lines}


def stage_results(
    season: Season, stages: Sequence[Stage], unranked: Set[int]
) -> list[StageResults]:
    """For those of the season's stages that have begun."""
    rounds = list(begun_rounds(season))
    adjustments = adjustments_by_stage(season, rounds)
    found: list[StageResults] = []
    counted: list[int] = []
    head_starts: list[tuple[int, Fraction]] = []
    for stage in stages:
        if not (own := [round_ for round_ in rounds if round_.stage_id == stage.pk]):
            break
        if not stage.carries_points:
            counted, head_starts = [], []
        entrants = list(stage.entrants.all())
        counted.append(stage.pk)
        head_starts += [(entrant.player_id, entrant.head_start) for entrant in entrants]
        results = load_results(
            season,
            Round.objects.filter(stage__in=counted),
            Adjustment.objects.filter(pk__in=[pk for one in counted for pk in adjustments[one]]),
        )
        results.nights.append(NightResults(None, adjustments=head_starts))
        results.unranked = unranked
        groups = _tables(stage, entrants) if stage.has_cut else {0: _everyone(stage)}
        # Whoever has not played a deal stands below all who have, whatever the scoring.
        min_deals = 1 if stage.has_cut else max(1, season.min_deals)
        ranked = rank_groups(results, replace(season.scoring, min_deals=min_deals), groups.values())
        found.append(StageResults(stage, own, dict(zip(groups, ranked, strict=True)), entrants))
    return found


def _everyone(stage: Stage) -> list[int]:
    begun = stage.rounds.begun()
    seats = Seat.objects.filter(table__round__in=begun, player__bot_level="")
    results = DealResult.objects.filter(
        deal__table__round__in=begun, deal__is_void=False, player__bot_level=""
    )
    seated, played = (rows.order_by().values_list("player", flat=True) for rows in (seats, results))
    return list(seated.union(played))


def _tables(stage: Stage, entrants: Sequence[Entrant]) -> dict[int, list[int]]:
    """Whoever changed tables counts at the last. A corrected result outranks a seat."""
    seats = Seat.objects.filter(table__round__stage=stage)
    sat_at = dict(seats.values_list("player", "table__number"))
    played = DealResult.objects.filter(deal__table__round__stage=stage, deal__is_void=False)
    sat_at.update(played.order_by("deal_id").values_list("player", "deal__table__number"))
    tables: dict[int, list[int]] = defaultdict(list)
    for entrant in entrants:
        tables[sat_at.get(entrant.player_id, 0)].append(entrant.player_id)
    return dict(sorted(tables.items()))


def adjustments_by_stage(season: Season, rounds: list[Round]) -> dict[int | None, list[int]]:
    """One that names no round counts in the stage that was being played when it was given."""
    found: dict[int | None, list[int]] = defaultdict(list)
    given = counted_adjustments(season).values_list("pk", "round__stage", "night", "created_at")
    for pk, stage_id, night_id, at in given if rounds else ():
        possible = [round_ for round_ in rounds if round_.night_id == night_id] or rounds
        before = [round_ for round_ in possible if round_.started_at and round_.started_at <= at]
        found[stage_id or (before[-1] if before else possible[0]).stage_id].append(pk)
    return found
