"""An account's API tokens."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from league.accounts.forms.tokens import TokenForm
from league.accounts.services import tokens
from league.core.web.refusals import posted, refusal_as_form_error
from league.models import ApiToken, User


@login_required
@never_cache
def tokens_page(request: HttpRequest) -> HttpResponse:
    """A new secret is shown in the answer itself, since a redirect would have to store it."""
    user, form, secret = cast(User, request.user), TokenForm(posted(request)), None
    if form.is_valid():
        with refusal_as_form_error(form, {"token_name_taken": "name"}):
            secret = tokens.create_token(user, **form.cleaned_data)
    context = {"form": form, "secret": secret, "tokens": user.api_tokens.all()}
    return render(request, "league/accounts/tokens.html", context)


@login_required
@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(ApiToken, user=request.user, pk=token_id)
    tokens.revoke_token(token)
    messages.success(request, _("“%s” is revoked, and works no more.") % token)
    return redirect("tokens")
