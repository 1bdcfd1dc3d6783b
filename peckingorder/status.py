"""The superuser's page: whether the workers are alive, what waits for them, and the backups."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.models import Room
from league.models import Heartbeat, Season
from peckingorder.backups.daily import DAYS_KEPT, kept_backups, renew_todays_backup
from peckingorder.celery import HEARTBEAT_SECONDS

QUEUE_TITLES = {
    "quick": gettext_lazy("Standings and turn clocks"),
    "bots": gettext_lazy("Bots that play with people"),
    "heavy": gettext_lazy("Imports, ratings and tables of bots"),
}
SILENCE_TO_WORRY = timedelta(seconds=3 * HEARTBEAT_SECONDS)

View = Callable[..., HttpResponse]


def superuser_only(view: View) -> View:
    @never_cache
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not request.user.is_superuser:
            raise PermissionDenied
        return view(request, **arguments)

    return guarded


@require_safe
@superuser_only
def status(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    last = dict(Heartbeat.objects.values_list("name", "at"))
    workers = [
        {
            "title": title,
            "at": last.get(queue),
            "is_alive": queue in last and now - last[queue] < SILENCE_TO_WORRY,
        }
        for queue, title in QUEUE_TITLES.items()
    ]
    # From the database, since the broker knows nothing of the tasks that it has lost.
    backlog = {
        _("Seasons to rank"): Season.objects.with_standings_behind(),
        _("Online tables due a move"): Room.objects.filter(due_at__lt=now),
    }
    context = {
        "workers": workers,
        "backlog": [(title, waiting.count()) for title, waiting in backlog.items()],
        "last_backup": last.get(Heartbeat.BACKUP),
        "backups": [(file.name, file.stat().st_size) for file in kept_backups()],
        "days_kept": 0 if settings.REDIS_URL else DAYS_KEPT,
    }
    return render(request, "peckingorder/status.html", context)


@require_POST
@superuser_only
def backup_new(request: HttpRequest) -> HttpResponse:
    try:
        return _download(renew_todays_backup())
    except OSError as error:
        messages.error(request, _("The backup could not be written: %s") % error.strerror)
        return redirect("status")


@require_safe
@superuser_only
def backup_download(request: HttpRequest, name: str) -> HttpResponse:
    for file in kept_backups():
        if file.name == name:
            return _download(file)
    raise Http404


def _download(file: Path) -> HttpResponse:
    disposition = content_disposition_header(True, f"pecking-order-{file.name}")
    return HttpResponse(
        file.read_bytes(), "application/zip", headers={"Content-Disposition": disposition}
    )


urlpatterns = [
    path("", status, name="status"),
    path("backups/", backup_new, name="backup-new"),
    path("backups/<name>", backup_download, name="backup-download"),
]
