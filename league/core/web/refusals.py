"""The one place where pages turn a service's refusal into something a person reads."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, QueryDict

from league.core.refusals import Refusal


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to. Unlike `request.POST or None`, an empty post still counts."""
    return request.POST if request.method == "POST" else None


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """Stop the block at a refusal, and show its sentence on the next page."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.message)


@contextmanager
def refusal_as_form_error(
    form: BaseForm, field_by_code: Mapping[str, str] | None = None
) -> Iterator[None]:
    """Stop the block at a refusal, and put its sentence on the form or the field it concerns."""
    try:
        yield
    except Refusal as refusal:
        form.add_error((field_by_code or {}).get(refusal.code), refusal.message)
