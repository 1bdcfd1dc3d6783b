"""The addresses of deals."""

from django.urls import path

from league.core.web.addresses import CONTROL, LEAGUE, TABLE
from league.deals.views import (
    coming_and_going,
    deal_page,
    entries,
    kept_entries,
    paper,
    score_sheet,
    undo_and_fix,
)
from league.models import Submission

urlpatterns = [
    path(
        CONTROL + "entries/<int:entry_id>/accept/",
        kept_entries.decide,
        {"decision": Submission.Decision.ACCEPTED},
        name="night-accept",
    ),
    path(
        CONTROL + "entries/<int:entry_id>/dismiss/",
        kept_entries.decide,
        {"decision": Submission.Decision.DISMISSED},
        name="night-dismiss",
    ),
    path(
        CONTROL + "entries/<int:entry_id>/add/",
        kept_entries.decide,
        {"decision": Submission.Decision.ADDED},
        name="night-keep-both",
    ),
    path(CONTROL + "paper/", paper.paper, name="night-paper"),
    path(LEAGUE + "deals/<int:deal_id>/", deal_page.deal_page, name="deal"),
    path(TABLE, score_sheet.table_page, name="table"),
    path(TABLE + "entries/", entries.receive, name="table-entry"),
    path(TABLE + "deals/<int:deal_id>/undo/", undo_and_fix.undo, name="table-undo"),
    path(TABLE + "deals/<int:deal_id>/fix/", undo_and_fix.fix, name="table-fix"),
    path(TABLE + "extend/", undo_and_fix.extend, name="table-extend"),
    path(TABLE + "join/", coming_and_going.join, name="table-join"),
    path(TABLE + "leave/", coming_and_going.leave, name="table-leave"),
    path("t/<slug:token>/", score_sheet.link_page, name="table-link"),
]
