"""A missed deal goes between two others, and the table is as if it had been recorded in time."""

from datetime import timedelta

import pytest
from django.utils import timezone

from league.corrections.deal_history import deal_history
from league.corrections.services.reverts import revert
from league.deals.selectors.kept_entries import kept_entries
from league.deals.selectors.verdicts import PhoneState
from league.deals.services import corrections, recording
from league.deals.services.inserting import insert_missed_deal
from league.deals.services.kept_entries import decide_submission
from league.disputes.services import dispute_deal
from league.models import AuditEntry, Deal
from league.seating.selectors.line_ups import line_up
from league.seating.services import attendance, seats
from tests import factories
from tests.played_night import played_night, sat_out_night, scores
from tests.refusals import refused

pytestmark = pytest.mark.django_db
WHY = {"actor": None, "reason": "Forgotten"}
EVENING = ["ABCD", "BADC", "DCBAE", "EBCD", "CEDB"]


def played(missed=None):
    """E joins for deal 3, and A leaves after it."""
    night = factories.NightFactory()
    who = {p.name: p for p in factories.players_named(night.season.league, "ABCDE")}
    (table,) = factories.start_tables(night, [who[name] for name in "ABCD"])
    for number, order in enumerate(EVENING, 1):
        if number == 3:
            seats.join_table(table, who["E"], actor=None, at_once=True)
        if number == 4:
            seats.leave_table(table, who["A"], actor=None, at_once=True)
        if number != missed:
            factories.record(table, [who[name] for name in order])
    if missed:
        insert_missed_deal(table, [who[name].pk for name in EVENING[missed - 1]], missed, **WHY)
    return table


def state(table):
    results = [
        (deal.number, r.player.name, r.role, r.starting_place)
        for deal in table.deals.order_by("recorded_at")
        for r in deal.results.all()
    ]
    sat = {(s.player.name, n) for s in table.seats.all() for n in range(1, 8) if s.covers(n)}
    coming = [player.name for player in line_up(table).deal.ranking]
    return results, sat, coming, scores(table.night.season)


@pytest.mark.parametrize("missed", [1, 2, 3, 4, 5])
def test_numbers_roles_seats_and_times_are_those_of_a_table_that_missed_nothing(missed):
    assert state(played(missed)) == state(played())


@pytest.mark.parametrize(("number", "pay"), [(1, 4), (3, 2)])
def test_a_sitter_who_went_home_is_paid_for_it_only_if_they_were_still_there(number, pay):
    club = sat_out_night()
    attendance.check_out(club.night, club.players[4], actor=None)
    for _ in range(2):
        factories.record(club.table, club.players[:4])
    insert_missed_deal(club.table, club.ids[3::-1], number, **WHY)
    assert scores(club.season)["E"] == pay


def test_a_dispute_a_kept_entry_and_a_seat_change_stay_with_their_deals():
    club = sat_out_night()
    dispute = dispute_deal(club.deal, club.players[1], "I won", actor=None)
    entry = factories.submit(club.table, club.players[3::-1], number=1)
    seats.leave_table(club.table, club.players[0], actor=None)
    in_play = line_up(club.table).players
    insert_missed_deal(club.table, [*club.ids[1:4], club.ids[0]], 1, **WHY)
    dispute = club.deal.disputes.get(pk=dispute.pk)
    dispute.deal.refresh_from_db()
    assert (dispute.deal.number, dispute.deal_has_changed) == (2, False)
    assert line_up(club.table).players == in_play
    assert [kept.stored for kept in kept_entries(club.night)] == [club.deal]
    decide_submission(entry, "accepted", actor=None)
    assert club.deal.order() == club.ids[3::-1]


def test_deals_that_waited_on_phones_meanwhile_follow_the_deal_that_they_came_after():
    club = sat_out_night()
    phone = PhoneState(frozenset(), 2, club.deal.pk)
    for _ in range(2):
        insert_missed_deal(club.table, club.ids[3::-1], 1, **WHY)
    sent = [
        recording.submit_deal(
            club.table, key=key, number=number, order=club.ids[:4], phone=phone, actor=None
        )
        for key, number in [("one", 2), ("two", 3), ("one", 2), ("another-phone", 3)]
    ]
    assert [(entry.number, entry.outcome) for entry in sent] == [
        (4, "recorded"),
        (5, "recorded"),
        (4, "recorded"),
        (5, "agreed"),
    ]


def test_a_waiting_deal_that_names_none_before_it_is_kept_and_overwrites_nothing():
    club = sat_out_night()
    insert_missed_deal(club.table, club.ids[3::-1], 1, **WHY)
    entry = recording.submit_deal(
        club.table,
        key="waited",
        number=2,
        order=club.ids[:4],
        phone=PhoneState(frozenset(), 2),
        made_at=timezone.now() + timedelta(minutes=5),
        actor=None,
    )
    assert entry.outcome == "apart"
    decide_submission(entry, "added", actor=None)
    assert scores(club.season) == {"A": 8, "B": 7, "C": 5, "D": 4, "E": 6}


def test_a_void_deal_keeps_its_place_and_a_revert_voids_the_inserted_one():
    club = played_night()
    corrections.void_deal(club.deal, **WHY)
    before = scores(club.season)
    inserted = insert_missed_deal(club.table, club.ids[3::-1], 1, **WHY)
    assert [change.what for change in deal_history(inserted)] == ["Added later"]
    assert [change.what for change in deal_history(club.first)] == [
        "A missed deal was put before it"
    ]
    revert(AuditEntry.objects.first(), **WHY)
    assert scores(club.season) == before
    assert not club.first.results.exclude(starting_place=None).exists()
    assert corrections.restore_deal(club.deal, **WHY).number == 3


def test_a_refused_deal_moves_no_number():
    club = played_night()
    with refused("player_twice"):
        insert_missed_deal(club.table, [club.ids[0]] * 3, 1, **WHY)
    Deal.objects.filter(pk=club.deal.pk).update(source="online")
    with refused("online_deal"):
        insert_missed_deal(club.table, club.ids, 1, **WHY)
    assert [deal.number for deal in club.table.deals.all()] == [1, 2]
