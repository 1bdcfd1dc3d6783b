"""Who lost their seat by being away, for the table's notices."""

from django import template

from games.models import Room, RoomSeat
from games.selectors.rooms import checked_out_while_away

register = template.Library()


@register.simple_tag
def checked_out(room: Room) -> list[RoomSeat]:
    return checked_out_while_away(room)
