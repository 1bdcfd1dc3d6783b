"""Answers to a night, and nights called off, for the pages that show the next one."""

from collections import Counter
from typing import Any

from django import template
from django.utils.translation import ngettext

from league.models import Answer, League, Night
from league.schedule.selectors.nights import cancelled_before
from league.schedule.selectors.turnout import Turnout, takes_answers, turnouts

register = template.Library()

MOST_CANCELLED_SHOWN = 3


@register.inclusion_tag("league/schedule/answers.html", takes_context=True)
def answers(
    context: template.Context, night: Night, turnout: Turnout | None = None
) -> dict[str, Any]:
    """The reader's buttons and the head count. The page provides `me` and `organizes`."""
    if not takes_answers(night):
        return {}
    turnout, me = turnout or turnouts([night])[0], context.get("me")
    shown = {name: context.get(name) for name in ("request", "league", "organizes")}
    if me and not me.is_retired:
        shown |= {"me": me, "choices": Answer.Choice.choices, "chosen": turnout.choice_of(me)}
    return shown | {"night": night, "turnout": turnout}


@register.filter
def as_tables(sizes: list[int]) -> str:
    """Such as "2 tables of 5, 1 table of 4"."""
    return ", ".join(
        ngettext("%(count)d table of %(size)d", "%(count)d tables of %(size)d", count)
        % {"count": count, "size": size}
        for size, count in Counter(sizes).items()
    )


@register.inclusion_tag("league/schedule/cancelled.html")
def cancelled_nights(league: League, featured: Night | None) -> dict[str, Any]:
    return {"nights": cancelled_before(league, featured)[:MOST_CANCELLED_SHOWN]}
