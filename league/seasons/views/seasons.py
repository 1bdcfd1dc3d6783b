"""Making a season, changing its settings, closing and reopening it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from league.core.checks import require_open_season
from league.core.web.guards import actor, organized_league, organized_season
from league.core.web.refusals import posted, refusal_as_form_error, refusal_as_message
from league.models import Night, Season
from league.seasons.forms.seasons import ReopenForm, SeasonForm, edition_switches
from league.seasons.selectors.settings_preview import Preview, proposed_min_deals, unseen_preview
from league.seasons.services import seasons

FIELD_BY_CODE = {
    "season_name_taken": "name",
    "bad_titles": "title_set",
    "bad_tie_breaks": "tie_break_1",
}


@login_required
def new_season(request: HttpRequest, league_slug: str) -> HttpResponse:
    league = organized_league(request, league_slug)
    last = league.last_season()
    draft = Season(league=league, **(last.settings() if last else {}))
    draft.name = _("Season %(number)d") % {"number": league.seasons.count() + 1}
    form = SeasonForm(posted(request), draft)
    if form.is_valid():
        with refusal_as_form_error(form, FIELD_BY_CODE):
            season = seasons.create_season(league, actor=actor(request), **form.settings())
            _report_saved(request, form, _("The season is ready."))
            return redirect(season)
    context = {"league": league, "last": last, "form": form, "editions": edition_switches()}
    return render(request, "league/seasons/season_new.html", context)


@login_required
def season_settings(request: HttpRequest, league_slug: str, season_slug: str) -> HttpResponse:
    season = organized_season(request, league_slug, season_slug)
    form = SeasonForm(posted(request), season)
    if form.is_valid():
        with refusal_as_form_error(form, FIELD_BY_CODE):
            require_open_season(season)
            changed = seasons.with_settings(season, form.settings())
            if preview := unseen_preview(season, changed, request.POST.get("previewed", "")):
                return _settings_page(request, season, form, ReopenForm(), preview)
            seasons.update_season(season, actor=actor(request), **form.settings())
            _report_saved(request, form, _("Settings saved."))
            return redirect(season)
    return _settings_page(request, season, form, ReopenForm())


@login_required
@require_safe
def points_advice(request: HttpRequest, league_slug: str) -> HttpResponse:
    """The warning under the points, for a form that is still being filled in."""
    form = SeasonForm(request.GET, Season(league=organized_league(request, league_slug)))
    return render(request, "league/seasons/points_advice.html", {"bias": form.bias()})


@login_required
@require_POST
def close(request: HttpRequest, league_slug: str, season_slug: str) -> HttpResponse:
    season = organized_season(request, league_slug, season_slug)
    with refusal_as_message(request):
        seasons.close_season(season, actor=actor(request))
        messages.success(request, _("The season is closed."))
    return redirect("season-settings", league_slug, season_slug)


@login_required
@require_POST
def reopen(request: HttpRequest, league_slug: str, season_slug: str) -> HttpResponse:
    season = organized_season(request, league_slug, season_slug)
    form = ReopenForm(request.POST)
    if not form.is_valid():
        return _settings_page(request, season, SeasonForm(None, season), form)
    with refusal_as_message(request):
        seasons.reopen_season(season, actor=actor(request), reason=form.cleaned_data["reason"])
        messages.success(request, _("The season is open again."))
    return redirect("season-settings", league_slug, season_slug)


def _settings_page(
    request: HttpRequest,
    season: Season,
    form: SeasonForm,
    reopen_form: ReopenForm,
    preview: Preview | None = None,
) -> HttpResponse:
    form.propose_min_deals(proposed_min_deals(season))
    context = {
        "preview": preview,
        "league": season.league,
        "season": season,
        "form": form,
        "reopen_form": reopen_form,
        "editions": edition_switches(),
        "nights_under_way": season.nights.filter(status=Night.Status.OPEN).count(),
    }
    return render(request, "league/seasons/season_settings.html", context)


def _report_saved(request: HttpRequest, form: SeasonForm, message: str) -> None:
    messages.success(request, message)
    if bias := form.bias():
        warning = render_to_string("league/seasons/points_bias.txt", {"bias": bias})
        messages.warning(request, warning.strip())
