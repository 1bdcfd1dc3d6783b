"""Typing in paper score sheets, one after another."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext

from league.core.web.guards import actor
from league.core.web.night_actions import night_context, night_view
from league.core.web.refusals import posted, refusal_as_form_error
from league.deals.forms.paper import SheetForm
from league.deals.selectors.paper import sheet_of, tables_on_paper
from league.deals.services.paper import type_in_sheet
from league.models import Night, Table


@night_view
def paper(request: HttpRequest, night: Night) -> HttpResponse:
    """`?sheet=` is a table's id, or "new". htmx asks only how the typing reads so far."""
    tables = tables_on_paper(night)
    chosen = _chosen(tables, request.GET.get("sheet"))
    initial = _typed_so_far(chosen) if chosen else _after(tables)
    form = SheetForm(night.season.league, posted(request), initial=initial)
    is_valid = form.is_valid()
    if "HX-Request" in request.headers:
        return render(request, "league/deals/paper/reading.html", {"form": form, "night": night})
    if is_valid:
        with refusal_as_form_error(form, {"other_table": "is_other_table"}):
            typed = form.cleaned_data
            added = type_in_sheet(
                night,
                round_number=typed["round"],
                table_number=typed["table"],
                names=typed["names"],
                deals=form.orders,
                actor=actor(request),
                is_other_table=typed["is_other_table"],
            )
            table = added[0].table
            message = ngettext(
                "%(round)s, %(table)s: %(count)d deal saved.",
                "%(round)s, %(table)s: %(count)d deals saved.",
                len(added),
            )
            said = {"round": table.round, "table": table, "count": len(added)}
            messages.success(request, message % said)
            return redirect(request.path)
    context = {"form": form, "tables": tables, "chosen": chosen}
    return render(request, "league/deals/paper/sheet.html", night_context(night) | context)


def _chosen(tables: list[Table], asked: str | None) -> Table | None:
    """Unasked, the first table without a deal."""
    if asked is None:
        return next((table for table in tables if not table.played), None)
    return next((table for table in tables if str(table.pk) == asked), None)


def _typed_so_far(table: Table) -> dict[str, Any]:
    columns, rows = sheet_of(table)
    names = [player.name for player in columns]
    return {
        "round": table.round.number,
        "table": table.number,
        "names": ("\n" if "," in "".join(names) else ", ").join(names),
        "deals": "".join(f"{row}\n" for row in rows),
    }


def _after(tables: list[Table]) -> dict[str, Any]:
    last = tables[-1] if tables else None
    return {"round": last.round.number if last else 1, "table": last.number + 1 if last else 1}
