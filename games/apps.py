from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Online play")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from games.services.callbacks import Rooms
        from league.core import hooks

        hooks.register(Rooms())
