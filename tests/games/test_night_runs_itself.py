from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.models import Room
from games.services import seats, tables
from league.calc.tournament_formats import Format
from league.core.refusals import Refusal
from league.corrections.services import reverts
from league.deals.services import corrections
from league.models import AuditEntry, Deal, Round
from league.nights.services import autopilot
from league.schedule.services import nights
from league.seating.selectors.tables import playing_round, present_players, taken_seats
from league.tournaments.selectors.cuts_and_placings import Tournament
from league.tournaments.services import set_up, ties_and_withdrawals
from tests import factories
from tests.games.playing import SHORT_HANDS, Sitting, visitor_of
from tests.games.test_worker import eventually


def schedule(minutes_from_now=-1, edition="classic", **details):
    start = timezone.now() + timedelta(minutes=minutes_from_now)
    details = {"time": start.time(), "mode": "automatic", "deals_per_round": 1} | details
    season = factories.SeasonFactory(edition=edition, switches={})
    return nights.schedule_night(season, start.date(), actor=None, **details)


def arrive(night, names):
    players = factories.players_named(night.season.league, names)
    for player in players:
        autopilot.arrive(player)
    autopilot.advance(night.pk)
    return players


def sit_down(night, players):
    room = playing_round(night).tables.get().room
    sitting = Sitting(room, {player.name: visitor_of(player) for player in players})
    for visitor in sitting.visitors.values():
        seats.take_seat(sitting.room, visitor)
    if not sitting.game:
        sitting.wait()
    return sitting


def finish(night, sitting):
    sitting.deal_again(*SHORT_HANDS)
    sitting.finish_deal()
    autopilot.advance(night.pk)
    night.refresh_from_db()


def people(night):
    seated = taken_seats(playing_round(night)).filter(player__bot_level="")
    return "".join(sorted(seat.player.name for seat in seated))


def age(night, minutes):
    then = timezone.now() - timedelta(minutes=minutes)
    Round.objects.update(started_at=then, timer_started_at=then)
    night.attendances.update(arrived_at=then)


def test_opening_their_links_is_all_it_takes_to_start(worker, client):
    night = schedule()
    for player in factories.players_named(night.season.league, "AB"):
        page = client.get(reverse("player-link", args=[player.token]), follow=True)
        assert page.context["player"] in page.context["present"]
    eventually(lambda: playing_round(night))
    assert "Go to your table" in client.get(page.request["PATH_INFO"]).text
    assert people(night) == "AB"


@pytest.mark.parametrize(("minutes", "checked_in"), [(40, 0), (20, 2)])
def test_the_doors_open_half_an_hour_before_play(db, minutes, checked_in):
    night = schedule(minutes)
    arrive(night, "AB")
    assert present_players(night).count() == checked_in
    assert not night.rounds.exists()


def test_rounds_follow_each_other_without_those_who_never_came_and_the_night_closes(db):
    night = schedule(planned_rounds=2)
    *here, _ = arrive(night, "ABC")
    age(night, 2)
    finish(night, sit_down(night, here))
    assert (playing_round(night).number, people(night)) == (2, "AB")
    autopilot.advance(night.pk)
    finish(night, sit_down(night, here))
    assert (night.status, Deal.objects.count()) == ("closed", 2)


def test_a_tournament_runs_itself_to_its_final_and_a_withdrawal_promotes_the_next(db):
    start = timezone.now() - timedelta(minutes=1)
    details = {"time": start.time(), "mode": "automatic", "minutes_per_round": 30}
    league = factories.LeagueFactory()
    night = set_up.create_tournament(league, "Cup", start.date(), actor=None, **details)
    set_up.choose_format(night.season, Format(1, 3, qualifying_deals=1), actor=None)
    players = {player.pk: player for player in arrive(night, "ABCD")}
    sitting = sit_down(night, players.values())
    sitting.deal_again("3C", "4C", "5C", "6C")
    sitting.finish_deal()
    first, *others = (players[pk] for pk in Deal.objects.get().order())
    autopilot.advance(night.pk)
    assert playing_round(night).stage.kind == "final"
    assert people(night) == "".join(sorted(p.name for p in [first, *others[:2]]))

    ties_and_withdrawals.withdraw(night.season, first, actor=None)
    assert people(night) == "".join(sorted(p.name for p in others))
    assert taken_seats(playing_round(night)).count() == 3
    assert not Tournament(night.season).flags


