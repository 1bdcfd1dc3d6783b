"""Pieces of a table that most moves leave as they were. Each is remembered by all that it shows."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from engine.view import View
from games.views.commentary import Commentary, Remark, remarks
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
def log_lines(view: View, words: Commentary) -> SafeString:
    language = get_language()
    lines = (_log_line(language, remark, words) for remark in remarks(view.log, view.rules))
    return mark_safe("".join(lines))


@lru_cache(maxsize=4096)
def _drawn(language: str, template: str, **shown: object) -> SafeString:
    return render_to_string(template, shown)


@lru_cache(maxsize=32768)
def _log_line(language: str, remark: Remark, words: Commentary) -> SafeString:
    return format_html('<li class="{}">{}</li>', remark.event.kind, words.line(remark))


register.filter("prompt", prompt_of)
