"""People who are named at the door, whether the league knows them or not."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from league.core.locks import lock_league
from league.core.refusals import Refusal
from league.models import Night, Player, User
from league.players.namesakes import settled_names
from league.players.services.roster import people_named
from league.seating.services.attendance import check_in


@transaction.atomic
def check_in_by_name(
    night: Night, names: Sequence[str], *, actor: User | None, confirmed: Collection[int] = ()
) -> list[Player]:
    """A name that the league knows is refused, unless that player's id is `confirmed`."""
    league = lock_league(night.season.league)
    players = people_named(league, settled_names(night, names, confirmed), actor=actor)
    if not players:
        raise Refusal("name_needed", _("Type the name of whoever walked in."))
    check_in(night, players, actor=actor)
    return players
