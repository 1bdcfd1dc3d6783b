"""Carrying out the proposed rebalance for a round in play."""

from django.db import transaction
from django.utils.translation import gettext as _

from league.calc.seating.rebalancing import Kind
from league.core import audit, hooks
from league.core.checks import require_open_night
from league.core.locks import lock_night
from league.core.refusals import Refusal
from league.models import Night, Round, Table, User
from league.seating.selectors.line_ups import line_up
from league.seating.selectors.rebalancing import Proposal, proposed_rebalance
from league.seating.selectors.tables import playing_round, taken_seats
from league.seating.services import rounds, seats


@transaction.atomic
def apply_rebalance(night: Night, key: str, *, actor: User | None) -> None:
    """`key` names the rebalance that was shown, so that a late or double tap makes no other."""
    night = lock_night(night.pk)
    require_open_night(night)
    round_ = playing_round(night)
    proposal = proposed_rebalance(round_) if round_ else None
    if round_ is None or proposal is None or proposal.rebalance.key != key:
        raise Refusal("fix_stale", _("The tables have changed since, so nobody was moved."))
    for target, players in proposal.moves.items():
        table = target or _open_table(round_, proposal, actor)
        at_once = not line_up(seats.lock_open_table(table)).may_be_in_play
        for player in players:
            if proposal.rebalance.kind == Kind.REPLACE_BOT:
                bot = taken_seats(round_).filter(table=table).exclude(player__bot_level="")[0]
                seats.stand_in(table, bot.player, player, actor=actor)
            else:
                seats.join_table(table, player, actor=actor, at_once=at_once)
        if table.is_online and target is None:
            hooks.online.fill_table(seats.lock_open_table(table))
            if night.runs_itself:
                hooks.online.start_table(seats.lock_open_table(table))


def _open_table(round_: Round, proposal: Proposal, actor: User | None) -> Table:
    """It plays only the deals that are left, so that moving there gains nobody any."""
    in_use = round_.tables.with_deals_played().filter(pk__in=taken_seats(round_).values("table"))
    left = [
        table.deal_limit - table.played
        for table in in_use
        if table.deal_limit is not None and proposal.source in (None, table)
    ]
    table = rounds.add_table(round_, actor=actor)
    if round_.deal_limit is not None:
        audit.change(table, {"extra_deals": max(left) - round_.deal_limit})
    return table
