"""The control page."""

from collections.abc import Collection
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from league.core.web.night_actions import night_context, night_view
from league.deals.selectors.kept_entries import kept_entries
from league.live.feeds import Drawn, Feed, Message, News, live
from league.live.identity import Identity
from league.models import Night, Round
from league.nights.loose_ends import loose_ends
from league.nights.selectors.check_in import check_in_list
from league.nights.selectors.night_board import NightBoard, after_deals, night_board
from league.nights.selectors.stage_board import StageBoard
from league.seating.draft_report import draft_report


class ControlFeed(Feed):
    """After a deal it sends that table's card, and what else a deal changes."""

    # What the readers' page shows.
    _board: NightBoard | None = None

    def draw(self, readers: Collection[Identity], news: News) -> Drawn:
        before = self._board
        if news.is_general or before is None or (now := after_deals(before)) is None:
            return super().draw(readers, news)
        self._board, parts = now, self._parts(before, now, news.tables)
        return {reader: [parts] for reader in readers}

    def text_of(self, response: Any) -> str:
        self._board = response.context_data["board"]
        return str(response.render().text)

    def _parts(self, before: NightBoard, board: NightBoard, tables: set[int]) -> Message:
        assert before.playing and board.playing
        late = set(before.playing.late) ^ set(board.playing.late)
        items = [one for one in board.playing.tables if one.table.pk in tables or one.table in late]
        context = _board_context(board) | {"items": items, "loose_ends": loose_ends(board)}
        return Message(parts=render_to_string("league/nights/parts/after_deals.html", context))


def board_context(night: Night) -> dict[str, Any]:
    return _board_context(night_board(night))


def _board_context(board: NightBoard) -> dict[str, Any]:
    step_template = f"league/nights/steps/{board.step}.html"
    staged = StageBoard(board) if board.night.is_staged else None
    if staged and staged.step:
        step_template = f"league/tournaments/steps/{staged.step}.html"
    shown = {"board": board, "staged": staged, "step_template": step_template}
    return night_context(board.night) | shown


@live(ControlFeed)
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
    return TemplateResponse(request, "league/nights/control_page.html", context)
