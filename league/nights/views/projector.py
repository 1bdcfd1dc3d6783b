"""A night in large type, for a screen that the whole room can see."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from league.core.access import Viewer
from league.core.web.guards import readable_night
from league.live.feeds import live
from league.live.sharing import shared
from league.models import Night, Season
from league.nights.selectors.check_in import door_is_open
from league.seating.selectors.progress import round_progress
from league.seating.selectors.seat_finder import find_seats
from league.seating.selectors.tables import playing_round
from league.standings.selectors.rows import night_rows, season_rows
from league.tournaments.bracket import Bracket
from league.tournaments.selectors.cuts_and_placings import Tournament

Item = TypeVar("Item")

NAMES_ON_A_SLIDE = 27
RANKS_ON_A_SLIDE = 16
MOST_RANKS = 3 * RANKS_ON_A_SLIDE


@live()
@require_safe
def projector(request: HttpRequest, league_slug: str, night_id: int) -> HttpResponse:
    try:
        night = readable_night(request, league_slug, night_id)
    except Http404:
        if request.user.is_authenticated:
            raise
        return redirect_to_login(request.get_full_path())
    season, round_ = night.season, playing_round(night)
    people = find_seats(night, round_)
    may_invite = Viewer.of(request).can_organize(season.league) and door_is_open(night)
    context = {
        "league": season.league,
        "season": season,
        "night": night,
        "round": round_,
        "progress": round_ and partial(round_progress, round_),
        "here": len(people),
        "shows_code": may_invite and round_ is None and not night.is_online,
        "seating": _slides(people, NAMES_ON_A_SLIDE) if round_ else [],
    }
    # While people look for their chairs, nothing takes the seating off the screen.
    if not (round_ and round_.timer_waits):
        context |= _stage_ranks(season) if season.is_tournament else _league_ranks(night)
    return render(request, "league/nights/projector/page.html", context)


def _league_ranks(night: Night) -> dict[str, Any]:
    # On a season's first night the two tables are the same.
    has_a_past = night.season.past_tables.exclude(night=night).exists()
    season = night.season
    tonight = shared("night rows", [night, season], lambda: night_rows(night))
    overall = shared("season rows", [season], lambda: season_rows(season)) if has_a_past else []
    return {
        "tonight": _slides(tonight[:MOST_RANKS], RANKS_ON_A_SLIDE),
        "overall": overall[:RANKS_ON_A_SLIDE],
    }


def _stage_ranks(season: Season) -> dict[str, Any]:
    """The latest stage, table by table after the cut. The night's points would mislead here."""
    views = Bracket(Tournament(season)).stages
    latest = next((view for view in views if view.is_latest), None)
    if latest is None:
        return {}
    slides = [
        (number, lines)
        for number, group in latest.groups.items()
        for lines in _slides(group, RANKS_ON_A_SLIDE)
    ]
    return {"stage": latest.stage, "stage_slides": slides}


def _slides(items: Sequence[Item], each: int) -> list[Sequence[Item]]:
    return [items[start : start + each] for start in range(0, len(items), each)]
