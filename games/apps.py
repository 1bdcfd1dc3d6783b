from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Online play")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from games.models import Conversation, Room
        from games.services.callbacks import Rooms
        from league.core import hooks
        from league.live.versions import SOURCES, Source

        hooks.register(Rooms())
        is_public = "table__round__night__season__league__is_public"
        SOURCES["room"] = Source(Room, "pk", "version", is_public)
        SOURCES["talk"] = Source(Conversation, "pk", "version", f"room__{is_public}")
