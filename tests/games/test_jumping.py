"""Jumping in: who wins a race, and pauses that tell nothing."""

from datetime import timedelta

import pytest
from django.utils import timezone

from engine.bots.beginner import Beginner
from games.api.shapes import OwnViewSerializer, RoomSerializer
from games.models import Move, Room
from games.services import autoplay, jumps, locks, pace, play
from games.views.context import table_context
from league.core.refusals import Refusal
from tests.games.playing import rigged_table
from tests.refusals import refused

pytestmark = pytest.mark.django_db

# A leads the pair of 3s. C and D can each jump in, as with two decks.
HANDS = ("3C 3D 9C", "5C 5D 6C", "3H 3S 7C 8C", "3H 3S TC JC")
JUMP = "play 3H 3S"


@pytest.fixture
def now(monkeypatch, settings):
    """The table keeps people's pace, and time stands still."""
    settings.GAME_PACE = 1
    moment = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: moment)
    monkeypatch.setattr(Move._meta.get_field("made_at"), "_get_default", lambda: moment)
    return moment


@pytest.fixture
def queued(monkeypatch):
    tasks = []
    for module in (locks, pace):
        monkeypatch.setattr(
            module, "enqueue", lambda name, *_, countdown: tasks.append((name, countdown))
        )
    return tasks


def led(*hands, **options):
    sitting = rigged_table("american", *(hands or HANDS), **options)
    sitting.move("A", "play 3C 3D")
    return sitting


def answer_the_lead(sitting, name, move):
    game = sitting.room.games.last()
    play.make_move(sitting.room, sitting.visitors[name], game_id=game.pk, sequence=1, move=move)


def refusal_of_late(*move):
    with pytest.raises(Refusal) as caught:
        answer_the_lead(*move)
    return caught.value.code, caught.value.message


def offer_bots_the_lead(sitting):
    autoplay.let_bots_jump(sitting.room_id, sitting.game.pk, 1)


def made():
    return list(Move.objects.values_list("seat", "notation"))[1:]


def test_the_first_jump_wins_and_those_who_lost_to_it_are_told():
    sitting = led()
    for _ in range(2):
        answer_the_lead(sitting, "D", JUMP)
    assert refusal_of_late(sitting, "C", JUMP) == ("jump_too_late", "So close! D got there first.")
    for move in ("play 5C 5D", "pass"):
        told = "D jumped in first, so your move was not made."
        assert refusal_of_late(sitting, "B", move) == ("stale_move", told)
    assert (made(), sitting.on_turn.name) == ([(3, JUMP)], "D")


def test_a_jump_counts_once_though_a_pass_arrived_first():
    sitting = led()
    sitting.move("B", "pass")
    for _ in range(2):
        answer_the_lead(sitting, "D", JUMP)
    assert made() == [(1, "pass"), (3, JUMP)]


def test_a_late_jump_never_becomes_a_play_on_another_pile():
    sitting = led("3C 3D", "3H 3S 5C", "7C 8C", "TC JC")
    sitting.moves("B pass, C pass, D pass")
    assert sitting.on_turn.name == "B"
    told = "So close! The trick had just ended."
    assert refusal_of_late(sitting, "B", JUMP) == ("jump_too_late", told)


def test_only_a_jump_may_be_late_or_out_of_turn():
    sitting = led()
    with refused("not_your_turn"):
        sitting.move("C", "play 3H")
    sitting.move("B", "pass")
    assert refusal_of_late(sitting, "C", "pass")[0] == "stale_move"


def test_the_jump_that_ends_a_deal_may_be_tapped_twice():
    sitting = led("3C 3D", "5C 5D", "3H 3S")
    for _ in range(2):
        answer_the_lead(sitting, "C", JUMP)
    assert sitting.room.games.get().finish_order == [0, 2, 1]


def test_the_pass_that_ends_a_trick_waits_for_the_others_chance(now):
    sitting = led()
    sitting.moves("B pass, C pass, D pass, D pass")
    assert (len(made()), sitting.room.due_at) == (2, now + timedelta(seconds=jumps.CHANCE_TO_JUMP))
    page = sitting.page("D")
    assert table_context(page)["state"]["turn"] is None
    assert OwnViewSerializer(page).data["game"]["view"]["legal_moves"] == []
    answer_the_lead(sitting, "C", JUMP)
    assert (made()[2:], sitting.room.due) == ([(2, JUMP)], Room.Due.TIME_OUT)


