"""What a tournament asks of its next round's seating."""

from django.utils.translation import gettext as _

from league.calc.cuts import snake
from league.calc.seating.problem import Tables
from league.core.refusals import Refusal
from league.models import Night, Round, Stage
from league.tournaments.selectors.stages import upcoming_stage
from league.tournaments.selectors.tournament import Tournament


def require_stage(night: Night) -> Stage | None:
    """The stage of the night's next round, or None outside a tournament."""
    if not night.is_staged:
        return None
    if stage := upcoming_stage(night.season):
        return stage
    if night.season.stages.exists():
        raise Refusal("after_the_final", _("The final is a tournament's last round."))
    raise Refusal("no_format", _("Choose the tournament's format first."))


def seeded_tables(tournament: Tournament, stage: Stage) -> Tables:
    cut = tournament.cut_into(stage)
    if cut.ties:
        raise Refusal("tie_at_cut", _("Players are tied at the cut. Decide who goes on first."))
    if not cut.through:
        message = _("A table needs %(fewest)d players, and fewer have qualified.")
        raise Refusal("too_few_players", message % {"fewest": tournament.season.rules.min_players})
    return snake(cut.through, tournament.tables_for(stage, len(cut.through)))


def is_out_of_date(draft: Round, tournament: Tournament) -> bool:
    """Whether the format, or who qualifies, has changed since the draw."""
    if draft.stage is None or draft.stage != upcoming_stage(tournament.season):
        return True
    if draft.method == Round.Method.BY_HAND or not draft.stage.has_cut:
        return False
    cut = tournament.cut_into(draft.stage)
    return bool(cut.ties) or set(cut.through) != set(draft.entrants or ())
