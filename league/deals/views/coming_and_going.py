"""Coming and going, as told at the table."""

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from league.core.access import Viewer
from league.core.checks import require_people, require_players
from league.core.locks import lock_league
from league.core.refusals import Refusal
from league.core.web.guards import actor
from league.deals.forms.score_sheet import JoinForm, LeaveForm
from league.deals.views.sheet_actions import checked, table_action
from league.models import Player, Table
from league.players.forms import confirmed_players
from league.players.namesakes import settled_names
from league.players.services import roster
from league.seating.selectors.tables import next_deal
from league.seating.services import seats
from league.seating.services.attendance import check_out


@table_action
@transaction.atomic  # A walk-in who gets no seat is not added to the league either.
def join(request: HttpRequest, table: Table) -> str:
    sent = checked(JoinForm(request.POST)).cleaned_data
    if sent["player"]:
        newcomer = _player(table, sent["player"])
    else:
        name, league = roster.checked_name(sent["name"]), lock_league(table.night.season.league)
        names = settled_names(table.night, [name], confirmed_players(request.POST))
        (newcomer,) = roster.add_players(league, names, actor=actor(request)).players
    require_people(newcomer.league_id, [newcomer.pk])
    Viewer.of(request).require_may_move(newcomer, table)
    at_once = not sent["mid_deal"]
    said = {"name": newcomer, "number": next_deal(table).number + sent["mid_deal"]}
    if not sent["instead_of"]:
        seats.join_table(table, newcomer, actor=actor(request), at_once=at_once)
        return _("%(name)s joins from deal %(number)d.") % said
    leaver = _player(table, sent["instead_of"])
    Viewer.of(request).require_may_move(leaver, table)
    seats.stand_in(table, leaver, newcomer, actor=actor(request), at_once=at_once)
    if sent["goes_home"]:
        check_out(table.night, leaver, actor=actor(request))
    return _("%(name)s stands in for %(leaver)s from deal %(number)d.") % {**said, "leaver": leaver}


@table_action
@transaction.atomic
def leave(request: HttpRequest, table: Table) -> str:
    """Leaving comes first also in a move, so a table can send away none but its own players."""
    sent = checked(LeaveForm(request.POST)).cleaned_data
    player = _player(table, sent["player"])
    Viewer.of(request).require_may_move(player, table)
    seats.leave_table(table, player, actor=actor(request), at_once=not sent["mid_deal"])
    if sent["stays"] and not sent["to"]:
        return _("%(name)s has left the table, and is still checked in.") % {"name": player}
    if not sent["to"]:
        check_out(table.night, player, actor=actor(request))
        return _("%(name)s has gone home, and keeps every result.") % {"name": player}
    other = table.round.tables.filter(pk=sent["to"]).first()
    if other is None:
        raise Refusal("table_gone", _("That table is not in this round."))
    Viewer.of(request).require_may_move(player, other)
    seats.join_table(other, player, actor=actor(request))
    return _("%(name)s moves to %(table)s.") % {"name": player, "table": other}


def _player(table: Table, player_id: int) -> Player:
    return require_players(table.night.season.league_id, [player_id])[0]
