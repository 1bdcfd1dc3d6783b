"""The control page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from league.core.web.night_actions import night_context, night_view
from league.deals.selectors.kept_entries import kept_entries
from league.models import Night, Round
from league.nights.loose_ends import loose_ends
from league.nights.selectors.check_in import check_in_list
from league.nights.selectors.night_board import night_board
from league.nights.selectors.stage_board import StageBoard
from league.seating.draft_report import draft_report


def board_context(night: Night) -> dict[str, Any]:
    board = night_board(night)
    step_template = f"league/nights/steps/{board.step}.html"
    staged = StageBoard(board) if night.is_staged else None
    if staged and staged.step:
        step_template = f"league/tournaments/steps/{staged.step}.html"
    return night_context(night) | {"board": board, "staged": staged, "step_template": step_template}


@night_view
@require_safe
def control_page(request: HttpRequest, night: Night) -> HttpResponse:
    finished = night.rounds.filter(status=Round.Status.CLOSED)
    context: dict[str, Any] = board_context(night) | {
        "roster": check_in_list(night),
        "organizes": True,
        "kept_entries": kept_entries(night),
        "finished_rounds": finished.prefetch_related("tables"),
    }
    context["loose_ends"] = loose_ends(context["board"])
    if draft := context["board"].draft:
        context["report"] = draft_report(draft)
    return render(request, "league/nights/control_page.html", context)
