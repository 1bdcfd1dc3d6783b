"""Finding a player, and two records that may be one person."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from league.admin import filters as find
from league.admin.base import LeagueModelAdmin
from league.admin.corrections.players import Anonymize, Merge, Rename
from league.corrections.selectors.duplicates import likely_duplicates
from league.models import Player


class PlayerFilters(find.LeagueFilters):
    q = find.text(_("Name"), "by_players")
    league = find.choice("league", _("League"), find.own_leagues)

    def involving(self, players: QuerySet[Player]) -> Q:
        return Q(pk__in=players)


@admin.register(Player)
class PlayerAdmin(LeagueModelAdmin):
    league_path = "league"
    filters = PlayerFilters
    prefetch = ["league"]
    corrections = [Rename, Merge, Anonymize]
    list_display = ["name", "league", "shortcut"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.duplicates_view)
        return [path("duplicates/", view, name="league_player_duplicates"), *super().get_urls()]

    @method_decorator(require_safe)
    def duplicates_view(self, request: HttpRequest) -> HttpResponse:
        pairs = [pair for league in find.own_leagues(request) for pair in likely_duplicates(league)]
        context = {"opts": self.opts, "pairs": pairs}
        return TemplateResponse(request, "admin/league/duplicates.html", context)
