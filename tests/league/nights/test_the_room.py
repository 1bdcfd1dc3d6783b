"""The timer, late tables, the projector and the printed pages."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from league.models import Night, Round
from league.seating.services import rounds
from tests import factories


@pytest.fixture
def tables(control):
    Night.objects.update(deals_per_round=3, minutes_per_round=30, planned_rounds=2)
    return factories.start_tables(control.night, control.players("ABC"), control.players("DEF"))


def play(table, deals):
    for _deal in range(deals):
        factories.record(table, [seat.player for seat in table.seats.all()])


def test_the_next_step_leads_to_a_late_table(control, tables):
    play(tables[0], 1)
    assert not control.open().context["board"].playing.late
    play(tables[0], 1)
    page = control.open()
    assert page.context["board"].playing.late == [tables[1]]
    assert "Keep score at Table 2" in page.text


def test_more_time_after_the_timer_ran_out_counts_from_now(control, tables):
    Round.objects.update(timer_started_at=timezone.now() - timedelta(minutes=50))
    assert control.open().context["board"].step == "time_up"
    assert control.press("more-time", 1).context["board"].step == "play"
    assert Round.objects.get().extra_minutes > 25
    Round.objects.update(timer_started_at=timezone.now() - timedelta(days=90))
    assert "at most a day" in control.press("more-time", 1).text


def test_the_projector_shows_its_code_to_organizers_alone_and_no_draft(control):
    players = control.players("ABC")
    rounds.seat_round(control.night, actor=None, tables=[[player.pk for player in players]])
    assert control.night.token in control.client.get(control.url("projector")).text
    page = Client().get(control.url("projector")).text
    assert control.night.token not in page
    assert "Find your table" not in page


def test_a_club_of_six_is_offered_no_projector(control):
    control.players("ABCDEF")
    assert control.url("projector") not in control.open().text
    control.players("GH")
    assert control.url("projector") in control.open().text


def test_cards_printed_ahead_hold_for_every_round(control):
    control.press("codes", tables=3)
    printed = list(control.night.table_links.order_by("number").values_list("token", flat=True))
    assert all(token in control.press("codes", tables=2).text for token in printed)
    seating = [control.players("ABC"), control.players("DEF")]
    for _round in range(2):
        _first, second = factories.start_tables(control.night, *seating)
        assert Client().get(f"/t/{printed[1]}/").context["table"] == second


def test_sheets_have_the_columns_in_which_they_are_typed_in(control, tables):
    sheets = control.client.get(control.url("score-sheets")).context["sheets"]
    typed = control.client.get(control.url("paper"), {"sheet": tables[1].pk}).context["form"]
    assert [str(name) for name in sheets[1]["names"]] == [*typed.initial["names"].split(", "), ""]
