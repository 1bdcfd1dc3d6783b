from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LeagueConfig(AppConfig):
    name = "league"
    verbose_name = _("Leagues")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from league.core.season_formats import register_tournament_format
        from league.tournaments.season_format import TournamentFormat

        register_tournament_format(TournamentFormat)
