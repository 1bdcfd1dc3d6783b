"""What every league model's admin shares: own leagues only, read-only but for corrections."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.decorators import method_decorator
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from league.admin.corrections.base import Correction
from league.admin.filters import FilterForm, LeagueFilters
from league.admin.history.describing import describe
from league.admin.links import admin_url
from league.core.access import Viewer
from league.core.audit_lookup import entries_about

LATEST_ENTRIES = 20


class LeagueModelAdmin(admin.ModelAdmin):
    """Has no route that adds, saves or deletes. A row changes only by its `corrections`."""

    # The lookup from this model to its league.
    league_path: ClassVar[str]
    filters: ClassVar[type[LeagueFilters]]
    corrections: ClassVar[Sequence[type[Correction[Any]]]] = ()
    # Fetched for one page of rows. Joining instead would sort every row at its full width.
    prefetch: ClassVar[Sequence[str]] = ()

    actions = None
    change_list_template = "admin/league/list.html"
    list_filter = [FilterForm]
    list_per_page = list_max_show_all = 50
    list_select_related = ()
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    sortable_by = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows = super().get_queryset(request).prefetch_related(*self.prefetch)
        return rows.filter(**{f"{self.league_path}__in": Viewer.of(request).organized_leagues()})

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.admin_site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.admin_site.has_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.filters.base_filters

    def get_urls(self) -> list[URLPattern]:
        def route(address: str, view: Any, name: str, **kwargs: Any) -> URLPattern:
            name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
            return path(address, self.admin_site.admin_view(view), kwargs, name)

        return [
            route("", self.changelist_view, "changelist"),
            route("<object_id>/change/", self.row_view, "change"),
            route("<object_id>/history/", self.history_view, "history"),
            *(
                route(f"<object_id>/{kind.slug}/", self.correction_view, kind.slug, kind=kind)
                for kind in self.corrections
            ),
        ]

    def row_or_404(self, request: HttpRequest, object_id: str) -> Model:
        row = self.get_object(request, unquote(object_id))
        if row is None:
            raise Http404
        return row

    def page(self, request: HttpRequest, template: str, row: Model, **context: Any) -> HttpResponse:
        summary = f"admin/league/{self.opts.model_name}.html"
        context |= {"opts": self.opts, "row": row, "summary": summary}
        return TemplateResponse(request, f"admin/league/{template}.html", context)

    @method_decorator(require_safe)
    def row_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        row = self.row_or_404(request, object_id)
        offered = [
            (admin_url(row, kind.slug), kind.title)
            for kind in self.corrections
            if kind.applies_to(row)
        ]
        entries = describe(entries_about(row)[:LATEST_ENTRIES])
        return self.page(request, "row", row, offered=offered, entries=entries)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        query = {"about": f"{self.opts.model_name}-{self.row_or_404(request, object_id).pk}"}
        return redirect(reverse("admin:league_auditentry_changelist", query=query))

    def correction_view(
        self, request: HttpRequest, object_id: str, kind: type[Correction[Any]]
    ) -> HttpResponse:
        row = self.row_or_404(request, object_id)
        form = kind(request, row, attrgetter(self.league_path.replace("__", "."))(row))
        if changed := form.attempt():
            again = _("That was saved already, and has not been done twice.")
            self.message_user(request, again if form.was_saved_before else form.done, "success")
            return redirect(self.page_of(changed))
        template = "preview" if form.preview else "correction"
        return self.page(request, template, row, form=form, back=self.page_of(row))

    def page_of(self, row: Model) -> str:
        return admin_url(row)

    @admin.display(description=_("correction"))
    def shortcut(self, row: Model) -> str:
        """A list column that leads straight to the first correction."""
        kind = self.corrections[0]
        if not kind.applies_to(row):
            return ""
        link = '<a class="button small" href="{}">{}</a>'
        return format_html(link, admin_url(row, kind.slug), kind.title)
