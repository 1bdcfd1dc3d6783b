"""An entry says what its phone knew, and what cannot simply count waits for the organizer."""

from datetime import timedelta
from itertools import count

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from league.deals.services import corrections
from league.models import Round, Submission
from tests import factories


@pytest.fixture
def cast(control):
    return {player.name: player for player in control.players("ABCD")}


@pytest.fixture
def table(control, cast):
    return factories.start_tables(control.night, cast.values())[0]


@pytest.fixture
def send(control, cast, table):
    """From a phone that has seen no deal, unless told otherwise."""
    keys, link = count(), control.night.table_links.get().token

    def send_entry(number, names, **more):
        order = ",".join(str(cast[name].pk) for name in names)
        entry = {"key": next(keys), "number": number, "order": order, "link": link}
        address = reverse("table-entry", args=[control.league.slug, table.pk])
        return Client().post(address, entry | {"next_number": 1, "age": 0} | more).json()

    return send_entry


def stored(table):
    return ["".join(r.player.name for r in deal.results.all()) for deal in table.deals.not_void()]


def void(table, number):
    deal = table.deals.not_void().get(number=number)
    return corrections.void_deal(deal, actor=None, reason="Misdeal")


def waiting():
    return list(Submission.objects.waiting().values_list("number", "outcome"))


@pytest.mark.parametrize("release", [{}, {"next_number": "", "age": ""}])
def test_an_entry_made_before_a_void_is_kept(control, table, send, release):
    send(1, "ABCD")
    void(table, 1)
    assert send(1, "ABCD", **release)["kept"]
    assert (stored(table), waiting()) == ([], [(1, "voided")])
    assert "A deal 1 with this order was voided" in control.open().text


def test_a_phone_that_knew_of_the_void_records_the_deal_again(table, send):
    send(1, "ABCD")
    send(1, "ABCD", voids=void(table, 1).pk)
    assert (stored(table), waiting()) == (["ABCD"], [])


def test_a_void_that_moved_the_numbers_holds_back_later_entries_and_a_gap_does_not(table, send):
    send(1, "ABCD")
    knew = void(table, 1).pk
    send(1, "BACD", voids=knew)
    assert send(2, "BACD")["kept"]
    send(2, "CABD", voids=knew)
    send(3, "DABC", voids=knew)
    void(table, 2)
    send(4, "DCBA", voids=knew)
    assert stored(table) == ["BACD", "DABC", "DCBA"]


def test_an_entry_left_by_the_first_release_is_recorded(table, send):
    assert send(1, "ABCD", next_number="", age="")["message"] == "Deal 1 saved."
    assert stored(table) == ["ABCD"]


def test_two_deals_under_one_number_can_both_be_kept_and_the_phone_hears(control, table, send):
    send(1, "ABCD")
    assert not send(1, "BACD", key="b")["settled"]
    assert "Keep both" in control.open().text
    for _tap in range(2):
        control.press("keep-both", Submission.objects.get(key="b"))
    assert stored(table) == ["ABCD", "BACD"]
    answer = send(1, "BACD", key="b")
    assert (answer["settled"], answer["message"]) == (
        True,
        "The organizer added your entry as deal 2.",
    )


@pytest.mark.parametrize(
    ("age", "expected"), [(30, ["ABCD", "BACD", "CABD"]), (90, ["BACD", "ABCD", "CABD"])]
)
def test_keeping_both_puts_the_deals_in_the_order_of_play(control, table, send, age, expected):
    Round.objects.update(started_at=timezone.now() - timedelta(hours=1))
    send(1, "ABCD", age=60)
    send(1, "BACD", age=age, key="b")
    send(2, "CABD")
    control.press("keep-both", Submission.objects.get(key="b"))
    assert stored(table) == expected


@pytest.mark.parametrize(("age", "kept"), [(20, []), (300, [(1, "apart")])])
def test_the_same_order_saved_minutes_apart_may_be_another_deal(send, age, kept):
    send(1, "ABCD", age=age)
    send(1, "ABCD")
    assert waiting() == kept


def test_a_phone_that_counts_one_ahead_does_not_store_a_deal_twice(table, send):
    send(1, "BACD")
    send(1, "ABCD")
    send(2, "BACD")
    assert (stored(table), waiting()) == (["BACD"], [(1, "differs"), (2, "repeat")])


def test_accepting_a_later_entry_first_names_the_earlier_one(control, table, send):
    control.press("close")
    send(1, "ABCD")
    send(2, "BACD")
    first, second = Submission.objects.all()
    assert "Deal 1 comes before deal 2" in control.press("accept", second).text
    control.press("dismiss", first)
    control.press("accept", second)
    assert [deal.number for deal in table.deals.all()] == [1]


def test_accepting_never_replaces_a_deal_that_the_organizer_did_not_see(control, table, send):
    send(1, "ABCD")
    send(1, "BACD")
    page = control.press("accept", Submission.objects.waiting().get(), stored="")
    assert "changed meanwhile" in page.text
    assert stored(table) == ["ABCD"]


def test_an_undo_withdraws_a_kept_entry_and_stops_one_that_is_still_on_its_way(table, send):
    send(1, "ABCD")
    send(1, "BACD", key="kept")
    send(1, "BACD", key="kept", undone="true")
    send(2, "CABD", key="slow", undone="true")
    send(2, "CABD", key="slow")
    assert (stored(table), waiting()) == (["ABCD"], [])
