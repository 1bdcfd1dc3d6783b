import pytest

from games.models import Game, Room
from games.selectors.rooms import room_of
from games.services import running, seats, tables
from league.core import hooks
from league.demo.services import remove_demo
from league.models import Deal
from league.schedule.services import nights
from league.seasons.services import seasons
from league.seating.selectors.tables import next_deal
from league.seating.services import attendance, rounds
from league.seating.services.seats import stand_in
from tests import factories
from tests.games.playing import names, online_table, short_table, visitor_of
from tests.refusals import refused

pytestmark = pytest.mark.django_db


def stays(table):
    return {seat.player.name: (seat.first_deal, seat.last_deal) for seat in table.seats.all()}


def test_a_leaver_takes_last_place_and_a_newcomer_starts_the_next_deal_at_the_bottom():
    sitting = online_table("ABCD")
    sitting.deal_again("3C JK", "5C 9C", "6D 7D 8D", "4D 4H 6H 7H")
    newcomer = factories.PlayerFactory(league=sitting.room.season.league, name="E")
    stand_in(sitting.table, sitting.player("A"), newcomer, actor=None)
    sitting.visitors["E"] = visitor_of(newcomer)
    seats.take_seat(room_of(newcomer), sitting.visitors["E"])
    assert [sitter.name for sitter in sitting.page("E").waiting] == ["E"]
    assert sitting.page("E").view.hand == ()
    assert sitting.on_turn.name == "B"

    assert names(sitting.finish_deal().deal)[-1] == "A"
    assert (stays(sitting.table)["A"], stays(sitting.table)["E"]) == ((1, 1), (2, None))
    sitting.wait()
    page = sitting.page()
    assert page.dealt_in[page.view.ranking[-1]].name == "E"
    assert "A" not in [sitter.name for sitter in page.dealt_in]


def test_leaving_can_end_the_deal_and_bots_then_make_up_the_numbers():
    sitting = short_table()
    seats.leave_seat(sitting.room, sitting.visitors["A"])
    attendance.check_out(sitting.table.night, sitting.player("B"), actor=None)
    assert names(sitting.table.deals.get()) == ["C", "B", "A"]
    sitting.wait()
    assert [s.name for s in sitting.page().dealt_in] == ["Beginner bot 1", "Beginner bot 2", "C"]
    assert len(next_deal(sitting.table).seats) == 3


def test_bots_do_not_play_on_after_the_last_person_leaves():
    sitting = short_table("A", bots=2)
    seats.leave_seat(sitting.room, sitting.visitors["A"])
    sitting.finish_deal()
    assert hooks.online.is_deserted(sitting.table)


def next_round(night):
    everyone = list(night.season.league.players.all())
    factories.start_tables(night, everyone)


@pytest.mark.parametrize(
    "close",
    [
        next_round,
        lambda night: nights.close_night(night, actor=None),
        lambda night: seasons.close_season(night.season, actor=None),
    ],
)
def test_closing_voids_the_deal_in_progress(close):
    sitting = short_table()
    close(sitting.table.night)
    assert Game.objects.get().status == Game.Status.VOID
    assert (sitting.room.status, sitting.room.due_at) == (Room.Status.CLOSED, None)
    assert not Deal.objects.exists()
    assert sitting.page("A").view is None


def test_a_voided_deal_is_dealt_again_and_a_double_tap_voids_one():
    sitting = short_table()
    first = sitting.game
    running.void_game(sitting.room, first.pk, actor=None)
    sitting.wait()
    with refused("deal_not_running"):
        running.void_game(sitting.room, first.pk, actor=None)
    assert sitting.game.number == 1
    assert sitting.game.hands != first.hands


def test_an_abandoned_table_keeps_its_finished_deals_and_frees_its_seats():
    sitting = short_table()
    sitting.finish_deal()
    sitting.wait()
    running.abandon(sitting.room, actor=None)
    assert [deal.number for deal in Deal.objects.not_void()] == [1]
    assert stays(sitting.table) == dict.fromkeys("ABC", (1, 1))
    assert (sitting.game, sitting.room.due_at) == (None, None)


def test_a_table_that_starts_itself_deals_when_the_last_person_arrives():
    sitting = online_table(absent="C", start=False)
    hooks.online.start_table(sitting.table)
    assert not hooks.online.is_dealing(sitting.table)
    seats.take_seat(sitting.room, sitting.visitors["C"])
    assert hooks.online.is_dealing(sitting.table)


def test_bots_alone_play_a_deal_in_one_step_and_stop_at_once():
    sitting = online_table("", bots=3)
    while not Deal.objects.exists():
        sitting.wait()
    assert (sitting.game.number, sitting.room.due) == (2, Room.Due.FLAT_OUT)
    running.stop(sitting.room, actor=None)
    assert (sitting.game, sitting.room.due_at, Deal.objects.count()) == (None, None, 1)


def test_a_bot_never_takes_a_persons_name_or_two_seats_in_a_round():
    night = factories.NightFactory()
    factories.PlayerFactory(league=night.season.league, name="beginner BOT 1")
    sitting = online_table("AB", bots=1, night=night)
    other = rounds.add_table(sitting.table.round, actor=None)
    tables.add_bots(other, "beginner", 3, actor=None)
    assert list(stays(sitting.table)) == ["A", "B", "Beginner bot 2"]
    assert list(stays(other)) == [f"Beginner bot {number}" for number in (3, 4, 5)]


def test_removing_the_demo_takes_its_online_games_too():
    sitting = short_table(absent="A", season__league__is_demo=True)
    sitting.finish_deal()
    sitting.wait()
    remove_demo()
    assert not Room.objects.exists()
