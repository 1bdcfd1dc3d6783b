"""The log offers Revert exactly where reverting works and is safe."""

import datetime

import pytest

from league.admin.history.describing import describe
from league.corrections.services.merging import merge_players
from league.corrections.services.moving_nights import move_night
from league.corrections.services.revert_checks import CHECKS
from league.corrections.services.reverts import REVERTERS, revert
from league.deals.services import adjustments, corrections, recording
from league.deals.services.kept_entries import decide_submission
from league.models import AuditEntry
from league.schedule.services.deleting import delete_night
from league.schedule.services.nights import update_night
from league.seasons.services.deleting import delete_season
from league.seasons.services.seasons import close_season, set_ranked, update_season
from league.seating.services import reseating, rounds, seats
from tests import factories
from tests.played_night import played_night, sat_out_night, scores
from tests.refusals import refused

pytestmark = pytest.mark.django_db
WHY = {"actor": None, "reason": "A mistake"}


def last(action):
    return AuditEntry.objects.filter(action=action).first()


def offered():
    return [item.entry.action for item in describe(AuditEntry.objects.all()) if item.revert_url]


def assert_barred(entry, code):
    assert not describe([entry])[0].revert_url
    with refused(code):
        revert(entry, **WHY)


def test_every_revert_has_a_check():
    assert CHECKS.keys() == REVERTERS.keys()


def test_a_sit_outs_pay_has_no_revert_so_it_is_never_paid_twice():
    club = sat_out_night()
    assert_barred(last("adjustment.give"), "automatic")
    for rank_by in ["above_par", "total"]:
        update_season(club.season, actor=None, rank_by=rank_by)
    assert_barred(last("adjustment.cancel"), "automatic")
    assert (offered(), scores(club.season)["E"]) == ([], 2)


def test_pay_that_an_organizer_cancelled_comes_back_as_it_is_due_by_then():
    club = sat_out_night()
    adjustments.cancel_adjustment(club.season.adjustments.get(), **WHY)
    factories.record(club.table, club.players[:4])
    assert offered() == ["adjustment.cancel"]
    revert(last("adjustment.cancel"), **WHY)
    assert scores(club.season)["E"] == 4


def test_nothing_from_before_a_round_was_taken_back_can_be_brought_into_it_again():
    club = sat_out_night()
    adjustments.cancel_adjustment(club.season.adjustments.get(), **WHY)
    recording.undo_deal(club.deal, actor=None)
    reseating.take_back_round(club.night, 1, actor=None)
    assert_barred(last("deal.void"), "round_not_started")
    rounds.start_round(club.night, actor=None)
    assert_barred(last("deal.void"), "superseded")
    assert_barred(last("adjustment.cancel"), "automatic")
    assert offered() == []


def test_an_undone_deal_that_was_entered_again_has_no_revert():
    club = sat_out_night()
    recording.undo_deal(club.deal, actor=None)
    assert offered() == ["deal.void"]
    factories.record(club.table, club.players[:4])
    assert_barred(last("deal.void"), "number_taken")


def test_keeping_both_is_reverted_with_the_pay_that_it_brought():
    club = sat_out_night()
    before = scores(club.season)
    decide_submission(factories.submit(club.table, club.players[3::-1], 1), "added", actor=None)
    assert (offered(), scores(club.season)["E"]) == (["deal.add"], 4)
    revert(last("deal.add"), **WHY)
    assert scores(club.season) == before


def test_seat_changes_unranking_and_deleting_have_no_revert():
    club = sat_out_night()
    seats.stand_in(club.table, club.players[0], club.players[4], actor=None)
    set_ranked(club.season, club.players[0], False, actor=None)
    delete_night(factories.NightFactory(season=club.season), actor=None)
    delete_season(factories.SeasonFactory(league=club.league), actor=None)
    assert offered() == []
    for action in ["seat.stand_in", "season.unrank", "night.delete", "season.delete"]:
        assert_barred(last(action), "not_revertible")


def test_a_move_has_no_revert_once_the_night_or_its_old_season_has_changed():
    club = played_night()
    move_night(club.night, club.night.date, factories.SeasonFactory(league=club.league), **WHY)
    close_season(club.season, actor=None)
    assert_barred(last("night.move"), "season_closed")
    delete_season(club.season, actor=None)
    assert_barred(last("night.move"), "row_gone")
    club.night.refresh_from_db()
    move_night(club.night, datetime.date(2026, 2, 1), club.night.season, **WHY)
    update_night(club.night, actor=None, date=datetime.date(2026, 2, 2))
    assert_barred(last("night.move"), "superseded")


def test_a_correction_that_took_out_a_record_since_merged_has_no_revert():
    club = played_night()
    corrections.add_missed_deal(club.table, club.ids[1:], **WHY)
    corrections.correct_deal(club.table.deals.last(), club.ids[:4], **WHY)
    merge_players(club.players[4], club.players[0], **WHY)
    assert_barred(last("deal.correct"), "merged_player")


def test_two_who_have_since_played_each_other_are_not_merged_again():
    club = played_night()
    merge_players(club.players[4], club.players[0], **WHY)
    revert(last("player.merge"), **WHY)
    corrections.add_missed_deal(club.table, club.ids, **WHY)
    assert_barred(last("player.unmerge"), "played_together")
