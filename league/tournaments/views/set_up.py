"""Making a tournament, and choosing its format."""

from dataclasses import asdict
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.calc.tournament_formats import Format, ready_formats
from league.core.web.guards import actor, organized_league
from league.core.web.night_actions import to_control_page
from league.core.web.refusals import posted, refusal_as_form_error
from league.models import Season
from league.tournaments.bracket import summaries
from league.tournaments.forms import FormatForm, HeadCountForm, TournamentForm
from league.tournaments.selectors.cuts_and_placings import Tournament
from league.tournaments.selectors.formats import current_format, head_count
from league.tournaments.selectors.stages import has_made_its_cut
from league.tournaments.services import set_up
from league.tournaments.views.base import back_to_running, season_context, tournament_view

FIELD_BY_CODE = {"unseatable_cut": "cut", "endless_knockout": "going_on"}


@login_required
def new(request: HttpRequest, league_slug: str) -> HttpResponse:
    league = organized_league(request, league_slug)
    initial = {"date": league.today(), "seeded_from": request.GET.get("from")}
    form = TournamentForm(league, posted(request), initial=initial)
    if form.is_valid():
        with refusal_as_form_error(form, {"season_name_taken": "title"}):
            details = form.details()
            name, day = details.pop("title"), details.pop("date")
            night = set_up.create_tournament(league, name, day, actor=actor(request), **details)
            return to_control_page(night)
    return render(request, "league/tournaments/new.html", {"league": league, "form": form})


@tournament_view
def format_page(request: HttpRequest, season: Season) -> HttpResponse:
    """A ready format is the same form as one's own, already filled in."""
    tournament = Tournament(season)
    asked = HeadCountForm(request.GET if "players" in request.GET else None)
    players = asked.cleaned_data["players"] if asked.is_valid() else head_count(tournament)
    asked.initial = {"players": players}
    ready = ready_formats(players, season.rules, is_play_off=bool(season.seeded_from_id))
    start = current_format(tournament) or next(iter(ready), Format(3, season.rules.min_players))
    form = FormatForm(season, posted(request), initial=asdict(start))
    if form.is_valid():
        with refusal_as_form_error(form, FIELD_BY_CODE):
            set_up.choose_format(season, form.chosen(), actor=actor(request))
            return back_to_running(season)
    context = season_context(season) | {
        "is_fixed": season.is_closed or has_made_its_cut(season),
        "has_format": bool(tournament.stages),
        "asked": asked,
        "players": players,
        "offers": [_offer(season, one) for one in ready],
        "form": form,
    }
    return render(request, "league/tournaments/format.html", context)


def _offer(season: Season, format_: Format) -> dict[str, Any]:
    stages = set_up.planned_stages(season, format_)
    return {
        "format": format_,
        "fields": {name: str(value) for name, value in asdict(format_).items()},
        "stages": list(zip(stages, summaries(stages), strict=True)),
        "rounds": sum(stage.planned_rounds for stage in stages),
        "deals": sum(
            stage.planned_rounds * (stage.deals or format_.qualifying_deals) for stage in stages
        ),
    }
