from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from engine.bots.beginner import Beginner
from games.models import Move, Room
from games.services import autoplay, running, seats
from league.standings.selectors.lines import season_lines
from tests.games.playing import SHORT_HANDS, names, online_table, short_table
from tests.refusals import refused

pytestmark = pytest.mark.django_db


def last_move(sitting):
    return Move.objects.filter(game__room=sitting.room_id).last()


def ranked_players(sitting):
    return [line.player_id for line in season_lines(sitting.room.season)]


def test_a_time_out_leads_when_it_must_and_passes_when_it_may():
    sitting = short_table()
    sitting.wait()
    assert (last_move(sitting).notation, last_move(sitting).by) == ("play 3C", "clock")
    sitting.wait()
    assert last_move(sitting).notation == "pass"


def test_a_time_out_gives_in_the_exchange():
    sitting = online_table()
    sitting.deal_again("3C 4C 5C", "6C 7C 8C", "9C TC JC", ranking=[0, 1, 2])
    sitting.wait()
    assert last_move(sitting).notation == "give 3C 4C"


def test_a_time_out_discards_in_a_social():
    sitting = online_table()
    sitting.deal_again("3C 8C KC", "4C 9C QC", "5C TC JC")
    for name, card in zip("ABC", ("3C", "4C", "5C"), strict=True):
        sitting.move(name, f"play {card}")
    sitting.wait()
    assert last_move(sitting).notation == "discard 8C"


def test_a_timer_that_fires_after_its_turn_was_played_does_nothing():
    sitting = short_table()
    timer = sitting.room.version
    sitting.move("A")
    Room.objects.update(due_at=timezone.now())
    autoplay.take_step(sitting.room_id, timer)
    assert sitting.game.sequence == 1


def test_a_timer_that_fires_early_does_nothing():
    sitting = short_table()
    autoplay.take_step(sitting.room_id, sitting.room.version)
    assert sitting.game.sequence == 0


def test_a_bot_that_is_overtaken_while_it_thinks_saves_nothing(monkeypatch):
    sitting = short_table("A", bots=2)
    sitting.move("A")
    choose, depth = Beginner.choose, len(connection.atomic_blocks)

    def choose_while_the_task_runs_again(bot, view):
        assert len(connection.atomic_blocks) == depth
        monkeypatch.undo()
        sitting.wait()
        return choose(bot, view)

    monkeypatch.setattr(Beginner, "choose", choose_while_the_task_runs_again)
    sitting.wait()
    assert sitting.game.sequence == sitting.game.moves.count() == 2
    assert Beginner.choose is choose


def test_a_deadline_that_passed_while_the_site_was_down_starts_the_turn_again():
    sitting = short_table()
    Room.objects.update(due_at=timezone.now() - timedelta(minutes=5))
    autoplay.take_step(sitting.room_id, sitting.room.version)
    assert sitting.game.sequence == 0
    assert sitting.page().seconds_left > 30


@pytest.mark.parametrize("choose", [lambda bot, view: {}[view.hand], lambda bot, view: "play 3C"])
def test_a_failing_bot_is_logged_without_its_cards_and_a_legal_move_is_made(
    choose, monkeypatch, caplog
):
    sitting = short_table("A", bots=2)
    sitting.move("A")
    monkeypatch.setattr(Beginner, "choose", choose)
    sitting.wait()
    assert sitting.game.sequence == 2
    assert "beginner bot failed" in caplog.text
    assert not any(card in caplog.text for card in SHORT_HANDS[1].split())


def test_a_deal_that_a_stand_in_finishes_is_the_players_and_marked():
    sitting = short_table()
    sitting.deal_again("3C 4C 5C 6C 7C", "3D 5D 7D 9D", "4H 6H 8H TH QH")
    game = sitting.finish_deal(silent="B")
    by = list(game.moves.filter(seat=1).values_list("by", flat=True))
    assert by[:3] == ["clock", "clock", "stand_in"]
    assert {r.player.name: r.finished_by_bot for r in game.deal.results.all()} == {
        "A": False,
        "B": True,
        "C": False,
    }
    assert sitting.player("B").pk in ranked_players(sitting)


def test_a_move_of_ones_own_clears_the_time_outs():
    sitting = online_table()
    sitting.deal_again("3C 4C 5C 6C 7C", "3D 5D 7D 9D", "4H 6H 8H TH QH")
    for act in (sitting.wait, sitting.step, sitting.wait):
        sitting.play_until("A")
        act()
    assert not sitting.page().dealt_in[0].is_away


def test_a_deal_that_a_stand_in_plays_throughout_is_the_bots():
    sitting = short_table(absent="A")
    deal = sitting.finish_deal().deal
    assert names(deal) == ["Stand-in bot 1", "B", "C"]
    assert deal.results.first().player.bot_level == "beginner"
    assert sitting.player("A").pk not in ranked_players(sitting)

    sitting.wait()
    assert sitting.game.ranking == [0, 1, 2]
    running.void_game(sitting.room, sitting.game.pk, actor=None)
    seats.take_seat(sitting.room, sitting.visitors["A"])
    sitting.wait()
    assert sitting.game.ranking == [1, 2, 0]


def test_coming_back_relieves_the_stand_in_and_starts_the_clock():
    sitting = short_table(absent="A")
    assert sitting.room.due == Room.Due.BOT_MOVE
    seats.take_seat(sitting.room, sitting.visitors["A"])
    assert sitting.room.due == Room.Due.TIME_OUT
    assert names(sitting.finish_deal().deal) == ["A", "B", "C"]


def test_a_table_pauses_after_the_deal_when_everybody_has_gone():
    sitting = short_table("A", bots=2)
    sitting.finish_deal(silent="A")
    assert (sitting.room.status, sitting.room.due_at) == (Room.Status.DESERTED, None)
    seats.come_back(sitting.room, sitting.visitors["A"])
    assert sitting.game.number == 2


def test_the_clock_can_be_set_paused_and_turned_off():
    sitting = short_table()
    running.set_clock(sitting.room, 300, actor=None)
    assert sitting.page().seconds_left > 200
    running.pause_clock(sitting.room, True, actor=None)
    sitting.move("A")
    assert sitting.room.due_at is None
    running.pause_clock(sitting.room, False, actor=None)
    assert sitting.page().seconds_left > 200
    running.set_clock(sitting.room, None, actor=None)
    assert sitting.room.due_at is None
    with refused("bad_clock"):
        running.set_clock(sitting.room, 10**30, actor=None)


def test_a_finished_trick_and_a_finished_deal_stay_in_sight(settings):
    settings.GAME_PACE = 1000

    def pause():
        return round((sitting.room.due_at - sitting.room.changed_at).total_seconds() / 1000, 1)

    sitting = short_table("A", bots=2)
    sitting.move("A")
    assert pause() == 0.9
    sitting.wait()
    sitting.wait()
    assert (sitting.page().view.pile, pause()) == (None, 1.8)
    sitting.finish_deal()
    assert pause() == 8
