"""Paging and filters, which every list has."""

from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet
from django_filters.rest_framework import DjangoFilterBackend
from drf_spectacular.utils import extend_schema_field
from rest_framework import pagination, serializers
from rest_framework.request import Request

from league.api.bodies import Shape, id_field, refuse_unknown
from league.deals.forms.score_sheet import HIGHEST_ID


class Paging(pagination.PageNumberPagination):
    page_size = 100
    max_page_size = 500
    page_size_query_param = "page_size"
    page_query_description = "From 1."
    page_size_query_description = "100 by default, and at most 500."

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> Any:
        PageChoice(data=_pick(request, *PageChoice().fields)).is_valid(raise_exception=True)
        # New rows then come last, and never shift a page that was read.
        return super().paginate_queryset(queryset.order_by("pk"), request, view)


class PageChoice(Shape):
    page = id_field(required=False)
    page_size = serializers.IntegerField(
        required=False, min_value=1, max_value=Paging.max_page_size
    )


def _pick(request: Request, *names: str) -> dict[str, Any]:
    return {name: request.query_params[name] for name in names if name in request.query_params}


class StrictFilters(DjangoFilterBackend):
    def filter_queryset(self, request: Request, queryset: QuerySet[Any], view: Any) -> Any:
        filters = getattr(view, "filterset_class", django_filters.FilterSet).base_filters
        refuse_unknown(set(request.query_params) - {*filters, *PageChoice().fields})
        return super().filter_queryset(request, queryset, view)


class WholeNumber(django_filters.Filter):
    field_class = forms.IntegerField

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, min_value=0, max_value=HIGHEST_ID, **options)
        _describe(self, "integer")


class TrueOrFalse(django_filters.TypedChoiceFilter):
    """Unlike a BooleanFilter, it refuses any other word."""

    def __init__(self, *args: Any, **options: Any) -> None:
        choices = [("true", "true"), ("false", "false")]
        super().__init__(*args, choices=choices, coerce="true".__eq__, **options)
        _describe(self, "boolean")


def _describe(filter_: django_filters.Filter, kind: str) -> None:
    extend_schema_field({"type": kind, "description": filter_.extra.get("help_text")})(filter_)
