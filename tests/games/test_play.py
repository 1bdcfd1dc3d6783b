import pytest

from engine.roles import Role
from games.models import Game, Move, Room
from games.selectors.positions import finished_deal
from games.services import play, running, seats, tables
from league.models import AuditEntry
from league.players.services import roster
from league.seating.services.seats import extend_table
from tests import factories
from tests.games.playing import names, online_table, short_table, visitor_of
from tests.refusals import refused

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("edition", ["classic", "poker"])
def test_a_whole_deal_is_recorded_and_ranks_the_next(edition):
    night = factories.NightFactory(season__edition=edition, season__switches={})
    sitting = online_table("AB", bots=2, night=night)
    game = sitting.finish_deal()

    page = sitting.page("A")
    order = [page.dealt_in[seat].name for seat in finished_deal(game).finish_order]
    assert names(game.deal) == [line.name for line in page.last_result.lines] == order
    assert [line.points for line in page.last_result.lines] == [4, 3, 1, 0]
    assert (game.deal.source, game.deal.number) == ("online", 1)

    sitting.wait()
    page = sitting.page("A")
    assert (page.number, page.view.phase) == (2, "exchange")
    assert page.dealt_in[page.view.roles.index(Role.PRESIDENT)].name == order[0]


def test_a_double_tap_plays_once_and_another_late_move_is_refused():
    sitting = short_table()
    room, visitor, game = sitting.room, sitting.visitors["A"], sitting.game
    for _ in range(2):
        play.make_move(room, visitor, game_id=game.pk, sequence=0, move="play  3C")
    for sequence in (0, -1, 10**30):
        with refused("stale_move"):
            play.make_move(room, visitor, game_id=game.pk, sequence=sequence, move="play JK")
    assert list(game.moves.values_list("notation", flat=True)) == ["play 3C"]


@pytest.mark.parametrize(
    ("name", "move", "code"),
    [
        ("B", "play 5C", "not_your_turn"),
        ("A", "leave", "malformed"),
        ("A", "play \0", "malformed"),
    ],
)
def test_an_illegal_move_changes_nothing(name, move, code):
    sitting = short_table()
    with refused(code):
        sitting.move(name, move)
    assert not Move.objects.exists()


def test_swapping_hidden_cards_changes_nothing_that_a_seat_or_a_spectator_gets():
    sitting = short_table()
    running.set_clock(sitting.room, None, actor=None)
    before = [sitting.page(name) for name in ("A", None, "B")]
    sitting.deal_again("3C JK", "4D 4H 6D", "5C 9C TC 7D 8D")
    after = [sitting.page(name) for name in ("A", None, "B")]
    assert before[:2] == after[:2]
    assert before[2] != after[2]
    with refused("deal_not_over"):
        finished_deal(sitting.game)


def test_a_seat_belongs_to_the_first_browser_and_taking_it_is_announced_and_audited():
    sitting = short_table()
    sitting.visitors["copy"] = copy = visitor_of(sitting.player("A"), "the organizer's laptop")
    assert sitting.page("copy").view.hand == ()
    with refused("seat_taken"):
        seats.take_seat(sitting.room, copy)
    with refused("not_your_seat"):
        sitting.move("copy", "play 3C")
    assert sitting.page("B").dealt_in[0].taken_over_at is None

    seats.take_seat(sitting.room, copy, take_over=True)
    assert sitting.page("copy").view.hand == ("3C", "JK")
    assert sitting.page("A").view.hand == ()
    assert sitting.page("B").dealt_in[0].taken_over_at
    entry = AuditEntry.objects.get(action="seat.take_over")
    assert entry.after == {"player": sitting.player("A").pk}


def test_a_replaced_link_no_longer_shows_the_hand():
    sitting = short_table()
    roster.replace_link(sitting.player("A"), actor=None)
    assert sitting.page("A").view.hand == ()


def test_a_table_refuses_entry_by_hand_until_it_is_real_again():
    sitting = short_table()
    order = [sitting.player(name) for name in "CBA"]
    assert factories.submit(sitting.table, order).outcome == "online"
    with refused("deal_in_progress"):
        tables.set_online(sitting.table, False, actor=None)

    running.stop(sitting.room, actor=None)
    sitting.finish_deal()
    assert sitting.room.status == Room.Status.STOPPED
    tables.set_online(sitting.table, False, actor=None)
    factories.record(sitting.table, order)

    running.start(tables.set_online(sitting.table, True, actor=None), actor=None)
    assert (sitting.game.number, sitting.game.ranking) == (3, [2, 1, 0])


def test_a_table_rests_at_its_number_of_deals_until_it_is_extended():
    sitting = short_table(deals_per_round=1)
    sitting.finish_deal()
    assert (sitting.room.status, sitting.room.due_at) == (Room.Status.FINISHED, None)
    with refused("over_limit"):
        running.start(sitting.room, actor=None)
    extend_table(sitting.table, actor=None)
    sitting.wait()
    assert sitting.game.number == 2


def test_a_deal_that_cannot_be_recorded_stops_the_table_instead_of_hanging_it(caplog):
    sitting = short_table()
    league = sitting.room.season.league
    sitting.move("A")
    league.players.filter(name="C").update(merged_into=sitting.player("B"))
    game = sitting.finish_deal(silent="C")
    assert (game.status, sitting.room.status) == (Game.Status.VOID, Room.Status.STOPPED)
    assert "player_twice" in caplog.text
