import datetime
from fractions import Fraction
from functools import partial

import pytest

from league.corrections.services.merging import merge_players
from league.corrections.services.moving_nights import move_night
from league.deals.services import corrections
from league.deals.services.adjustments import give_adjustment
from league.deals.services.paper import type_in_sheet
from league.demo.services import remove_demo
from league.models import AuditEntry, League, Season, SitOut
from league.players.services.roster import set_retired
from league.schedule.services import nights
from league.seasons.selectors.life import current
from league.seasons.selectors.settings_preview import unseen_preview
from league.seasons.services import seasons
from league.seating.selectors.rebalancing import proposed_rebalance
from league.seating.selectors.tables import playing_round
from league.seating.services import rounds, seats
from league.standings.selectors.lines import night_lines, season_lines, stored_lines
from league.standings.services import refresh_standings
from league.tournaments.services import ties_and_withdrawals
from tests import factories
from tests.cup import Cup, qualified_cup
from tests.refusals import refused

pytestmark = pytest.mark.django_db


@pytest.fixture
def cup():
    return qualified_cup()


@pytest.fixture
def last_eight(cup):
    cup.draw()
    cup.start()
    return cup


def correct(cup, deal, *order):
    ids = [player.pk for player in cup.those(*order)]
    corrections.correct_deal(deal, ids, actor=None, reason="Misheard")


def scores(cup, stage):
    lines = cup.now.begun[stage - 1].lines
    return {cup.numbers[pk]: line.score for pk, line in lines.items()}


def test_placings_follow_the_last_stage_reached_and_the_standings_follow_the_placings(cup):
    assert cup.draw() == [[1, 4, 5, 8], [2, 3, 6, 7]]
    cup.start()
    cup.record([8, 5, 4, 1], [7, 2, 3, 6])
    assert cup.draw() == [[7, 8, 2, 5]]
    cup.start()
    cup.record([8, 7, 2, 5])
    with refused("after_the_final"):
        cup.draw()
    seasons.close_season(cup.season, actor=None)
    refresh_standings(cup.season.pk)

    assert cup.placings() == [[8], [7], [2], [5], [3, 4], [1, 6], [9], [10], [11], [12]]
    assert not SitOut.objects.exists()
    for lines in (season_lines(cup.season), stored_lines(cup.season), night_lines(cup.night)):
        assert cup.named(line.player_id for line in lines) == [
            8,
            7,
            2,
            5,
            3,
            4,
            1,
            6,
            9,
            10,
            11,
            12,
        ]
        assert [line.rank for line in lines] == [1, 2, 3, 4, 5, 5, 7, 7, 9, 10, 11, 12]


@pytest.mark.parametrize(
    ("carries", "score", "finalists"),
    [(False, 1, [5, 6, 7, 8]), (True, Fraction(52, 10), [1, 5, 6, 7])],
)
def test_points_carry_over_or_start_again(carries, score, finalists):
    cup = qualified_cup(carries_points=carries)
    cup.draw()
    cup.start()
    cup.record([8, 5, 1, 4], [7, 6, 3, 2])
    assert scores(cup, 2)[1] == score
    assert sorted(cup.draw()[0]) == finalists


def test_a_penalty_counts_in_the_stage_being_played(last_eight):
    last_eight.record([1, 4, 5, 8])
    give_adjustment(last_eight.season, last_eight.players[1], -9, actor=None, reason="Peeked")
    assert scores(last_eight, 2)[1] == -5
    assert last_eight.flags() == []


def test_a_tie_at_the_cut_goes_through_the_tie_breaks_before_the_organizer():
    cup = Cup(8).choose(2, 4)
    cup.play([1, 2, 3, 4], [5, 6, 7, 8])
    cup.play([1, 5, 8, 7], [6, 3, 2, 4])
    # 2 and 3 are level on 4 points, and each has finished above the other once.
    assert cup.ties() == [([2, 3], 1)]
    with refused("tie_at_cut"):
        cup.draw()
    with refused("wrong_count"):
        cup.rule(2, 3)
    cup.rule(3)
    assert cup.draw() == [[1, 5, 6, 3]]
    assert AuditEntry.objects.filter(action="tournament.tie").count() == 1

    ties_and_withdrawals.undo_rulings(cup.season, cup.now.stages[0], actor=None)
    with refused("draw_stale"):
        cup.start()
    # 4 is now level with them on points, and behind on last places.
    give_adjustment(cup.season, cup.players[4], 4, actor=None, reason="Bonus")
    assert cup.ties() == [([2, 3], 1)]
    cup.rule(2)
    assert cup.seating() == [[1, 5, 6, 2]]


def test_a_ruling_from_an_old_page_lands_on_no_other_tie(cup):
    with refused("tie_gone"):
        ties_and_withdrawals.rule_tie(cup.season, "2-1-8-9", [cup.players[9].pk], actor=None)


