"""Deals rigged so that rare effects meet in one move, compared with the referee.

Each case fixes a few switches, the cards to draw from and perhaps the first plays. The other
switches are random.
"""

from random import Random

import pytest

from engine import Deal
from tests.engine.comparing import DEALS, compare
from tests.engine.tables import random_rules

CASES = []
REVOLT = "9C 9D 9H 9S"
WILD = {"wild_jokers": True}
RUNS = {"runs": True, **WILD}
JUMPS = {"jump_in": True, "four_clears": True}
SOCIAL = {"social": True, "trick": "once_around", "max_set": 4, "revolution": False}


def meet(meeting, ranks, on="", suits="CDHS", first="", **switches):
    """In `ranks`, a star is a joker. `first` are plays by seats 0, 1 and so on."""
    pool = ["JK" if rank == "*" else rank + suit for rank in ranks for suit in suits]
    plays = [play.split() for play in first.split(",") if play]
    switches |= dict.fromkeys(on.split(), True)
    CASES.append(pytest.param(meeting, switches, pool, plays, id=meeting))


meet("skip, fall", "56", "president_falls", equal="skips")
meet("skip, foul", "2", "foul_finish", equal="skips", twos_clear="never", power_twos=False)
meet("skip, lock", "567", "suit_lock", "H", equal="skips")
meet("jump, fall, out of turn", "56", "president_falls", **JUMPS)
meet("jump, foul", "52", "foul_finish", twos_clear="never", **JUMPS)
meet("jump, past max_set", "5J", max_set=1, **JUMPS)
meet("jump, had passed", "567", trick="pass_binds", **JUMPS)
meet("jump, off the lock", "56", "suit_lock", "HHS", equal="allowed", **JUMPS)
meet("jump, must match, out of turn", "56", equal="or_pass", **JUMPS)
meet("pass, could jump", "56", "must_play", equal="allowed", **JUMPS)
meet("leave, must match", "56", "must_play", equal="or_pass")
meet("pass, must match", "567", "must_play", equal="or_pass", trick="pass_binds")
meet("revolution, jack_back", "TJQ", "revolution jack_back", first="JC JD JH JS")
meet("jack_back, in revolution", "TJQ", "revolution jack_back", first=REVOLT)
meet("revolution, in revolution", "55*", "revolution", first=REVOLT, **WILD)
meet("revolution, wild, foul", "35", "revolution foul_finish", first="5C 5D 5H JK", **WILD)
meet("by power, reversed", "32", "jack_back power_twos", first="JC JD", max_set=3)
meet("by lone top, reversed", "3J", "jack_back", twos_clear="any_set")
meet("by bigger, reversed", "3TJ2", "jack_back bigger_sets")
meet("foul, reversed", "3J2", "jack_back foul_finish")
meet("cleared by four, wild", "55*", "four_clears", equal="allowed", **WILD)
meet("cleared by eights, foul", "58*", "eights_clear foul_finish", **WILD)
meet("locked, wild", "567*", "suit_lock", "HHS", equal="allowed", **WILD)
meet("locked, by bigger", "567", "suit_lock bigger_sets", "H")
meet("by spade three, locked", "3", "suit_lock spade_three", "S", "4H, 5H, JK", trick="open")
meet("by spade three, foul", "3*", "spade_three foul_finish", "S")
meet("run, locked, wild", "789T*", "suit_lock", "HHS", "3H 4H 5H, 4H 5H 6H", **RUNS)
meet("run, wild, from the 3", "345*", suits="H", **RUNS)
meet("run, wild, to the 2", "KA2*", suits="H", **RUNS)
meet("run, wild, reversed, from the 3", "345*", "revolution", "H", REVOLT, **RUNS)
meet("run, wild, reversed, to the 2", "KA2*", "revolution", "H", REVOLT, **RUNS)
meet("run, reversed, by higher", "45678*", "revolution", "H", REVOLT, **RUNS)
meet("run, foul", "KA2", "runs foul_finish", "H")
meet("by joker", "456*", "runs", "H", "4H 5H 6H", wild_jokers=False)
meet("social, foul", "5*", "foul_finish", first="4H 4S, 5H 5S, 6H JK", **SOCIAL, **WILD)
meet("social, by bigger", "5J", "bigger_sets", first="4H, 5H, 6H 6S", **SOCIAL)
meet("social, revolution", "5J", "bigger_sets revolution", first="4H, 5H, 6C 6D 6H 6S", **SOCIAL)
meet("discard, fall", "5J", "president_falls", first="4H, 5H, 6H", **SOCIAL)
meet("opening, wild", "56*", "open_with_lowest", opening_card="6H", **WILD)
meet("opening, leave", "56", "open_with_lowest", opening_card="6H")


def rigged_deal(rng, switches, pool, plays):
    players = max(3, len(plays)) if plays else rng.choice([3, 3, 4, 5])
    ranking = [*rng.sample(range(1, players), players - 1), 0] if rng.random() < 0.6 else None
    if plays:
        switches |= {"exchange": "none", "president_leads": False, "opening_card": plays[0][0]}
    rules = random_rules(rng, **switches)
    fewest = 3 if ranking and rules.exchange != "none" else 1
    most = rng.choice([3, 5, 10])
    hands = [rng.choices(pool, k=rng.randint(fewest, most)) for _ in range(players)]
    for seat, cards in enumerate(plays):
        # Only the last of them may go out on it.
        hands[seat] = cards + hands[seat][seat == len(plays) - 1 :]
    return Deal(rules, hands, ranking)


@pytest.mark.parametrize(("meeting", "switches", "pool", "plays"), CASES)
def test_effects_that_meet(meeting, switches, pool, plays):
    rng, wanted, met, enough = Random(meeting), set(meeting.split(", ")), 0, max(3, DEALS // 100)
    first_moves = [" ".join(("play", *cards)) for cards in plays]
    for _ in range(enough * 300):
        moments = compare(rigged_deal(rng, switches, pool, plays), rng, first_moves)
        met += any(wanted <= moment for moment in moments)
        if met == enough:
            break
    assert met == enough
