"""Pieces of a table that most moves leave as they were. Each is remembered by all that it shows."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from engine.events import Event
from games.views.commentary import Commentary
from games.views.scene import Chair, Pile
from games.words import prompt_of
from league.models import Season
from league.templatetags.ui import role_badge

register = template.Library()


@register.simple_tag
def chair(chair: Chair, season: Season) -> SafeString:
    badge = role_badge(chair.role, season) if chair.role else ""
    return _drawn(get_language(), "games/table/chair.html", chair=chair, badge=badge)


@register.simple_tag
def pile_of(pile: Pile) -> SafeString:
    return _drawn(get_language(), "games/pile.html", pile=pile)


@register.simple_tag
def log_lines(log: tuple[Event, ...], words: Commentary) -> SafeString:
    language = get_language()
    return mark_safe("".join(_log_line(language, event, words) for event in log))


@lru_cache(maxsize=4096)
def _drawn(language: str, template: str, **shown: object) -> SafeString:
    return render_to_string(template, shown)


@lru_cache(maxsize=32768)
def _log_line(language: str, event: Event, words: Commentary) -> SafeString:
    return format_html('<li class="{}">{}</li>', event.kind, words.line(event))


register.filter("prompt", prompt_of)