def test_each_knockout_table_has_its_own_tie_and_so_has_the_title():
    cup = qualified_cup(knockout_deals=2)
    cup.draw()
    cup.start()
    cup.record([1, 4, 5, 8], [1, 5, 4, 8], [2, 3, 6, 7], [2, 6, 3, 7])
    assert cup.ties() == [([4, 5], 1), ([3, 6], 1)]
    cup.rule(5)
    cup.rule(3)
    cup.draw()
    cup.start()
    cup.record([1, 2, 3, 5], [2, 1, 3, 5])
    assert cup.ties() == [([1, 2], 1)]
    cup.rule(2)
    assert cup.placings()[:4] == [[2], [1], [3], [5]]


def test_a_withdrawal_from_a_draft_promotes_the_next_and_seeds_again(cup):
    cup.draw()
    cup.withdraw(2)
    assert cup.seating() == [[1, 5, 6, 9], [3, 4, 7, 8]]
    ties_and_withdrawals.reinstate(cup.season, cup.players[2], actor=None)
    assert cup.seating() == [[1, 4, 5, 8], [2, 3, 6, 7]]


def test_a_withdrawal_from_a_table_that_has_not_played_gives_the_chair_to_the_next(last_eight):
    last_eight.record([1, 4, 5, 8])
    last_eight.withdraw(3)
    assert last_eight.seating() == [[1, 4, 5, 8], [2, 9, 6, 7]]
    assert last_eight.flags() == []
    last_eight.record([9, 2, 6, 7])
    with refused("place_taken"):
        ties_and_withdrawals.reinstate(last_eight.season, last_eight.players[3], actor=None)
    assert last_eight.placings()[-4:] == [[3], [10], [11], [12]]
    assert sorted(last_eight.draw()[0]) == [1, 2, 4, 9]


def test_a_withdrawal_after_playing_promotes_the_next_at_that_table(last_eight):
    last_eight.record([1, 4, 5, 8], [2, 3, 6, 7])
    last_eight.withdraw(2)
    assert sorted(last_eight.draw()[0]) == [1, 3, 4, 6]
    assert last_eight.flags() == []


def test_knockout_tables_are_never_offered_a_merge(last_eight):
    last_eight.record([1, 4, 5, 8])
    nights.update_night(last_eight.night, actor=None, deals_per_round=3)
    last_eight.withdraw(1)
    last_eight.withdraw(4)
    assert last_eight.seating()[0] == [5, 8]
    assert proposed_rebalance(playing_round(last_eight.night)) is None


def test_a_promotion_waits_for_the_ruling_when_the_next_are_tied():
    cup = Cup(8).choose(1, 4)
    cup.play([1, 3, 5, 7], [2, 4, 6, 8])
    cup.draw()
    cup.start()
    cup.withdraw(1)
    assert cup.seating() == [[2, 3, 4]]
    assert cup.ties() == [([5, 6], 1)]
    cup.rule(6)
    assert cup.seating() == [[6, 2, 3, 4]]


def test_a_correction_is_flagged_and_rewrites_no_table_that_has_played(last_eight):
    last_eight.record([1, 4, 5, 8])
    correct(last_eight, last_eight.deals[1], 2, 5, 11, 8)
    assert last_eight.flags() == [([11], [8])]
    with refused("tables_played"):
        ties_and_withdrawals.put_cut_right(last_eight.season, actor=None)
    correct(last_eight, last_eight.deals[0], 1, 4, 10, 7)
    assert last_eight.seating() == [[1, 4, 5, 8], [2, 3, 6, 7]]

    ties_and_withdrawals.put_cut_right(last_eight.season, actor=None)
    assert last_eight.seating() == [[1, 4, 5, 8], [2, 3, 6, 10]]
    assert last_eight.flags() == [([11], [8])]


def test_a_draft_does_not_start_once_a_correction_has_changed_who_qualifies(cup):
    cup.draw()
    correct(cup, cup.deals[1], 2, 5, 11, 8)
    with refused("draw_stale"):
        cup.start()
    assert playing_round(cup.night).number == 1
    assert cup.draw()[0] == [1, 4, 5, 11]


def test_a_cut_shrinks_to_whole_tables_when_too_few_are_left():
    cup = Cup(8, edition="poker").choose(1, 8)
    cup.play([1, 3, 5, 7], [2, 4, 6, 8])
    cup.withdraw(8)
    assert cup.draw() == [[1, 2, 3, 4]]


def test_the_format_changes_until_the_cut_is_played(cup):
    cup.draw()
    cup.choose(2, 4, is_swiss=True)
    with refused("draw_stale"):
        cup.start()
    assert sum(map(len, cup.draw())) == 12
    assert cup.night.rounds.last().method == "swiss"
    cup.start()
    with refused("rounds_played"):
        cup.choose(1, 4)
    assert cup.draw() == [[1, 2, 3, 4]]
    cup.start()
    with refused("cut_made"):
        cup.choose(3, 4)


def test_a_tournament_goes_on_at_another_night(cup):
    first = cup.night
    cup.night_id = nights.schedule_night(cup.season, datetime.date(2026, 5, 3), actor=None).pk
    assert cup.draw() == [[1, 4, 5, 8], [2, 3, 6, 7]]
    with refused("other_night_open"):
        cup.start()
    nights.close_night(first, actor=None)
    cup.start()
    assert len(cup.now.begun) == 2


