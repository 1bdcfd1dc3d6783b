"""Random legal play through the public surface and in the bots' kernel, beside OpenSpiel's.

Needs the `bench` extra. Shuffling and dealing are timed on all sides, and count as no decision.
"""

import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Any

from numba import njit

from engine import Deal, Rules
from engine.bots import compiled
from engine.bots.encoding import NUMBER, table_of
from engine.bots.kernel.playout import deal_out, make_move, next_move
from engine.bots.kernel.records import NOBODY, OVER, RANDOM, Desk, Hand
from engine.cards import pack
from engine.rules import PRESETS

try:
    import pyspiel
except ImportError:
    sys.exit("This benchmark needs OpenSpiel: pip install -e '.[bench]'")

ROUNDS = 7
SECONDS = 0.5
DEALS_PER_CALL = 200
DOU_DIZHU = pyspiel.load_game("dou_dizhu")


def president(rules: Rules, players: int, rng: Random) -> int:
    deal = Deal.shuffled(rules, players, rng)
    decisions = 0
    while not deal.over:
        deal.apply(deal.turn, rng.choice(deal.legal_moves()))
        decisions += 1
    return decisions


@njit(**compiled.OPTIONS)
def _kernel_deals(tables: Any, hands: Any, desks: Any, weights: Any, cards: Any) -> int:
    """From `tables[0]`. The last hand is empty."""
    decisions, desk = 0, desks[0]
    for _ in range(DEALS_PER_CALL):
        tables[1] = tables[0]
        table = tables[1]
        for seat in range(table.players):
            hands[seat] = hands[-1]
        deal_out(table, hands, desk, cards)
        while table.phase != OVER:
            seat, move = next_move(table, hands, desk, weights, NOBODY)
            make_move(table, hands, seat, move)
            decisions += 1
    return decisions


def kernel(rules: Rules, players: int) -> Callable[[Random], int]:
    table = table_of(Deal.shuffled(rules, players, Random(1)).view(None))
    arguments = (
        *map(compiled.records, ([table] * 2, [Hand(RANDOM)] * (players + 1), [Desk()])),
        compiled.numbers([]),
        compiled.numbers([NUMBER[card] for card in pack(rules, players)]),
    )
    _kernel_deals(*arguments)  # Compiling is not timed.
    return lambda rng: _kernel_deals(*arguments)


def dou_dizhu(rng: Random) -> int:
    state = DOU_DIZHU.new_initial_state()
    # Its chance outcomes are equally likely, and this is the quickest way to draw them.
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    decisions = 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        decisions += 1
    return decisions


def rate(play_one: Callable[[Random], int], rng: Random) -> float:
    decisions, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS:
        decisions += play_one(rng)
    return decisions / spent


def main() -> None:
    games = {
        "OpenSpiel dou_dizhu": dou_dizhu,
        "classic, 4 players": partial(president, Rules.preset("classic"), 4),
        "classic, 18 players": partial(president, Rules.preset("classic"), 18),
        "poker": partial(president, Rules.preset("poker"), 4),
        **{f"kernel, {name}": kernel(rules, 4) for name, rules in PRESETS.items()},
    }
    rng = Random(1)
    # Taking turns spreads any other load on the machine over them all.
    rounds = [[rate(game, rng) for game in games.values()] for _ in range(ROUNDS)]
    print(f"Decisions per CPU second, and against the peer: median of {ROUNDS} rounds")
    for at, name in enumerate(games):
        ratios = [rates[at] / rates[0] for rates in rounds]
        print(
            f"{name:<22}{median(rates[at] for rates in rounds):>10,.0f}"
            f"{median(ratios):>7.2f}×  ({min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
