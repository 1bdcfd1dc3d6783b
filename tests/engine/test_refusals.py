"""Bad input of every kind: each is refused with its cause, and changes nothing."""

import pickle
from random import Random

import pytest

from engine import Deal, IllegalMove, Rules
from engine.errors import MalformedMove
from tests.engine.tables import refusal, run, table

START = "3C 9C 9D | 4C 4D 5C | 6C 7C 8C"
HANDS = [hand.split() for hand in START.split("|")]


@pytest.mark.parametrize(
    "move",
    [
        *["", " ", "3C", "play", "give", "discard", "pass 3C", "fold", "leave", "PLAY 3C"],
        *["play 3c", "play 10C", "play 3", "play 3C,9C", "play 3♣", "play 3C\0"],
        *["play " + "3C " * 100, None, 3, b"pass", ["play", "3C"]],
    ],
    ids=lambda move: ascii(move)[:20],
)
def test_malformed_notation(move):
    error = refusal(table(START), move)
    assert isinstance(error, MalformedMove)
    assert error.code == "malformed"


def test_cards_come_in_any_order_and_spacing():
    assert table(START, "play  9D\t9C").view(None).pile.cards == ("9C", "9D")


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("play 3D", "not_held"),
        ("play 3C 3C", "not_held"),
        ("play 9C 9H", "not_held"),
        ("give 3C 9C", "nothing_owed"),
        ("discard 3C", "nothing_owed"),
    ],
)
def test_codes(move, code):
    assert refusal(table(START), move).code == code


def test_a_five_card_hand_that_is_only_partly_held_stays_whole():
    deal = table("3C 4C 5C 6C 8C | 7C | 9C", edition="poker")
    assert refusal(deal, "play 3C 4C 5C 6C 7C").code == "not_held"


@pytest.mark.parametrize("seat", [1, 3, -3, "0", 0.0, False, [0]])
def test_only_the_seat_to_act_may_move(seat):
    assert refusal(table(START), "play 3C", seat).code == "not_your_turn"


def test_nothing_happens_after_the_end():
    deal = table(START, "leave 0, leave 1")
    assert refusal(deal, "play 6C", seat=2).code == "deal_over"
    with pytest.raises(IllegalMove, match="over"):
        run(deal, "leave 2")


def test_a_refusal_speaks_to_the_player_and_survives_pickling():
    error = pickle.loads(pickle.dumps(refusal(table(START, "play 9C 9D"), "play 4C 4D")))
    assert error.code == "does_not_beat"
    assert str(error) == "Those cards cannot follow the pile."


@pytest.mark.parametrize(
    ("hands", "ranking", "cause"),
    [
        (HANDS[:2], None, "3 to 18 players, not 2"),
        ([["3C"]] * 19, None, "3 to 18 players, not 19"),
        (None, None, "list of cards for each seat"),
        ([3, 4, 5], None, "list of cards for each seat"),
        (["3C", "4C", "5C"], None, "Seat 0 holds something that is not a card"),
        ([["3C"], ["1C"], ["5C"]], None, "Seat 1 holds something that is not a card"),
        ([["3C"], ["4C"], [["5C"]]], None, "Seat 2 holds something that is not a card"),
        ([["3C"], [], ["5C"]], None, "Seat 1 has no cards"),
        ([["3C"] * 100] * 3, None, "at most 192 cards"),
        ([*HANDS[:2], ["6C", "7C"]], [2, 1, 0], "Seat 2 needs at least three cards"),
        *[
            (HANDS, ranking, "each seat from 0 to 2 once")
            for ranking in ([], [0, 1], [0, 1, 1], [1, 2, 3], [0, True, 2], "012", {0, 1, 2}, 3)
        ],
    ],
)
def test_a_deal_that_cannot_start(hands, ranking, cause):
    with pytest.raises(ValueError, match=cause):
        Deal(Rules.preset("classic"), hands, ranking)


@pytest.mark.parametrize(
    ("players", "ranking", "cause"),
    [
        *[(players, None, "exactly 4 players") for players in (0, 3, 5, 10**9, "4", None)],
        (4, [0, 1, 2], "each seat from 0 to 3 once"),
    ],
)
def test_a_shuffle_that_cannot_start(players, ranking, cause):
    with pytest.raises(ValueError, match=cause):
        Deal.shuffled(Rules.preset("poker"), players, Random(1), ranking)


@pytest.mark.parametrize("seat", [-1, 3, "0", 1.0, True])
def test_there_is_no_view_from_outside_the_table(seat):
    with pytest.raises(ValueError, match="from 0 to 2"):
        table(START).view(seat)
