"""A play-off's cut stands as it was made, whatever the league does afterwards."""

import datetime

import pytest
from django.urls import reverse
from django.utils import timezone

from league.deals.services import adjustments, corrections, recording
from league.deals.services.paper import type_in_sheet
from league.models import Deal
from league.players.services.roster import set_retired
from league.schedule.services.nights import close_night
from league.seasons.services import seasons
from league.seating.services import attendance, reseating
from tests import factories
from tests.cup import Cup

pytestmark = pytest.mark.django_db
UPSET = (6, 5, 1, 2, 3, 4)


@pytest.fixture
def cup():
    """Six players have finished a league deal in the order of their numbers."""
    night = factories.NightFactory(
        season__point_scheme="places", date=datetime.date(2026, 4, 1), deals_per_round=None
    )
    players = factories.players_named(night.season.league, [f"P{n}" for n in range(1, 7)])
    (table,) = factories.start_tables(night, players)
    cup = Cup(league=night.season.league, seeded_from=night.season).choose(0, 4)
    cup.source, cup.table, cup.deal = night.season, table, factories.record(table, players)
    return cup


def play_final(cup):
    (finalists,) = cup.draw()
    cup.start()
    cup.record(finalists)
    assert cup.flags() == []
    return finalists


def ids(cup, *numbers):
    return [player.pk for player in cup.those(*numbers)]


def type_in(cup, day):
    night = factories.NightFactory(season=cup.source, date=day)
    names = [player.name for player in cup.those(*UPSET)]
    type_in_sheet(
        night, round_number=1, table_number=1, names=names, deals={1: range(6)}, actor=None
    )


def test_play_off_then_play(cup, client):
    play_final(cup)
    seasons.close_season(cup.season, actor=None)
    later = factories.NightFactory(season=cup.source, date=datetime.date(2026, 4, 8))
    (table,) = factories.start_tables(later, cup.those(*UPSET))
    factories.record(table, cup.those(*UPSET))
    assert (cup.flags(), cup.placings()) == ([], [[1], [2], [3], [4]])
    client.force_login(factories.organizer_of(cup.league))
    page = client.get(reverse("tournament-bracket", args=[cup.league.slug, cup.season.slug]))
    assert "Champion" in page.text
    assert "qualified" not in page.text

    corrections.correct_deal(cup.deal, ids(cup, 1, 2, 3, 5, 4, 6), actor=None, reason="Misheard")
    assert cup.flags() == [([5], [4])]


def test_a_later_deal_at_a_table_left_open_is_no_correction_even_once_corrected(cup):
    play_final(cup)
    deal = factories.record(cup.table, cup.those(*UPSET))
    assert cup.flags() == []
    corrections.correct_deal(deal, ids(cup, 5, 6, 1, 2, 3, 4), actor=None, reason="Misheard")
    assert cup.flags() == []


def test_a_slow_phone_does_not_date_a_later_round_before_the_cut(cup):
    play_final(cup)
    (table,) = factories.start_tables(cup.table.night, cup.those(*UPSET))
    deal = factories.record(table, cup.those(*UPSET))
    Deal.objects.filter(pk=deal.pk).update(recorded_at=timezone.now() - datetime.timedelta(hours=1))
    assert cup.flags() == []


def test_a_missed_deal_of_an_earlier_round_is_a_correction(cup):
    play_final(cup)
    corrections.add_missed_deal(cup.table, ids(cup, *UPSET), actor=None, reason="Forgotten")
    assert cup.flags() == [([6, 5], [3, 4])]


def test_a_paper_night_is_a_correction_only_if_it_came_before(cup):
    play_final(cup)
    type_in(cup, datetime.date(2026, 5, 9))
    assert cup.flags() == []
    type_in(cup, datetime.date(2026, 4, 8))
    assert cup.flags() == [([6, 5], [3, 4])]


def test_a_deal_undone_and_recorded_again_is_a_correction(cup):
    play_final(cup)
    recording.undo_deal(cup.deal, actor=None)
    factories.record(cup.table, cup.those(1, 2, 3, 5, 4, 6))
    assert cup.flags() == [([5], [4])]


def test_a_number_freed_before_the_cut_does_not_make_a_later_deal_a_correction(cup):
    recording.undo_deal(factories.record(cup.table, cup.those(*UPSET)), actor=None)
    play_final(cup)
    factories.record(cup.table, cup.those(*UPSET))
    assert cup.flags() == []


def test_only_cancelling_an_earlier_adjustment_flags_the_cut(cup):
    bonus = adjustments.give_adjustment(cup.source, cup.players[5], 13, actor=None, reason="Host")
    assert play_final(cup) == [1, 2, 3, 5]
    for night in (None, cup.table.night):
        adjustments.give_adjustment(
            cup.source, cup.players[6], 99, actor=None, reason="Cake", night=night
        )
    assert cup.flags() == []
    adjustments.cancel_adjustment(bonus, actor=None, reason="A slip")
    assert cup.flags() == [([4], [5])]


def test_later_settings_and_changes_of_standing_leave_the_cut_alone(cup):
    seasons.set_ranked(cup.source, cup.players[1], False, actor=None)
    set_retired(cup.players[2], True, actor=None)
    assert play_final(cup) == [3, 4, 5, 6]
    seasons.set_ranked(cup.source, cup.players[1], True, actor=None)
    set_retired(cup.players[2], False, actor=None)
    seasons.set_ranked(cup.source, cup.players[3], False, actor=None)
    set_retired(cup.players[4], True, actor=None)
    for min_deals in (5, 9):
        seasons.update_season(cup.source, actor=None, min_deals=min_deals)
    assert cup.flags() == []


def test_a_sit_out_earns_nothing_for_the_cut_by_later_deals_or_scoring():
    night = factories.NightFactory(
        season__edition="poker",
        season__switches={},
        season__point_scheme="places",
        max_tables=1,
        deals_per_round=None,
    )
    size = night.season.rules.max_players
    players = factories.players_named(night.season.league, [f"P{n}" for n in range(1, size + 2)])
    attendance.check_in(night, players, actor=None)
    (table,) = factories.start_tables(night, players[:-1])
    factories.record(table, players[:-1])
    cup = Cup(league=night.season.league, seeded_from=night.season).choose(0, 4)
    factories.start_tables(cup.night, players[:4])
    at_the_cut = {pk: line.score for pk, line in cup.now.source_lines.items()}
    assert at_the_cut[players[-1].pk] == 30

    factories.record(table, players[:-1])
    assert {pk: line.score for pk, line in cup.now.source_lines.items()} == at_the_cut
    close_night(night, actor=None)
    seasons.update_season(night.season, actor=None, rank_by="average")
    assert {pk: line.score for pk, line in cup.now.source_lines.items()} == at_the_cut


def test_a_withdrawal_promotes_whoever_was_next_at_the_cut(cup):
    cup.draw()
    cup.start()
    adjustments.give_adjustment(cup.source, cup.players[6], 99, actor=None, reason="Cake")
    cup.withdraw(2)
    assert cup.seating() == [[1, 5, 3, 4]]


def test_taking_the_first_round_back_unmakes_the_cut(cup):
    cup.draw()
    cup.start()
    adjustments.give_adjustment(cup.source, cup.players[6], 99, actor=None, reason="Cake")
    reseating.take_back_round(cup.night, 1, actor=None)
    assert cup.draw() == [[6, 1, 2, 3]]
