from datetime import timedelta

import pytest
from django.utils import timezone

from league.core.refusals import Refusal
from league.models import Deal, League, Night, Player
from league.nights.services.quick_start import quick_start
from league.schedule.services import nights
from league.seasons.services import seasons
from league.seating.selectors.line_ups import line_up
from league.seating.selectors.tables import next_deal, present_players, unseated_players
from league.seating.services.reseating import take_back_round
from tests import factories


@pytest.fixture
def start(db):
    user = factories.UserFactory()
    return lambda names: quick_start(None, actor=user, names=list(names))


def names_at(table):
    return "".join(player.name for player in next_deal(table).players)


def play(table, hours_ago=0):
    deal = factories.record(table, next_deal(table).players)
    when = timezone.now() - timedelta(hours=hours_ago)
    Deal.objects.filter(pk=deal.pk).update(recorded_at=when)


def test_names_alone_make_a_table_and_a_double_tap_makes_no_second(start):
    (table,) = start("DABC")
    assert names_at(table) == "DABC"
    assert start("DABC") == [table]
    assert (League.objects.count(), Night.objects.count()) == (1, 1)


@pytest.mark.parametrize("names", ["AB", ["A", "B", "x" * 101], [f"P{n}" for n in range(201)]])
def test_a_refusal_leaves_nothing_behind(start, names):
    with pytest.raises(Refusal):
        start(names)
    assert not League.objects.exists()
    assert not Player.objects.exists()


@pytest.mark.parametrize(("hours_ago", "resumed"), [(5.9, True), (6.1, False)])
def test_a_night_is_resumed_for_six_hours_after_its_last_deal(start, hours_ago, resumed):
    (table,) = start("ABCD")
    play(table, hours_ago)
    (again,) = start("ABCD")
    assert (again.night == table.night) is resumed
    assert next_deal(again).number == (2 if resumed else 1)


def test_a_closed_night_is_not_resumed_and_a_closed_season_gets_a_successor(start):
    (first,) = start("ABC")
    play(first)
    nights.close_night(first.night, actor=None)
    (second,) = start("ABC")
    assert second.night != first.night
    seasons.close_season(second.night.season, actor=None)
    (third,) = start("ABC")
    assert third.night.season.name == f"{first.night.season.name} (2)"


def test_the_night_scheduled_for_today_is_used(start):
    (table,) = start("ABC")
    play(table, hours_ago=7)
    season = table.night.season
    scheduled = nights.schedule_night(season, season.league.today(), actor=None)
    assert start("DEF")[0].night == scheduled


def test_a_changed_line_up_carries_on_at_the_same_table(start):
    (table,) = start("ABCD")
    play(table)
    assert start("ACDE") == [table]
    assert [player.name for player in next_deal(table).ranking] == list("ACDE")


@pytest.mark.parametrize(("has_a_deal", "dealt_in"), [(True, "ABCD"), (False, "ACDE")])
def test_a_changed_line_up_leaves_the_deal_in_play_alone(start, has_a_deal, dealt_in):
    (table,) = start("ABCD")
    if has_a_deal:
        play(table)
    start("ACDE")
    assert sorted(player.name for player in line_up(table).players) == list(dealt_in)


def test_other_people_get_a_table_of_their_own(start):
    (first,) = start("ABCD")
    play(first)
    (second,) = start("EFG")
    assert second.round == first.round
    assert (names_at(first), names_at(second)) == ("ABCD", "EFG")


def test_a_crowd_is_split_and_a_changed_crowd_begins_a_new_round(start):
    tables = start("ABCDEFGHIJK")
    assert [len(names_at(table)) for table in tables] == [6, 5]
    play(tables[0])
    assert start("ABCDEFGHIJK") == tables
    assert [table.round.number for table in start("ABCDEFGHIJKL")] == [2, 2]


def test_a_table_of_bystanders_is_never_ended(start):
    (first,) = start("ABC")
    play(first)
    start("DEF")
    start("GHI")
    with pytest.raises(Refusal, match="other seating"):
        start("ABDZ")
    assert names_at(first) == "ABC"
    assert not Player.objects.filter(name="Z").exists()


def test_whoever_the_rules_cannot_seat_sits_out(start):
    (earlier,) = start("XYZ")
    seasons.update_season(earlier.night.season, actor=None, edition="poker")
    (table,) = start("ABCDE")
    assert (len(names_at(table)), unseated_players(table.round).count()) == (4, 1)
    play(table)
    assert start("ABCDE") == [table]


def test_a_started_night_with_no_deal_is_carried_on(start):
    (table,) = start("ABCD")
    assert start("ABCE") == [table]
    assert [player.name for player in present_players(table.night)] == list("ABCE")
    assert "".join(player.name for player in line_up(table).players) == "ABCE"
    assert Night.objects.count() == 1


def test_correcting_the_names_of_a_crowd_draws_the_same_round_again(start):
    start("ABCDEFGHIJK")
    tables = start("ABCDEFGHIJLM")
    assert sorted("".join(map(names_at, tables))) == list("ABCDEFGHIJLM")
    assert [round_.number for round_ in Night.objects.get().rounds.all()] == [1]
    assert not unseated_players(tables[0].round)


def test_tonights_draft_is_started_and_no_second_night_is_made(start):
    (table,) = start("ABCD")
    take_back_round(table.night, 1, actor=None)
    with pytest.raises(Refusal, match="other seating"):
        start("ABCZ")
    assert start("ABCD") == [table]
    assert Night.objects.get().status == "open"
