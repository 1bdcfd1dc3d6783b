"""Second thoughts about a seating: swapping two people, and throwing a draft away."""

from django.db import transaction
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import require_open_night
from league.core.locks import lock_night
from league.core.refusals import Refusal
from league.live.changes import night_changed
from league.models import Night, Player, Table, User
from league.seating.selectors.tables import draft_round, taken_seats
from league.seating.services import rounds, seats


@transaction.atomic
def swap_in(table: Table, sitter: Player, mover: Player, *, actor: User | None) -> None:
    """The mover takes the sitter's chair. The sitter goes to the mover's table, or sits out."""
    table = seats.lock_open_table(table)
    vacated = taken_seats(table.round).filter(player=mover).first()
    if vacated and vacated.table_id == table.pk:
        raise Refusal("already_seated", _("%(name)s is already at this table.") % {"name": mover})
    seats.stand_in(table, sitter, mover, actor=actor)
    if vacated:
        seats.join_table(vacated.table, sitter, actor=actor)


@transaction.atomic
def discard_draft(night: Night, *, actor: User | None, number: int | None = None) -> None:
    night = lock_night(night.pk)
    require_open_night(night)
    rounds.require_next_round(night, number)
    draft = draft_round(night)
    if draft is None:
        raise Refusal("no_draft", _("There is no draft to discard."))
    if draft.adjustments.exists():
        message = _("Points were already given for this round. Draw it again instead.")
        raise Refusal("round_has_adjustments", message)
    before = {"round": draft.number}
    audit.log("round.discard", night.season.league_id, [night], actor=actor, before=before)
    draft.delete()
    night_changed(night)
