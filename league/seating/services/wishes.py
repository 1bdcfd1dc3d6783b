"""Pins and keep-apart pairs. They steer the next draw, and move nobody who is seated."""

from django.db import transaction
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import require_players
from league.core.locks import lock_night
from league.core.refusals import Refusal
from league.live.changes import night_changed
from league.models import Night, Player, User

HIGHEST_TABLE_NUMBER = 1000


@transaction.atomic
def pin_player(
    night: Night, player: Player, table_number: int | None, *, actor: User | None
) -> None:
    """No table number takes the pin away."""
    night = lock_night(night.pk)
    if (
        night.pins.filter(player=player).values_list("table_number", flat=True).first()
        == table_number
    ):
        return
    if table_number is None:
        night.pins.filter(player=player).delete()
    elif 1 <= table_number <= HIGHEST_TABLE_NUMBER:
        require_players(night.season.league_id, [player.pk])
        night.pins.update_or_create(player=player, defaults={"table_number": table_number})
    else:
        raise Refusal("no_such_table", _("Tables go from 1 to %d.") % HIGHEST_TABLE_NUMBER)
    after = {"player": player.pk, "table_number": table_number}
    audit.log("night.pin", night.season.league_id, [night], actor=actor, after=after)
    night_changed(night)


@transaction.atomic
def keep_apart(
    night: Night, first: Player, second: Player, *, actor: User | None, apart: bool = True
) -> None:
    """Holds for the whole of the night's season."""
    night = lock_night(night.pk)
    season, pair = night.season, [first.pk, second.pk]
    wish = season.kept_apart.filter(first__in=pair, second__in=pair)
    if wish.exists() == apart:
        return
    wish.delete()
    if apart:
        require_players(season.league_id, pair)
        season.kept_apart.create(first=first, second=second)
    after = {"players": pair, "apart": apart}
    audit.log("season.keep_apart", season.league_id, [season], actor=actor, after=after)
    night_changed(night)
