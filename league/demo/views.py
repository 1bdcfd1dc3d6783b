"""Removing the demo club in one step."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.core.web.guards import organized_league
from league.demo.services import remove_demo
from league.models import League, User


@require_POST
@login_required
def demo_remove(request: HttpRequest) -> HttpResponse:
    # After a double tap there is nothing left to remove, which is no error.
    if demo := League.objects.filter(is_demo=True).first():
        organized_league(request, demo.slug)
        remove_demo()
        if not User.objects.filter(pk=request.user.pk or 0).exists():
            logout(request)
    messages.success(request, _("The demo club is gone."))
    return redirect("home")
