"""Coming and going between deals."""

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from league.core.access import Viewer
from league.core.checks import require_people, require_players
from league.core.refusals import Refusal
from league.core.web.guards import actor
from league.deals.forms.score_sheet import JoinForm, LeaveForm
from league.deals.views.sheet_actions import checked, table_action
from league.models import Player, Table
from league.players.services import roster
from league.seating.selectors.tables import next_deal
from league.seating.services import seats


@table_action
@transaction.atomic  # A walk-in who gets no seat is not added to the league either.
def join(request: HttpRequest, table: Table) -> str:
    sent = checked(JoinForm(request.POST)).cleaned_data
    if sent["player"]:
        newcomer = _player(table, sent["player"])
    else:
        name = roster.checked_name(sent["name"])
        league = table.night.season.league
        (newcomer,) = roster.add_players(league, [name], actor=actor(request)).players
    require_people(newcomer.league_id, [newcomer.pk])
    Viewer.of(request).require_may_move(newcomer, table)
    said = {"name": newcomer, "number": next_deal(table).number}
    if not sent["instead_of"]:
        seats.join_table(table, newcomer, actor=actor(request))
        return _("%(name)s joins from deal %(number)d.") % said
    leaver = _player(table, sent["instead_of"])
    Viewer.of(request).require_may_move(leaver, table)
    seats.stand_in(table, leaver, newcomer, actor=actor(request))
    return _("%(name)s stands in for %(leaver)s from deal %(number)d.") % {**said, "leaver": leaver}


@table_action
@transaction.atomic
def leave(request: HttpRequest, table: Table) -> str:
    """Leaving comes first also in a move, so a table can send away none but its own players."""
    sent = checked(LeaveForm(request.POST)).cleaned_data
    player = _player(table, sent["player"])
    Viewer.of(request).require_may_move(player, table)
    seats.leave_table(table, player, actor=actor(request))
    if not sent["to"]:
        return _("%(name)s has left the table, and keeps every result.") % {"name": player}
    other = table.round.tables.filter(pk=sent["to"]).first()
    if other is None:
        raise Refusal("table_gone", _("That table is not in this round."))
    Viewer.of(request).require_may_move(player, other)
    seats.join_table(other, player, actor=actor(request))
    return _("%(name)s moves to %(table)s.") % {"name": player, "table": other}


def _player(table: Table, player_id: int) -> Player:
    return require_players(table.night.season.league_id, [player_id])[0]
