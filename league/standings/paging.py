"""Showing a long table of standings a page at a time."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest

from league.core.web.reader import ROWS_PER_PAGE, reader_context
from league.models import Player, Season
from league.standings.selectors.rows import Row


def table_context(request: HttpRequest, season: Season, rows: list[Row]) -> dict[str, Any]:
    reader = reader_context(request, season.league)
    return reader | table_page(request, season, rows, reader["me"])


def table_page(
    request: HttpRequest, season: Season, rows: list[Row], me: Player | None
) -> dict[str, Any]:
    """One page of a table of standings, with the reader's own row wherever it stands."""
    pages = Paginator(rows, ROWS_PER_PAGE)
    ranks = pages.get_page(request.GET.get("ranks"))
    shown = range(ranks.start_index(), ranks.end_index() + 1)
    return {
        "season": season,
        "rows": [row for at, row in enumerate(rows, 1) if at in shown or row.player == me],
        "ranks": ranks,
        "spans": [(page.number, page.start_index(), page.end_index()) for page in pages],
    }