def test_when_time_is_up_the_deal_in_progress_is_the_last(db):
    night = schedule(deals_per_round=None, minutes_per_round=20)
    sitting = sit_down(night, arrive(night, "ABC"))
    age(night, 21)
    for _ in range(2):
        autopilot.advance(night.pk)
    assert sitting.room.status == Room.Status.STOPPING
    finish(night, sitting)
    assert (night.status, Deal.objects.count()) == ("closed", 1)


def test_a_latecomer_takes_a_bot_s_chair_but_not_in_the_middle_of_a_deal(db):
    night = schedule(edition="poker")
    players = [*arrive(night, "AB"), *arrive(night, "C")]
    assert people(night) == "ABC"
    sit_down(night, players)
    arrive(night, "D")
    assert people(night) == "ABC"


def test_someone_who_leaves_their_table_is_not_seated_again_until_they_return(db):
    night = schedule()
    players = arrive(night, "ABCD")
    sitting = sit_down(night, players)
    seats.leave_seat(sitting.room, sitting.visitors["D"])
    autopilot.advance(night.pk)
    assert people(night) == "ABC"
    autopilot.arrive(players[-1])
    autopilot.advance(night.pk)
    assert people(night) == "ABCD"


def test_a_night_that_everybody_abandons_closes_after_a_wait(db):
    night = schedule(planned_rounds=3)
    arrive(night, "AB")
    sit_down(night, [])
    for minutes, status in (9, "open"), (11, "closed"):
        age(night, minutes)
        autopilot.advance(night.pk)
        night.refresh_from_db()
        assert night.status == status


@pytest.mark.parametrize("missing", ["time", "deals_per_round"])
def test_it_needs_to_know_when_to_start_and_when_a_round_ends(db, missing):
    with pytest.raises(Refusal, match="runs itself needs"):
        schedule(**{missing: None})


def a_final_of_three():
    """Returns its night, and the finalists at their table."""
    start = timezone.now() - timedelta(minutes=1)
    details = {"time": start.time(), "mode": "automatic", "minutes_per_round": 30}
    league = factories.LeagueFactory()
    night = set_up.create_tournament(league, "Cup", start.date(), actor=None, **details)
    format_ = Format(1, 3, qualifying_deals=1, knockout_deals=3)
    set_up.choose_format(night.season, format_, actor=None)
    players = arrive(night, "ABC")
    finish(night, sit_down(night, players))
    return night, sit_down(night, players)


@pytest.mark.parametrize("bot_took_the_chair", [False, True])
def test_a_finalist_who_left_and_returns_gets_their_chair_back(db, bot_took_the_chair):
    night, sitting = a_final_of_three()
    sitting.deal_again(*SHORT_HANDS)
    seats.leave_seat(sitting.room, sitting.visitors["C"])
    if bot_took_the_chair:
        sitting.finish_deal()
        tables.add_bots(sitting.table, "beginner", 3, actor=None)
    autopilot.arrive(sitting.player("C"))
    arrive(night, "D")
    assert (people(night), taken_seats(playing_round(night)).count()) == ("ABC", 3)


def test_opening_their_link_does_not_bring_back_someone_who_withdrew(db):
    night, sitting = a_final_of_three()
    ties_and_withdrawals.withdraw(night.season, sitting.player("C"), actor=None)
    assert autopilot.arrive(sitting.player("C")) is None
    # The first release let them check in.
    night.attendances.filter(player=sitting.player("C")).update(has_left=False)
    autopilot.advance(night.pk)
    assert people(night) == "AB"


