"""The bots as a table meets them: legal under any rules, repeatable, and sensible."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from benchmarks.bot_strength import places
from engine import Deal, Rules
from engine.bots import make_bot
from engine.bots.levels import LEVELS
from engine.bots.turns import next_move
from engine.rules import PRESETS
from tests.engine.bots.mixes import any_deal
from tests.engine.tables import random_steps, table
from tests.engine.test_view import with_hidden_cards_swapped

pytestmark = pytest.mark.usefixtures("compiled_kernel")

FIRST_SEAT_LEADS = {"ranking": [0, 1, 2, 3], "exchange": "none", "president_leads": True}
CLOSED = " | 4C 4D 7H 8H TH JH QH | 5C 5D 7S 8S TS JS QS"


def choice(level, deal, seed=1):
    return str(make_bot(level, seed).choose(deal.view(deal.turn)))


@pytest.mark.parametrize(("level", "share"), [("beginner", 1), ("club", 1), ("expert", 0.025)])
def test_every_move_obeys_the_house_rules(level, share):
    kinds = set()
    for seed in range(120):
        rng = Random(seed)
        deal = any_deal(rng)
        for _ in islice(random_steps(deal, rng), 40):
            view = deal.view(deal.turn)
            if rng.random() < share * {"play": 1, "exchange": 3, "social": 40}[view.phase]:
                move = make_bot(level, seed).choose(view)
                deal.copy().apply(deal.turn, move)
                kinds.add(move.kind)
    assert kinds == {"play", "pass", "give", "discard"}


@pytest.mark.parametrize("level", LEVELS)
def test_swapping_hidden_cards_changes_no_move(level):
    veteran, compared = make_bot(level, seed=1), 0
    for seed in range(25):
        rng = Random(seed)
        deal = any_deal(rng)
        list(islice(random_steps(deal, rng), 6))
        if not deal.over and (twin := with_hidden_cards_swapped(deal, deal.turn, rng)):
            compared += 1
            assert str(veteran.choose(deal.view(deal.turn))) == choice(level, twin)
    assert compared > 8


def test_a_seed_repeats_its_moves_in_another_process():
    script = """
from random import Random
from engine import Deal, Rules
from engine.bots import make_bot
deal = Deal.shuffled(Rules.preset("poker"), 4, Random(1), [0, 1, 2, 3])
for _ in range(5):
    deal.apply(deal.turn, make_bot("expert", seed=7).choose(deal.view(deal.turn)))
print(deal.moves)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"PYTHONHASHSEED": salt},
        )
        for salt in "12"
    )
    assert b"give" in first
    assert first == second


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seat", [1, None])
def test_a_bot_refuses_a_view_that_is_not_on_turn(level, seat):
    with pytest.raises(ValueError, match="not this seat's turn"):
        make_bot(level).choose(table("3C | 4C | 5C").view(seat))


def test_an_unknown_level_names_the_known_ones():
    with pytest.raises(ValueError, match="beginner, club, expert"):
        make_bot("wizard")


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        ("3C 3D 3H 3S 9C | 4C | 5C", "", "play 3C 3D 3H"),
        ("3C 6C | 4C 4D 9C | 5C", "play 3C", "play 4C"),
        ("3C AC AD | 4C 2C JK | 5C", "play AC AD", "play 2C"),
        ("3C 2C | 4C JK | 5C", "play 2C", "play JK"),
        ("3C 2C | 4C 2D | 5C", "play 2C", "pass"),
    ],
)
def test_the_beginner_makes_its_lowest_play(hands, moves, expected):
    assert choice("beginner", table(hands, moves)) == expected


@pytest.mark.parametrize(
    ("hand", "switches", "expected"),
    [
        ("4H 4S 6H 9H KH", {}, "play 6H"),
        ("3D 3H JK", {}, "play JK"),
        ("3D 3H 3S 4H 4S", {"must_play": True}, "play 4H"),
        ("3D 9H 9S", {"suits_rank": True}, "play 3D"),
    ],
)
def test_the_club_keeps_sets_whole_and_a_joker_for_the_end(hand, switches, expected):
    deal = table(f"3C 6C 6D 7C 8C 9C TC | {hand}{CLOSED}", "play 3C", **switches)
    assert choice("club", deal) == expected


