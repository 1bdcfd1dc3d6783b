"""Names and lengths, wherever a page shows a match."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.match_length import length_in_words
from games.models import Room
from games.nameplates import Nameplate

register = template.Library()


@register.simple_tag
def bot_face(plate: Nameplate) -> SafeString:
    if not plate.bot_level:
        return SafeString()
    face = '<svg class="bot-face" aria-hidden="true"><use href="{}#bot-{}"/></svg>'
    return format_html(face, static("games/faces.svg"), plate.face)


@register.simple_tag
def bot_mark(plate: Nameplate) -> SafeString:
    mark = plate.mark
    return format_html(' <small class="bot-mark">{}</small>', mark) if mark else SafeString()


@register.simple_tag
def nameplate(plate: Nameplate) -> SafeString:
    """Its page needs `games/match.css`."""
    shown = (bot_face(plate), plate.name, bot_mark(plate))
    return format_html('{}<bdi class="name">{}</bdi>{}', *shown)


@register.filter
def match_length(room: Room) -> str:
    return length_in_words(room.match_deals, room.match_points)
