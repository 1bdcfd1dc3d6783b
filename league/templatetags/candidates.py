"""A score sheet's lists of everybody who might sit down. A large night has hundreds."""

from functools import cache
from html import escape

from django import template
from django.utils.safestring import SafeString, mark_safe

from league.deals.selectors.score_sheet import Candidate

register = template.Library()


@register.simple_tag
def name_options(candidates: list[Candidate]) -> SafeString:
    return mark_safe("".join(f'<option value="{escape(one.name)}">' for one in candidates))


@register.simple_tag
def player_options(candidates: list[Candidate]) -> SafeString:
    where = cache(lambda table: escape(f" ({table})") if table else "")
    options = (
        f'<option value="{one.id}" data-name="{escape(one.name)}">'
        f"{escape(one.name)}{where(one.sits_at)}</option>"
        for one in candidates
    )
    return mark_safe("".join(options))
