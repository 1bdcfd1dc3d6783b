"""One line of a table of standings. Most lines are the same for every reader, deal after deal."""

from functools import lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from league.standings.selectors.rows import Row

register = template.Library()


@register.simple_tag(takes_context=True)
def standing_line(context: template.Context, row: Row) -> SafeString:
    line, trends = row.line, context.get("trends")
    return _drawn(
        get_language(),
        league_slug=context["league"].slug,
        season_slug=context.get("open_scores") and context["season"].slug,
        player_id=row.player.pk,
        name=row.player.name,
        is_me=row.player == context.get("me"),
        rank=line.rank,
        is_unranked=row.is_unranked,
        shares_rank=row.shares_rank,
        moved=trends and line.movement,
        form=line.form if trends else "",
        tie_note="" if context.get("hide_notes") else row.tie_note,
        score=row.score,
        deals=line.deals,
        presidencies=line.presidencies,
        last_places=line.last_places,
    )


@lru_cache(maxsize=2000)
def _drawn(language: str, **shown: Any) -> SafeString:
    """Remembered by all that it shows, so it is never out of date."""
    return render_to_string("league/standings/line.html", shown)
