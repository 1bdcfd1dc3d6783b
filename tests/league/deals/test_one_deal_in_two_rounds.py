"""Around a start or a take-back, two phones may show different rounds as they save one deal."""

from uuid import uuid4

import pytest
from django.utils import timezone

from league.deals.selectors.verdicts import PhoneState
from league.deals.services import corrections, kept_entries, recording
from league.models import Deal
from league.seating.services import reseating, rounds
from tests import factories


@pytest.fixture
def night(db):
    return factories.NightFactory()


@pytest.fixture
def four(night):
    return factories.players_named(night.season.league, "ABCD")


@pytest.fixture
def start(night, four):
    return lambda: factories.start_tables(night, four)[0]


def save(table, order):
    return recording.submit_deal(
        table,
        key=uuid4().hex,
        number=1,
        order=[player.pk for player in order],
        actor=None,
        phone=PhoneState(frozenset(), 1),
        made_at=timezone.now(),
    )


def test_a_round_that_starts_again_does_not_count_the_other_phones_deal_twice(night, four, start):
    first, second = start(), start()
    reseating.take_back_round(night, 2, actor=None)
    assert save(first, four).outcome == "recorded"
    rounds.start_round(night, actor=None)
    assert save(second, four).outcome == "repeat"
    assert save(second, four[::-1]).outcome == "recorded"


def test_a_deal_voided_in_a_round_taken_back_does_not_return_in_the_one_before(night, four, start):
    first, second = start(), start()
    corrections.void_deal(save(second, four).deal, actor=None, reason="Misdeal")
    reseating.take_back_round(night, 2, actor=None)
    assert save(first, four).outcome == "repeat"
    assert not Deal.objects.not_void().exists()


def test_a_deal_accepted_into_the_round_before_is_not_recorded_in_this_one_too(four, start):
    first, second = start(), start()
    kept_entries.decide_submission(save(first, four), "accepted", actor=None)
    assert save(second, four).outcome == "repeat"


def test_the_next_round_may_begin_with_the_same_order(four, start):
    assert save(start(), four).outcome == "recorded"
    assert save(start(), four).outcome == "recorded"
