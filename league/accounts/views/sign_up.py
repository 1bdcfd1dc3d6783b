"""Making an account without an invitation, where the host allows it."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import RedirectURLMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView
from rest_framework.throttling import SimpleRateThrottle

from league.accounts.forms.new_account import NewAccountForm
from league.accounts.services import accounts
from league.accounts.views.sign_in import sign_in_new_account
from league.core.refusals import Refusal
from league.core.web.refusals import refusal_as_form_error


class SignUpsPerAddress(SimpleRateThrottle):
    # Enough for a whole pub, which shares one address.
    rate = "30/hour"

    def get_cache_key(self, request: Any, view: Any) -> str:
        return f"sign-up-{self.get_ident(request)}"

    def count(self, request: HttpRequest) -> None:
        if not self.allow_request(request, None):  # type: ignore[arg-type]
            raise Refusal(
                "too_many_sign_ups",
                _("Many accounts were just made from your network. Try again in an hour."),
            )


@method_decorator(sensitive_post_parameters(), name="dispatch")
class SignUp(RedirectURLMixin, FormView):
    form_class = NewAccountForm
    template_name = "league/accounts/sign_up.html"
    next_page = "home"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not accounts.is_sign_up_open():
            return render(request, "league/accounts/sign_up_closed.html", status=404)
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: NewAccountForm) -> HttpResponse:
        with refusal_as_form_error(form, {"username_taken": "username"}):
            SignUpsPerAddress().count(self.request)
            user = accounts.create_account(is_superuser=False, **form.credentials())
            sign_in_new_account(self.request, user)
            messages.success(self.request, _("Your account is ready."))
            return redirect(self.get_success_url())
        return self.form_invalid(form)