@pytest.mark.parametrize("cause", ["void", "revert", "more deals"])
def test_a_table_that_had_finished_deals_again_when_it_owes_a_deal(db, cause):
    night = schedule(deals_per_round=2 if cause == "revert" else 1)
    sitting = sit_down(night, players := arrive(night, "ABC"))
    why = {"actor": None, "reason": "Disputed"}
    if cause == "revert":
        corrections.add_missed_deal(sitting.table, [player.pk for player in players], **why)
    sitting.deal_again(*SHORT_HANDS)
    game = sitting.finish_deal()
    assert sitting.room.status == Room.Status.FINISHED
    if cause == "void":
        corrections.void_deal(game.deal, **why)
    elif cause == "revert":
        reverts.revert(AuditEntry.objects.get(action="deal.add"), **why)
    else:
        nights.update_night(night, actor=None, deals_per_round=2)
    sitting.wait()
    assert sitting.game


LONG_HANDS = ("3C 4C 5C 6C 7C", "3D 5D 7D 9D JD", "4H 6H 8H TH QH")


def miss_turns(names, silent):
    """Plays the first of three rounds, in which these people miss their turns."""
    night = schedule(planned_rounds=3)
    sitting = sit_down(night, arrive(night, names))
    age(night, 2)
    sitting.deal_again(*LONG_HANDS)
    sitting.finish_deal(silent)
    assert {sitter.name for sitter in sitting.page().dealt_in if sitter.is_away} == set(silent)
    return night, sitting


def phone_of(sitting, name):
    phone, visitor = Client(), sitting.visitors[name]
    session = phone.session
    session.update({"player_links": visitor.viewer.player_tokens, "browser": visitor.browser})
    session.save()
    return phone


def status_after_a_sweep(night):
    autopilot.advance(night.pk)
    night.refresh_from_db()
    return night.status


def test_somebody_checked_out_for_being_away_is_told_and_led_back_in(db):
    night, sitting = miss_turns("ABC", silent="B")
    phone, table = phone_of(sitting, "B"), reverse("room", args=[sitting.room_id])
    assert "Come back to keep your place" in phone.get(table).text
    autopilot.advance(night.pk)
    assert people(night) == "AC"

    page = phone.get(table).text
    way_back = reverse("night-waiting-room", args=[night.season.league.slug, night.pk])
    assert "Checked out for being away: B." in page
    assert f'href="{way_back}">Get back in' in page
    assert "Checked out" not in phone_of(sitting, "A").get(table).text
    phone.post(way_back, {"present": ""})
    autopilot.advance(night.pk)
    assert people(night) == "ABC"
    assert "Checked out" not in Client().get(table).text


def test_coming_back_in_the_break_keeps_ones_place(db):
    night, sitting = miss_turns("ABC", silent="B")
    seats.come_back(sitting.room, sitting.visitors["B"])
    autopilot.advance(night.pk)
    assert (playing_round(night).number, people(night)) == (2, "ABC")


@pytest.mark.parametrize(("at_next_table", "status"), [("AB", "open"), ("A", "closed")])
def test_missed_turns_end_a_night_of_two_only_once_the_page_has_gone(db, at_next_table, status):
    night, first = miss_turns("AB", silent="B")
    assert status_after_a_sweep(night) == "open"
    assert (playing_round(night).number, people(night)) == (2, "AB")
    finish(night, sit_down(night, map(first.player, at_next_table)))
    assert night.status == status


@pytest.mark.parametrize("comes_back", [True, False])
def test_when_everybody_missed_their_last_turns_the_night_waits_for_them(db, comes_back):
    night, sitting = miss_turns("AB", silent="AB")
    assert (status_after_a_sweep(night), playing_round(night).number) == ("open", 1)
    if comes_back:
        seats.come_back(sitting.room, sitting.visitors["A"])
    else:
        Deal.objects.update(recorded_at=timezone.now() - timedelta(minutes=11))
    assert status_after_a_sweep(night) == ("open" if comes_back else "closed")
    assert night.rounds.count() == (2 if comes_back else 1)
