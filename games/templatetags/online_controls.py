"""The part of the night's control page that runs an online table."""

from typing import Any

from django import template

from games.models import Room
from games.selectors.rooms import rooms_in
from league.models import Player
from league.seating.selectors.progress import TableProgress

register = template.Library()

CLOCK_CHOICES = (15, 30, 45, 60, 120, 300)


@register.inclusion_tag("games/controls.html", takes_context=True)
def online_controls(context: template.Context, item: TableProgress) -> dict[str, Any]:
    table, rules = item.table, item.rules
    shown = {name: context.get(name) for name in ("league", "night", "is_playing")}
    shown |= {"item": item, "table": table}
    if not table.is_online:
        return shown
    # Lasts for the whole page, which may show fifty tables.
    page: dict[Any, Any] = context.render_context.dicts[0]
    rooms_by_round = page.setdefault(__name__, {})
    if table.round_id not in rooms_by_round:
        rooms_by_round[table.round_id] = rooms_in(table.round_id)
    room, game_id, people = rooms_by_round[table.round_id].get(
        table.pk, (Room(table=table), None, [])
    )
    waits_for_people = people and room.status == Room.Status.DESERTED
    sizes = range(max(rules.min_players, len(item.players) + 1), rules.max_players + 1)
    return shown | {
        "room": room,
        "game_id": game_id,
        "can_start": item.players and not item.is_done and not waits_for_people,
        "not_arrived": [seat for seat in people if not seat.has_arrived],
        "away": [seat for seat in people if seat.has_arrived and seat.is_away],
        "levels": Player.BotLevel.choices,
        "sizes": sizes,
        "clock_choices": sorted({*CLOCK_CHOICES, room.turn_seconds or CLOCK_CHOICES[0]}),
    }
