"""What a tournament decides for seating and standings. See `league.core.season_formats`."""

from dataclasses import replace

from django.utils.translation import gettext as _

from league.calc import cuts
from league.calc.seating.problem import Tables
from league.calc.standings import Line
from league.core.refusals import Refusal
from league.core.season_formats import SeasonFormat
from league.live.changes import results_changed
from league.models import Night, Round, Stage
from league.tournaments.selectors.cuts_and_placings import Tournament
from league.tournaments.selectors.stages import begun_rounds, has_made_its_cut, upcoming_stage
from league.tournaments.services.entrants import open_stage


class TournamentFormat(SeasonFormat):
    def in_order_of_placing(self, lines: list[Line]) -> list[Line]:
        if not (placings := Tournament(self.season).placings):
            return lines
        by_player = {line.player_id: line for line in lines}
        placed = [
            replace(by_player.pop(pk, Line(pk)), rank=rank, previous_rank=None)
            for pk, rank in cuts.ranks(placings).items()
        ]
        return placed + [replace(line, rank=None) for line in by_player.values()]

    def places_stand_after(self, night: Night) -> bool:
        """They do if the tournament has got no further than this night."""
        latest = begun_rounds(self.season).last() if night.is_staged else None
        return latest is not None and latest.night_id == night.pk

    def has_made_its_cut(self) -> bool:
        return has_made_its_cut(self.season)

    def next_stage(self, night: Night) -> Stage | None:
        if not night.is_staged:
            return None
        if stage := upcoming_stage(self.season):
            return stage
        if self.season.stages.exists():
            raise Refusal("after_the_final", _("The final is a tournament's last round."))
        raise Refusal("no_format", _("Choose the tournament's format first."))

    def seeded_tables(self, stage: Stage) -> Tables:
        if not stage.has_cut:
            return []
        tournament = Tournament(self.season)
        cut = tournament.cut_into(stage)
        if cut.ties:
            raise Refusal("tie_at_cut", _("Players are tied at the cut. Decide who goes on first."))
        if not cut.through:
            message = _("A table needs %(fewest)d players, and fewer have qualified.")
            raise Refusal("too_few_players", message % {"fewest": self.season.rules.min_players})
        return cuts.snake(cut.through, tournament.tables_for(stage, len(cut.through)))

    def round_starts(self, draft: Round) -> None:
        if draft.night.is_staged:
            open_stage(draft)

    def round_taken_back(self, draft: Round) -> None:
        if draft.stage:
            draft.stage.entrants.all().delete()
            results_changed(self.season)
