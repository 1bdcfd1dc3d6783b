"""Making a league, and its settings."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from league.core.access import Viewer
from league.core.web.guards import actor, organized_league
from league.core.web.refusals import posted, refusal_as_form_error
from league.seasons.forms.leagues import LeagueForm
from league.seasons.services import leagues


@login_required
def new_league(request: HttpRequest) -> HttpResponse:
    form = LeagueForm(posted(request))
    if not form.is_bound:
        form.fields["time_zone"].widget.attrs["data-guess-time-zone"] = True
    if form.is_valid():
        with refusal_as_form_error(form):
            # A second tap, or Back and send again, finds the league that the first one made.
            mine = Viewer.of(request).organized_leagues().filter(memberships__user=actor(request))
            league = mine.filter(seasons=None, **form.cleaned_data).first()
            league = league or leagues.create_league(actor=actor(request), **form.cleaned_data)
            messages.success(request, _("The league is made. Now give it a first season."))
            return redirect("season-new", league.slug)
    return render(request, "league/seasons/league_new.html", {"form": form})


@login_required
def league_settings(request: HttpRequest, league_slug: str) -> HttpResponse:
    league = organized_league(request, league_slug)
    form = LeagueForm(posted(request), initial=model_to_dict(league))
    if form.is_valid():
        with refusal_as_form_error(form):
            leagues.update_league(league, actor=actor(request), **form.cleaned_data)
            messages.success(request, _("Settings saved."))
            return redirect("league-settings", league.slug)
    context = {"league": league, "form": form, "seasons": league.seasons.all()}
    return render(request, "league/seasons/league_settings.html", context)
