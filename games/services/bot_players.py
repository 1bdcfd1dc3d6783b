"""The league's players that are bots. Each is made when it is first needed."""

from collections.abc import Iterator
from itertools import count

from django.utils.translation import gettext as _

from engine.rules import MOST_PLAYERS
from league.calc.names import name_key
from league.models import Alias, Player, Table
from league.seating.selectors.tables import taken_seats


def free_bots(table: Table, level: str) -> Iterator[Player]:
    """Bots of a level that have no seat in the table's round."""
    busy = set(taken_seats(table.round).values_list("player", flat=True))
    label = Player.BotLevel(level).label
    for number in count(1):
        name = _("%(level)s bot %(number)d") % {"level": label, "number": number}
        bot = _bot_named(table, name, level)
        if bot and bot.pk not in busy:
            yield bot


def stand_in_for(table: Table, seat_number: int) -> Player:
    """The bot that gets the result when it plays a whole deal for this seat of a game."""
    names = (_("Stand-in bot %d") % number for number in count(seat_number + 1, MOST_PLAYERS))
    return next(filter(None, (_bot_named(table, name, Player.BotLevel.BEGINNER) for name in names)))


def _bot_named(table: Table, name: str, level: str) -> Player | None:
    """None if somebody else has or had the name."""
    same_name = {"league_id": table.night.season.league_id, "name_key": name_key(name)}
    if Alias.objects.filter(**same_name).exists():
        return None
    bot = Player.objects.get_or_create({"name": name, "bot_level": level}, **same_name)[0]
    return bot if bot.bot_level == level and not bot.merged_into_id else None
