"""Rooms with the real worker."""

import time

from django.utils import timezone

from games.models import Move, Room
from games.services import autoplay, locks
from league.models import Standing
from tests.games.playing import rigged_table, short_table


def eventually(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def test_the_sweep_finds_a_lost_deadline_and_the_result_reaches_the_standings(worker):
    sitting = short_table(deals_per_round=1)
    sitting.deal_again("3C", "5C", "4D 4H")
    sitting.move("A")
    # The only task for this turn is 45 seconds away.
    Room.objects.update(due_at=timezone.now() - autoplay.OVERDUE)
    timed_out = eventually(Move.objects.filter(by=Move.By.CLOCK).first)
    assert (timed_out.seat, timed_out.notation) == (1, "pass")
    sitting.finish_deal()
    scores = eventually(lambda: dict(Standing.objects.values_list("player__name", "score")))
    assert scores == {"A": 4, "C": 2, "B": 0}


def test_a_bot_is_asked_to_jump_while_a_person_is_on_turn(worker, monkeypatch):
    # The first deal is dealt again, so no bot may move in it.
    with monkeypatch.context() as paused:
        paused.setattr(locks, "enqueue", lambda *_, countdown: None)
        sitting = rigged_table("american", "3C 3D 9C", "5C 5D 6C", "3H 3S TC JC", bots=1)
    sitting.move("A", "play 3C 3D")
    jump = eventually(Move.objects.filter(sequence=1).first)
    assert (jump.seat, jump.notation) == (2, "play 3H 3S")
