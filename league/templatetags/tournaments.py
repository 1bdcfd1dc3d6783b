"""What tournaments add to a season's page, and any closed season's podium."""

from collections.abc import Iterable
from typing import Any

from django import template

from league.models import Season
from league.standings.selectors.rows import Row
from league.tournaments.bracket import Bracket, Placing
from league.tournaments.selectors.cuts_and_placings import Tournament

register = template.Library()

PODIUM_STEPS = 3


@register.inclusion_tag("league/tournaments/podium.html")
def podium(table: Iterable[Row | Placing]) -> dict[str, Any]:
    """Players who share a rank share its step."""
    steps: dict[int, list[str]] = {}
    for row in table:
        rank = row.line.rank if isinstance(row, Row) else row.rank
        if rank and rank <= PODIUM_STEPS:
            steps.setdefault(rank, []).append(row.player.name)
    return {"steps": steps}


@register.simple_tag
def bracket_of(season: Season) -> Bracket:
    return Bracket(Tournament(season))
