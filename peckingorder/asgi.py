"""The ASGI application: Django for pages, Channels for their sockets."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "peckingorder.settings")
django.setup(set_prefix=False)

# These import models, which needs Django set up by the call above.
from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import re_path  # noqa: E402

from games.consumers import socket_routes as room_routes  # noqa: E402
from league.live.consumers import NoSuchTopic, socket_routes  # noqa: E402
from peckingorder.handler import ThreadedHandler  # noqa: E402

sockets = URLRouter([*socket_routes, *room_routes, re_path("", NoSuchTopic.as_asgi())])
application = ProtocolTypeRouter(
    {"http": ThreadedHandler(), "websocket": AuthMiddlewareStack(sockets)}
)
