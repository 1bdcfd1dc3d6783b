"""Seats before the clock, taking a round back, and second taps."""

import pytest
from django.test import Client
from django.urls import reverse

from league.deals.services import recording
from league.models import Night, Round, Submission
from league.schedule.services import nights
from league.seating.selectors.line_ups import line_up
from league.seating.services import attendance, rounds
from tests import factories


@pytest.fixture
def players(control):
    players = control.players("ABCD")
    attendance.check_in(control.night, players, actor=None)
    return players


@pytest.fixture
def tables(control, players):
    """Round 2 was started with one of round 1's two deals to go."""
    nights.update_night(control.night, actor=None, deals_per_round=2, planned_rounds=2)
    (first,) = factories.start_tables(control.night, players)
    factories.record(first, players)
    return first, *factories.start_tables(control.night, players)


def statuses():
    return list(Round.objects.values_list("status", flat=True))


def send(table, players, address=None):
    night = table.night
    address = address or reverse("table-entry", args=[night.season.league.slug, table.pk])
    order = ",".join(str(player.pk) for player in players)
    entry = {"key": "k", "number": 1, "order": order, "link": night.table_links.get().token}
    return Client().post(address, entry).json()


def test_a_timed_round_shows_its_seats_and_then_starts_its_timer(control, players):
    nights.update_night(control.night, actor=None, minutes_per_round=40)
    assert "Show the seats" in control.press("seat", 1).text
    page = control.press("start", 1, hold_timer="")
    assert (page.context["board"].step, Round.objects.get().ends_at) == ("start_timer", None)
    assert "Table 1" in Client().get(reverse("night-door", args=[control.night.token])).text
    assert Client().get(control.url("projector")).context["seating"]

    control.press("timer", 1)
    ends_at = Round.objects.get().ends_at
    assert control.press("timer", 1).context["board"].step == "play"
    assert Round.objects.get().ends_at == ends_at is not None


def test_without_the_hold_a_timed_round_starts_whole(control, players):
    nights.update_night(control.night, actor=None, minutes_per_round=40)
    factories.start_tables(control.night, players)
    assert Round.objects.get().ends_at


def test_taking_a_round_back_reopens_the_one_before(control, players, tables):
    for _tap in range(2):
        control.press("take-back", 2)
    assert statuses() == ["playing", "draft"]
    assert factories.record(tables[0], players).number == 2
    control.press("start", 2)
    assert factories.record(tables[1], players).number == 1


def test_a_round_with_a_deal_stays_until_that_is_undone(control, players, tables):
    deal = factories.record(tables[1], players)
    assert "Undo that first" in control.press("take-back", 2).text
    recording.undo_deal(deal, actor=None)
    control.press("take-back", 2)
    assert "Draw it again instead" in control.press("discard", 2).text
    control.press("seat", 2)
    control.press("start", 2)
    assert (statuses(), control.seating(2)) == (["closed", "playing"], ["ABCD"])


def test_whoever_went_home_meanwhile_finishes_only_the_deal_in_play(control, players, tables):
    control.press("go-home", players[0])
    control.press("take-back", 2)
    assert (line_up(tables[0]).players, control.seating(1)) == (players, ["BCD"])


def test_taking_back_the_first_round_leaves_a_night_that_has_not_begun(control, players):
    factories.start_tables(control.night, players)
    control.press("take-back", 1)
    assert (Night.objects.get().status, statuses()) == ("scheduled", ["draft"])


@pytest.mark.parametrize("is_drawn_again", [False, True])
def test_a_deal_played_in_a_round_that_was_taken_back_is_kept(
    control, players, tables, is_drawn_again
):
    control.press("take-back", 2)
    if is_drawn_again:
        rounds.seat_round(control.night, actor=None)
    for _retry in range(2):
        assert "taken back" in send(tables[1], players)["message"]
    entry = Submission.objects.waiting().get()
    assert control.open().context["board"].step == "start"
    assert control.url("accept", entry) not in control.open().text
    assert "Start it again" in control.press("accept", entry).text
    control.press("start", 2)
    control.press("accept", entry)
    assert entry.table.deals.not_void().count() == 1


def test_a_second_tap_adds_no_second_deal_table_or_five_minutes(control, players, tables):
    nights.update_night(control.night, actor=None, minutes_per_round=40)
    for _tap in range(2):
        control.press("extend", tables[1], seen=2)
        control.press("add-table", 2, seen=1)
        control.press("more-time", 2, seen=0)
    round_ = Round.objects.get(number=2)
    assert [table.deal_limit for table in round_.tables.all()] == [3, 2]
    assert round_.extra_minutes == 5


def test_two_people_are_offered_bots_and_their_deals_count(control):
    attendance.check_in(control.night, control.players("AB"), actor=None)
    address = reverse("online-with-bots", args=[control.league.slug, control.night.pk, 1])
    assert address in control.open().text
    for _tap in range(2):
        page = control.client.post(address, follow=True)
    (table,) = page.context["board"].playing.tables
    assert table.table.is_online
    assert [player.is_bot for player in table.players] == [False, False, True]
