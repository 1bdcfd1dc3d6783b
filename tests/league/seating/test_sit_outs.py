"""A sit-out pays for the deals that its round really had while the sitter was there."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from league.deals.services import corrections, recording
from league.models import Adjustment, SitOut
from league.schedule.services import nights
from league.seasons.services import seasons
from league.seating.services import attendance, reseating, seats
from league.standings.selectors.lines import night_lines
from tests import factories
from tests.played_night import scores


@pytest.fixture
def poker(db):
    """Four deals are planned. A to D play, and E sits out."""
    season = seasons.update_season(factories.SeasonFactory(), actor=None, edition="poker")
    night = factories.NightFactory(season=season, deals_per_round=4)
    *four, sitter = factories.players_named(season.league, "ABCDE")
    attendance.check_in(night, [sitter], actor=None)
    (table,) = factories.start_tables(night, four)
    return SimpleNamespace(
        night=night,
        sitter=sitter,
        table=table,
        four=four,
        play=lambda: factories.record(table, four),
        pay=lambda: scores(season).get("E"),
    )


@pytest.mark.parametrize(("deals", "pay"), [(0, None), (1, 2), (4, 8)])
def test_the_pay_follows_the_deals_played_and_not_the_plan(poker, deals, pay):
    for _ in range(deals):
        poker.play()
    night = nights.close_night(poker.night, actor=None)
    assert poker.pay() == pay
    assert bool(night_lines(night)) is bool(deals)
    assert Adjustment.objects.count() == min(deals, 1)


def test_only_deals_while_the_sitter_is_checked_in_pay(poker):
    attendance.check_out(poker.night, poker.sitter, actor=None)
    poker.play()
    assert poker.pay() is None
    attendance.check_in(poker.night, [poker.sitter], actor=None)
    poker.play()
    attendance.check_out(poker.night, poker.sitter, actor=None)
    poker.play()
    assert poker.pay() == 2


@pytest.mark.parametrize("deals_before", [0, 1])
@pytest.mark.parametrize("way", ["swap", "leave, then join"])
def test_whoever_gives_the_sitter_a_chair_sits_out_in_turn(poker, way, deals_before):
    *three, last = poker.four
    for _ in range(deals_before):
        poker.play()
    if way == "swap":
        reseating.swap_in(poker.table, last, poker.sitter, actor=None)
    else:
        seats.leave_table(poker.table, last, actor=None)
        seats.join_table(poker.table, poker.sitter, actor=None)
    for _ in range(2):
        factories.record(poker.table, [*three, poker.sitter])
    paid = {one.player.name: one.points for one in Adjustment.objects.filter(is_cancelled=False)}
    assert paid == {"D": 4} | ({"E": 2} if deals_before else {})


def test_an_undone_deal_takes_its_pay_with_it(poker):
    first, second = poker.play(), poker.play()
    recording.undo_deal(second, actor=None)
    assert poker.pay() == 2
    recording.undo_deal(first, actor=None)
    assert poker.pay() is None


@pytest.mark.parametrize("was_paid", [8, 6])
def test_a_night_closed_by_an_earlier_release_keeps_its_pay(poker, was_paid):
    deal = poker.play()
    nights.close_night(poker.night, actor=None)
    Adjustment.objects.update(points=was_paid)
    migration = import_module("league.migrations.0003_keep_timers_and_closed_nights")
    migration.fix_sit_outs(apps, SimpleNamespace(connection=connection))
    assert SitOut.objects.get().fixed_deals == was_paid // 2

    corrections.void_deal(deal, actor=None, reason="Misdeal")
    seasons.update_season(poker.night.season, actor=None, name="Renamed")
    assert poker.pay() == was_paid