def test_the_club_plans_a_straight():
    hands = f"3C 4H 5H 6C 7D KC KD 2C{CLOSED}"
    assert choice("club", table(hands, edition="poker")) == "play 3C 4H 5H 6C 7D"


def test_the_club_gives_back_loose_low_cards():
    deal = table(f"3C 3D 4H 6H KC{CLOSED}", ranking=[0, 1, 2])
    assert choice("club", deal) == "give 4H 6H"


@pytest.mark.parametrize(("gone", "expected"), [("2C 2D 2H 2S", "play AC"), ("", "play 4C")])
def test_the_club_counts_cards_to_know_when_an_ace_is_the_best(gone, expected):
    first = gone or "KC KD KH KS"
    hands = f"{first} 4C AC | 5C 5D 6C 7C 8C | 5H 5S 6D 7D 8D"
    assert (
        choice("club", table(hands, f"play {first}, pass, pass", jokers=0, max_set=4)) == expected
    )


def test_the_expert_wins_the_lead_before_its_last_low_card():
    assert choice("expert", table("3C 2C JK | 9C | TC")) in ("play 2C", "play JK")


@pytest.mark.parametrize("edition", PRESETS)
def test_the_club_beats_beginners(edition):
    rng = Random(1)
    starts = [Deal.shuffled(Rules.preset(edition), 4, rng) for _ in range(40)]
    assert fmean(at for start in starts for at in places(start, "club", "beginner", 1, [])) < 2.4


@pytest.mark.parametrize("edition", PRESETS)
@pytest.mark.parametrize("rest", ["4D", "KD", "AD AH", "4D 5H 6S", "5D 5H 9C JD QS KD"])
def test_the_club_keeps_two_twos_while_a_pair_of_eights_will_do(edition, rest):
    hands = f"3C 3D 6C 6D 7C | 8C 8D 2C 2D {rest}{CLOSED}"
    deal = table(hands, "play 3C 3D", edition, **FIRST_SEAT_LEADS)
    assert choice("club", deal) != "play 2C 2D"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("edition", "hands", "moves", "expected"),
    [
        ("american", "5H 2C | 4S 9S", "", "play 2C"),
        ("american", "3C 6C 6D | 2C", "play 3C", "pass"),
        ("french", "3C 6C 6D | 5H 2C", "play 3C", "play 2C"),
        ("daifugo", "4S 8C | 6S 9S", "", "play 8C"),
        ("daifugo", "3D 6C 6D | 9H JK", "play 3D", "play JK"),
    ],
)
def test_a_bot_avoids_a_foul_finish(level, edition, hands, moves, expected):
    assert choice(level, table(hands + CLOSED, moves, edition, **FIRST_SEAT_LEADS)) == expected


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_jumps_in_out_of_turn(level):
    deal = table("9C 9D 3C 6D | 4H 6C | 4S 7C | 9H 9S KC", "play 9C 9D", "american")
    bots = [make_bot(level)] * 4
    assert [bots[0].jump(deal.view(seat)) for seat in (None, 0, 2)] == [None] * 3
    seat, move = next_move(deal, bots)
    assert (seat, str(move)) == (3, "play 9H 9S")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_does_not_jump_into_a_foul(level):
    deal = table("9C 9D 3C 6D | 4H 6C | 4S 7C | 9H 9S 2C", "play 9C 9D", "american")
    assert make_bot(level).jump(deal.view(3)) is None


@pytest.mark.parametrize("level", ["beginner", "club"])
@pytest.mark.parametrize(
    ("rest", "revolts"), [("QC KC KD AC AD AH 2C 2D", False), ("4H 4S 5H 5S 6C 6D 7C", True)]
)
def test_a_bot_revolts_only_with_low_cards(level, rest, revolts):
    deal = table(f"3C 3D 3H 3S {rest}{CLOSED}", "", "french", opening_card=None)
    assert (choice(level, deal) == "play 3C 3D 3H 3S") == revolts