def test_a_held_pass_is_made_when_nobody_jumps(now):
    sitting = led()
    sitting.moves("B pass, C pass, D pass")
    sitting.wait()
    assert (Move.objects.last().by, sitting.on_turn.name) == ("person", "A")
    assert sitting.page().view.pile is None


def test_a_pass_is_not_held_once_the_chance_has_gone(now):
    sitting = led()
    Move.objects.update(made_at=now - timedelta(seconds=jumps.CHANCE_TO_JUMP))
    sitting.moves("B pass, C pass, D pass")
    assert sitting.on_turn.name == "A"


def test_a_bot_leaves_the_whole_chance_after_a_quick_pass_and_none_where_all_know_better(now):
    sitting = led("3C 3D 3H 9C", "5C 5D 6C", "7C 8C 9D", "TC JC QC", bots=2)
    sitting.move("B", "pass")
    assert sitting.room.due_at == now + timedelta(seconds=jumps.CHANCE_TO_JUMP)
    sitting.play_until("A")
    sitting.moves("A play 3H, B pass")
    assert sitting.room.due_at == now + timedelta(seconds=pace.BOT_MOVE)


@pytest.mark.parametrize("bots", [0, 1])
def test_no_pause_version_or_field_tells_whether_anybody_could_jump(now, queued, bots, monkeypatch):
    monkeypatch.setattr(autoplay.thinking, "play_bot_jump", lambda *_: None)

    def all_seen(third, fourth):
        sitting = rigged_table("american", "3C 3D 9C", "5C 5D 6C", third, fourth, bots=bots)
        Room.objects.update(version=1)
        queued.clear()
        seen = []
        for step in (
            lambda: sitting.move("A", "play 3C 3D"),
            lambda: offer_bots_the_lead(sitting),
            lambda: sitting.move("B", "pass"),
            lambda: sitting.move("C", "pass"),
            lambda: None if bots else sitting.move("D", "pass"),
        ):
            step()
            room = sitting.room
            seen.append((room.due, room.due_at, RoomSerializer(room).data["version"], [*queued]))
            for page in map(sitting.page, ("A", "B", None)):
                api = OwnViewSerializer(page).data
                state = table_context(page)["state"] | {"game": None}
                seen.append((api["seconds_left"], api["game"]["view"], state))
        return seen

    nobody = all_seen("4C 7C 8C", "4D TC JC")
    assert ("games.tasks.let_bots_jump", jumps.BOT_JUMP) in queued
    assert all_seen("3H 3S 8C", "4D TC JC") == nobody
    assert all_seen("4C 7C 8C", "3H 3S JC") == nobody


def test_a_bot_jumps_while_a_person_thinks_and_only_at_the_pile_that_it_was_asked_about():
    sitting = led("3C 3D 9C", "5C 5D 6C", "4H 4S 7C", "3H 3S TC JC", bots=1)
    sitting.move("B", "pass")
    autoplay.let_bots_jump(sitting.room_id, sitting.game.pk, 0)
    assert made() == [(1, "pass")]
    for _ in range(2):
        offer_bots_the_lead(sitting)
    assert (made()[1:], Move.objects.last().by) == ([(3, JUMP)], "bot")


def test_a_stand_in_jumps_but_nobody_does_for_a_person_who_is_there():
    sitting = led()
    offer_bots_the_lead(sitting)
    assert made() == []
    sitting.room.seats.filter(player__name="D").update(is_away=True)
    offer_bots_the_lead(sitting)
    assert (made(), Move.objects.last().by) == ([(3, JUMP)], "stand_in")


def test_a_bot_that_fails_to_jump_is_logged_without_its_cards(monkeypatch, caplog):
    sitting = led("3C 3D 9C", "5C 5D 6C", "3H 3S TC JC", bots=1)
    monkeypatch.setattr(Beginner, "jump", lambda _, view: int(" ".join(view.hand)))
    offer_bots_the_lead(sitting)
    assert (made(), "ValueError" in caplog.text, "TC" in caplog.text) == ([], True, False)


def test_bots_alone_jump_with_no_pause(now, queued):
    sitting = rigged_table("american", "3C 3D", "5C 5D 6C", "3H 3S TC", bots=3)
    game = sitting.finish_deal()
    assert list(game.moves.values_list("seat", "notation"))[:2] == [(0, "play 3C 3D"), (2, JUMP)]
    assert set(queued) == {("games.tasks.play_flat_out", 0)}
