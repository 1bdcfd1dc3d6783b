"""Upholding or correcting a deal that a player disputes."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from league.core.web.guards import actor
from league.core.web.night_actions import night_action, night_context, night_view, to_control_page
from league.core.web.refusals import posted, refusal_as_form_error
from league.disputes.forms import ReorderForm
from league.disputes.services import correct_disputed_deal, uphold_deal
from league.models import Dispute, Night


@night_action
def uphold(request: HttpRequest, night: Night, dispute_id: int) -> None:
    uphold_deal(_dispute_of(night, dispute_id), actor=actor(request))
    messages.success(request, _("The deal stands."))


@night_view
def correct(request: HttpRequest, night: Night, dispute_id: int) -> HttpResponse:
    dispute = _dispute_of(night, dispute_id)
    form = ReorderForm(dispute.deal, posted(request))
    if form.is_valid():
        order, seen = (
            None if "void" in request.POST else form.order(),
            form.cleaned_data["revision"],
        )
        with refusal_as_form_error(form):
            correct_disputed_deal(dispute, order, revision=seen, actor=actor(request))
            done = _("The deal is corrected.") if order else _("The deal is void.")
            messages.success(request, done)
            return to_control_page(night)
    context = night_context(night) | {"dispute": dispute, "deal": dispute.deal, "form": form}
    return render(request, "league/disputes/correct.html", context)


def _dispute_of(night: Night, dispute_id: int) -> Dispute:
    return get_object_or_404(Dispute, deal__table__round__night=night, pk=dispute_id)
