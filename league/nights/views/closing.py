"""Closing a night, and reopening it."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from league.core.web.guards import actor
from league.core.web.night_actions import night_action
from league.models import Night
from league.nights.loose_ends import loose_ends
from league.nights.selectors.night_board import night_board
from league.schedule.services import nights


@night_action
def close(request: HttpRequest, night: Night) -> None:
    closed = nights.close_night(night, actor=actor(request))
    if ends := loose_ends(night_board(closed)):
        messages.warning(request, _("The night is closed. Still open: %s") % " ".join(ends))


@night_action
def reopen(request: HttpRequest, night: Night) -> None:
    nights.reopen_night(night, actor=actor(request))
