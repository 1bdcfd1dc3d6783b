"""A forgotten password: a link by mail, or one that the superuser hands over."""

from functools import partial
from typing import Any

from axes.utils import reset as forget_failed_sign_ins
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from league.accounts.forms.password_reset import EmailForm, ForgottenForm
from league.accounts.services import accounts, password_reset
from league.calc.names import sort_key
from league.core.site import absolute_url
from league.core.web.refusals import posted
from league.models import User


@login_required
@sensitive_post_parameters()
def account(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = EmailForm(request.user, posted(request))
    if form.is_valid():
        accounts.set_email(request.user, form.cleaned_data["email"])
        messages.success(request, _("Saved."))
        return redirect("account")
    memberships = request.user.memberships.select_related("league")
    context = {
        "form": form,
        "sends_mail": settings.SENDS_MAIL,
        "players": request.user.players.select_related("league"),
        "memberships": sorted(memberships, key=lambda one: sort_key(one.league.name)),
    }
    return render(request, "league/accounts/account.html", context)


def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(posted(request))
    if settings.SENDS_MAIL and form.is_valid():
        password_reset.mail_reset_links(form.cleaned_data["email"], partial(absolute_url, request))
        message = _(
            "If an account has that address, the site is sending it a link. "
            "If none comes, ask again, or ask whoever runs this site."
        )
        messages.success(request, message)
        return redirect("sign-in")
    context = {"form": form, "sends_mail": settings.SENDS_MAIL}
    return render(request, "league/accounts/forgotten.html", context)


@login_required
@require_safe
@never_cache
def hand_over(request: HttpRequest, pk: int) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    user = get_object_or_404(User, pk=pk, is_active=True)
    context = {"account": user, "path": password_reset.reset_path(user)}
    return render(request, "league/accounts/reset_hand_over.html", context)


class SetNewPassword(auth_views.PasswordResetConfirmView):
    template_name = "league/accounts/reset.html"
    success_url = reverse_lazy("home")
    post_reset_login = True
    post_reset_login_backend = "django.contrib.auth.backends.ModelBackend"

    def get_user(self, uidb64: str) -> User | None:
        user = super().get_user(uidb64)
        return user if user and user.is_active else None

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failed_sign_ins(username=form.user.match_key)
        response = super().form_valid(form)
        messages.success(self.request, _("Your password is changed."))
        return response

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        if not context["validlink"]:
            context["after_sign_in"] = self.success_url
            return render(self.request, "league/accounts/reset_over.html", context, status=404)
        return super().render_to_response(context, **kwargs)
