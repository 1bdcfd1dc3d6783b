import datetime

import pytest

from league.corrections.services.moving_nights import move_night
from league.deals.services.adjustments import give_adjustment
from league.deals.services.corrections import add_missed_deal, correct_deal, restore_deal, void_deal
from league.models import AuditEntry, Deal
from league.seasons.services.seasons import close_season
from tests import factories
from tests.played_night import played_night, scores
from tests.refusals import refused

WHY = {"actor": None, "reason": "Misheard"}
AS_PLAYED = {"Ann": 8, "Bob": 6, "Cy": 2, "Di": 0}
LATER = datetime.date(2026, 2, 1)


@pytest.fixture
def club(db):
    return played_night()


def test_a_swap_moves_points_and_keeps_starting_places(club):
    ann, bob, cy, di, _ = club.ids
    correct_deal(club.deal, [di, bob, cy, ann], **WHY)
    assert scores(club.season) == {"Ann": 4, "Bob": 6, "Cy": 2, "Di": 4}
    rows = club.deal.results.values_list("role", "starting_place")
    assert (rows.first(), rows.last()) == (("president", 4), ("asshole", 1))
    entry = AuditEntry.objects.first()
    assert (entry.before["order"], entry.after["order"]) == (club.ids[:4], [di, bob, cy, ann])


def test_a_replacement_inherits_the_starting_place_and_was_there(club):
    ann, _, cy, di, eve = club.ids
    correct_deal(club.deal, [eve, ann, cy, di], **WHY)
    assert club.deal.results.get(player=eve).starting_place == 2
    assert club.night.attendances.filter(player=eve).exists()


def test_a_refused_correction_saves_nothing(club):
    ann, bob, cy, di, _ = club.ids
    stranger = factories.PlayerFactory().pk
    entries = AuditEntry.objects.count()
    for code, order, changes in [
        ("player_twice", [ann, ann, cy, di], {}),
        ("player_count", [ann, bob], {}),
        ("unknown_player", [ann, bob, stranger], {}),
        ("no_change", [ann, bob, cy, di], {}),
        ("reason_needed", [di, cy, bob, ann], {"reason": " "}),
        ("deal_changed", [di, cy, bob, ann], {"revision": 7}),
    ]:
        with refused(code):
            correct_deal(club.deal, order, **WHY | changes)
    assert (scores(club.season), AuditEntry.objects.count()) == (AS_PLAYED, entries)


def test_a_void_deal_scores_nothing_until_it_is_restored(club):
    with refused("deal_not_void"):
        restore_deal(club.deal, **WHY)
    void_deal(club.deal, **WHY)
    assert scores(club.season) == {"Ann": 4, "Bob": 3, "Cy": 1, "Di": 0}
    with refused("deal_void"):
        correct_deal(club.deal, club.ids[:3], **WHY)
    restore_deal(club.deal, **WHY)
    assert scores(club.season) == AS_PLAYED


def test_a_missed_deal_takes_the_next_number_or_a_freed_one(club):
    for code, number in [("number_taken", 2), ("number_too_high", 4), ("number_too_high", 10**30)]:
        with refused(code):
            add_missed_deal(club.table, club.ids, number=number, **WHY)
    assert add_missed_deal(club.table, club.ids, **WHY).number == 3
    void_deal(club.first, **WHY)
    assert add_missed_deal(club.table, club.ids, number=1, **WHY).number == 1
    with refused("number_taken"):
        restore_deal(club.first, **WHY)


def test_a_night_takes_its_deals_and_adjustments_to_another_season(club):
    give_adjustment(club.season, club.players[3], 5, night=club.night, **WHY)
    other = factories.SeasonFactory(league=club.league)
    club.season.refresh_from_db()
    version = club.season.results_version
    assert move_night(club.night, LATER, other, **WHY).date == LATER
    assert (scores(club.season), scores(other)) == ({}, AS_PLAYED | {"Di": 5})
    for season in (club.season, other):
        season.refresh_from_db()
    assert (club.season.results_version, other.results_version) == (version + 1, 1)


def test_a_night_cannot_move_to_another_league_or_a_closed_season(club):
    closed = close_season(factories.SeasonFactory(league=club.league), actor=None)
    for code, season in [("other_league", factories.SeasonFactory()), ("season_closed", closed)]:
        with refused(code):
            move_night(club.night, LATER, season, **WHY)
    with refused("no_change"):
        move_night(club.night, club.night.date, club.season, **WHY)
    assert scores(club.season) == AS_PLAYED


def test_a_closed_season_refuses_every_correction(club):
    void_deal(club.first, **WHY)
    other = factories.SeasonFactory(league=club.league)
    close_season(club.season, actor=None)
    for service, *args in [
        (correct_deal, club.deal, club.ids),
        (void_deal, club.deal),
        (restore_deal, club.first),
        (add_missed_deal, club.table, club.ids),
        (move_night, club.night, LATER, other),
    ]:
        with refused("season_closed"):
            service(*args, **WHY)
    assert Deal.objects.not_void().get() == club.deal
