"""A tournament as its results now stand: who passes each cut, and the placings.

Nothing here is stored, so a correction shows at once. Only `Entrant` rows say who was let in.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from league.calc import cuts
from league.calc.cuts import Cut, Tie, Tiers
from league.calc.standings import Line, standing_key
from league.models import NamedChampion, Round, Season, Stage, Table
from league.tournaments.selectors.as_it_stood import retired_at, unranked_at
from league.tournaments.selectors.final import is_played_out
from league.tournaments.selectors.source_table import source_table
from league.tournaments.selectors.stage_results import StageResults, stage_results
from league.tournaments.selectors.stages import begun_rounds, upcoming_stage


@dataclass(frozen=True)
class Flag:
    """A stage that has begun with other players than the results now call for."""

    stage: Stage
    left_out: list[int]
    let_in: list[int]
    ties: list[Tie]


class Tournament:
    """Reads each thing once: after a write, make another."""

    def __init__(self, season: Season) -> None:
        self.season = season
        self.stages = list(season.stages.all())

    @cached_property
    def begun(self) -> list[StageResults]:
        return stage_results(self.season, self.stages, self.unranked)

    @cached_property
    def unranked(self) -> set[int]:
        """Here or in a play-off's season. Once it is closed, that season changes nothing."""
        return self._unranked_at(self.season.closed_at)

    @cached_property
    def withdrawn(self) -> set[int]:
        return set(self.season.withdrawals.values_list("player", flat=True))

    @cached_property
    def source_lines(self) -> dict[int, Line]:
        """The ranked players of the season that a play-off is seeded from, best first."""
        if (source := self.season.seeded_from) is None:
            return {}
        lines = source_table(source, begun_rounds(self.season).first())
        return {line.player_id: line for line in lines if line.rank}

    def results_of(self, stage: Stage) -> StageResults | None:
        return next((results for results in self.begun if results.stage == stage), None)

    def cut_into(self, stage: Stage) -> Cut:
        """Who has a place in a stage, by seed. It shrinks to legal tables if too few are left."""
        results = self.results_of(stage)
        entered = {entrant.player_id for entrant in results.entrants} if results else set()
        gone, earlier = self.withdrawn | self.unranked | self._retired_at(None), self.begun
        if results:
            # Whoever could not pass when the cut was made has no claim by coming back.
            made = results.rounds[0].started_at
            unranked = self._unranked_at(made)
            gone |= unranked | self._retired_at(made)
            if unranked != self.unranked:
                earlier = stage_results(self.season, self.stages, unranked)
        gone, earlier = gone - entered, earlier[: stage.number - 1]
        order = _merged([self._order(one, gone) for one in reversed(earlier)], self._source(gone))
        players = len(cuts.flat(order))
        most = self.tables_for(stage, players) * self.season.rules.max_players
        places = min(stage.places, players, most)
        if earlier and earlier[-1].stage.has_cut and (tables := self._tables(earlier[-1], gone)):
            return cuts.top_of_each(tables, order, places)
        return cuts.top(order, places)

    def tables_for(self, stage: Stage, players: int) -> int:
        return min(stage.tables, players // self.season.rules.min_players)

    def order_in(self, results: StageResults) -> Tiers:
        """A finalist who withdrew comes after those who played it out."""
        order = self._order(results, self.unranked)
        is_final = results.stage.kind == Stage.Kind.FINAL
        return _merged([cuts.without(order, self.withdrawn)], order) if is_final else order

    @cached_property
    def placings(self) -> Tiers:
        """By the last stage reached, and then by the result in it. A named champion is first."""
        tiers = _merged([self.order_in(results) for results in reversed(self.begun)], [])
        if self.named_champion:
            tiers = _merged([[[self.named_champion]]], tiers)
        names = dict(self.season.league.players.values_list("pk", "sort_key"))
        return [sorted(tier, key=names.__getitem__) for tier in tiers]

    @cached_property
    def is_played_out(self) -> bool:
        return is_played_out(self.season)

    @cached_property
    def named_champion(self) -> int | None:
        named = NamedChampion.objects.filter(season=self.season)
        return named.values_list("player", flat=True).first()

    @property
    def is_decided(self) -> bool:
        return self.is_played_out or self.named_champion is not None

    @property
    def is_abandoned(self) -> bool:
        """Then it has no champion, and nobody has a placing."""
        return self.season.is_closed and not self.is_decided

    @property
    def contenders(self) -> list[int]:
        """Those who are still in, as they stand."""
        latest = self.order_in(self.begun[-1]) if self.begun else []
        return cuts.flat(cuts.without(latest, self.withdrawn))

    @property
    def title(self) -> Cut | None:
        """Once the final is played out: who won it, or the tie for the title."""
        return cuts.top(self.placings, 1) if self.is_played_out else None

    @cached_property
    def flags(self) -> list[Flag]:
        found = []
        for results in self.begun:
            if results.stage.has_cut:
                cut = self.cut_into(results.stage)
                entered = [entrant.player_id for entrant in results.entrants]
                deserving = {*cut.through, *cut.undecided}
                left_out = [pk for pk in cut.through if pk not in entered]
                let_in = [pk for pk in entered if pk not in deserving]
                if left_out or let_in or cut.ties:
                    found.append(Flag(results.stage, left_out, let_in, cut.ties))
        return found

    def _unranked_at(self, moment: datetime | None) -> set[int]:
        seasons = filter(None, (self.season, self.season.seeded_from))
        return {pk for season in seasons for pk in unranked_at(season, moment)}

    def _retired_at(self, moment: datetime | None) -> set[int]:
        """Somebody who has left the club is not called to its play-off."""
        called = set(self.source_lines)
        return called & retired_at(self.season, moment) if called else set()

    @cached_property
    def _rulings(self) -> dict[int | None, set[tuple[int, int]]]:
        found: dict[int | None, set[tuple[int, int]]] = defaultdict(set)
        for stage, ahead, behind in self.season.tie_rulings.values_list("stage", "ahead", "behind"):
            found[stage].add((ahead, behind))
        return found

    def _source(self, gone: Set[int]) -> Tiers:
        if self.season.seeded_from_id is None and self.begun:
            # A play-off that came from a workbook has only its seeds to go by.
            return cuts.without([[one.player_id] for one in self.begun[0].entrants], gone)
        tiers = cuts.tiers_by(self.source_lines, lambda pk: self.source_lines[pk].rank)
        return cuts.ruled(cuts.without(tiers, gone), self._rulings[None])

    def _ranked(self, results: StageResults, lines: Iterable[Line], gone: Set[int]) -> Tiers:
        keys = {line.player_id: standing_key(line, self.season.tie_breaks) for line in lines}
        tiers = cuts.without(cuts.tiers_by(keys, keys.__getitem__), gone)
        return cuts.ruled(tiers, self._rulings[results.stage.pk])

    def _tables(self, results: StageResults, gone: Set[int]) -> list[Tiers]:
        return [self._ranked(results, lines, gone) for at, lines in results.groups.items() if at]

    def _order(self, results: StageResults, gone: Set[int]) -> Tiers:
        lines = results.lines
        # Head to head says nothing between tables.
        steps = [step for step in self.season.tie_breaks if step != "head_to_head"]
        seated = cuts.across_tables(
            self._tables(results, gone), lambda pk: standing_key(lines[pk], steps)
        )
        rest = self._ranked(results, results.groups.get(0, ()), gone)
        # Who is level stays tied, and is only listed by seed.
        seeds = {entrant.player_id: entrant.seed for entrant in results.entrants}
        seated = [sorted(tier, key=seeds.__getitem__) for tier in seated]
        return cuts.ruled(seated, self._rulings[results.stage.pk]) + rest


def _merged(orders: Sequence[Tiers], last: Tiers) -> Tiers:
    """Each player stands where the first order that names them puts them."""
    merged: Tiers = []
    for order in [*orders, last]:
        merged += cuts.without(order, set(cuts.flat(merged)))
    return merged


def table_lines(table: Table) -> list[Line]:
    """How a knockout table or the final stands."""
    begun = Tournament(table.night.season).begun
    own = (one.groups.get(table.number, []) for one in begun if one.stage == table.round.stage)
    return next(own, [])


def is_out_of_date(draft: Round, tournament: Tournament) -> bool:
    """Whether the format, or who qualifies, has changed since the draw."""
    if draft.stage is None or draft.stage != upcoming_stage(tournament.season):
        return True
    if draft.method == Round.Method.BY_HAND or not draft.stage.has_cut:
        return False
    cut = tournament.cut_into(draft.stage)
    return bool(cut.ties) or set(cut.through) != set(draft.entrants or ())