def test_a_tournaments_night_stays_in_it(cup):
    other = factories.SeasonFactory(league=cup.league)
    with refused("staged_night"):
        move_night(cup.night, cup.night.date, other, actor=None, reason="Oops")
    with refused("staged_night"):
        nights.update_night(cup.night, actor=None, counts=False)


def test_nothing_is_seated_without_a_format_and_quick_games_stay_out():
    cup = Cup(5)
    with refused("no_format"):
        rounds.seat_round(cup.night, actor=None)
    assert current(cup.league).seasons == []


def test_a_play_off_is_seeded_from_its_season_and_may_carry_its_scores():
    night = factories.NightFactory(season__point_scheme="places")
    players = factories.players_named(night.season.league, [f"P{n}" for n in range(1, 8)])
    (table,) = factories.start_tables(night, players)
    deal = factories.record(table, players)
    set_retired(players[1], True, actor=None)
    cup = Cup(league=night.season.league, seeded_from=night.season)
    with refused("bad_qualifying"):
        cup.choose(1, 4)
    assert cup.choose(0, 4, carries_points=True).draw() == [[1, 3, 4, 5]]
    cup.start()
    cup.record([5, 4, 3, 1])
    assert scores(cup, 1) == {5: 80, 4: 70, 3: 60, 1: 60}
    assert season_lines(night.season)[0].deals == 1

    correct(cup, deal, 1, 2, 3, 4, 6, 5, 7)
    assert cup.flags() == [([6], [5])]

    League.objects.update(is_demo=True)
    remove_demo()
    assert not Season.objects.exists()


def test_the_stored_standings_follow_a_change_of_seats(cup):
    late = factories.PlayerFactory(league=cup.league)
    table = playing_round(cup.night).tables.first()
    for change in seats.join_table, seats.leave_table:
        refresh_standings(cup.season.pk)
        change(table, late, actor=None)
        refresh_standings(cup.season.pk)
        assert stored_lines(cup.season) == season_lines(cup.season)


def test_rounds_that_belong_to_no_stage_never_come_to_count(cup):
    elsewhere = factories.NightFactory(season__league=cup.league)
    friendly = factories.NightFactory(season=cup.season, counts=False)
    for night in elsewhere, friendly:
        factories.start_tables(night, cup.those(1, 2, 3))
    with refused("unstaged_night"):
        move_night(elsewhere, elsewhere.date, cup.season, actor=None, reason="x")
    with refused("unstaged_night"):
        nights.update_night(friendly, actor=None, counts=True)


def test_a_stand_in_who_wins_a_knockout_table_does_not_go_on(last_eight):
    cup = last_eight
    table = playing_round(cup.night).tables.first()
    cup.record([1, 4, 5, 8], [2, 3, 6, 7])
    seats.extend_table(table, actor=None)
    seats.stand_in(table, *cup.those(8, 12), actor=None)
    cup.record([12, 1, 4, 5])
    assert sorted(*cup.draw()) == [1, 2, 3, 4]
    assert (cup.flags(), cup.placings()[-1]) == ([], [12])


@pytest.mark.parametrize(
    ("round_", "table", "code"),
    [(3, 1, "staged_night"), (2, 3, "no_such_table"), (2, 2, "other_table")],
)
def test_a_paper_sheet_keeps_to_the_tables_of_its_stage(last_eight, round_, table, code):
    names = [player.name for player in last_eight.those(1, 4, 5, 8)]
    type_in = partial(
        type_in_sheet, last_eight.night, names=names, deals={1: [3, 2, 1, 0]}, actor=None
    )
    with refused(code):
        type_in(round_number=round_, table_number=table)
    type_in(round_number=2, table_number=1)
    last_eight.record([2, 3, 6, 7])
    assert sorted(*last_eight.draw()) == [2, 3, 5, 8]


def test_a_reason_with_a_null_character_is_refused(cup):
    with refused("bad_reason"):
        ties_and_withdrawals.rule_tie(cup.season, "", [], actor=None, reason="a\0b")


def test_the_stored_standings_follow_a_merge_of_someone_who_has_only_sat_down(cup):
    late, kept = factories.players_named(cup.league, "XY")
    seats.join_table(playing_round(cup.night).tables.first(), late, actor=None)
    refresh_standings(cup.season.pk)
    merge_players(late, kept, actor=None, reason="One person")
    refresh_standings(cup.season.pk)
    assert stored_lines(cup.season) == season_lines(cup.season)


def test_a_preview_of_new_points_goes_by_the_placings(last_eight):
    last_eight.record([8, 5, 4, 1], [7, 2, 3, 6])
    season = last_eight.season
    preview = unseen_preview(season, seasons.with_settings(season, {"point_scheme": "places"}), "")
    seasons.update_season(season, actor=None, point_scheme="places")
    assert [pair.new.line for pair in preview.pairs] == season_lines(last_eight.season)
