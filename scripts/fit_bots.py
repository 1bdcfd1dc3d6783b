"""Fits the club's weights by self-play, and rewrites their files in engine/bots/fitted/.

It is a policy gradient. A seat draws its moves by the odds of their scores, and each weight moves
with how much better the seat finished than the club as it stands does with the same cards.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from math import exp, prod
from random import Random
from typing import Any

import numpy as np
from numba import njit

from engine import Deal, Rules
from engine.bots import compiled
from engine.bots.encoding import NUMBER, table_of
from engine.bots.kernel.chance import below, fraction
from engine.bots.kernel.features import CELLS, NONE, SHAPES, STARTS, cells_of
from engine.bots.kernel.hands import IN, OUT, move_card
from engine.bots.kernel.options import list_options
from engine.bots.kernel.outlook import survey
from engine.bots.kernel.playout import deal_out, make_move, may_jump, next_move, play_out
from engine.bots.kernel.plays import EVERY_SUIT, PASS
from engine.bots.kernel.primitives import highest_bit
from engine.bots.kernel.records import BEGINNER, CLUB, MOST_OPTIONS, RANKS, Desk, Hand
from engine.bots.kernel.styles import SCORE_UNIT, club_score
from engine.bots.weights import FOLDER, MIXED, fitted
from engine.cards import pack
from engine.rules import CHOICES, PRESETS, BadMix

DEALS_PER_STEP = 1000
# Of a step's tables, those where the rivals are beginners, and those that begin with an exchange.
BEGINNER_SHARE = 0.3
EXCHANGE_SHARE = 0.3
TABLE_SIZES = (3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 8)
# Adam's memory of the gradient and of its square, and a pull towards 0 that keeps odds modest.
MOMENTUM, SQUARE_MOMENTUM, DECAY = 0.9, 0.995, 0.002
# Gradients much smaller than this are rare cells' noise, and take smaller steps.
NOISE = 1.0


def _drawn(table: Any, hand: Any, desk: Any, weights: Any, seat: int, odds: Any, pull: Any) -> int:
    """Draws a move, and adds to `pull` the gradient of its log chance."""
    list_options(table, hand, desk, seat)
    count = desk.option_count
    if count == 1:
        return desk.options[0]
    survey(table, hand, desk, seat)
    for at in range(count):
        odds[at] = club_score(table, hand, desk, weights, seat, desk.options[at]) / SCORE_UNIT
    best, total = odds[0], 0.0
    for at in range(count):
        best = max(best, odds[at])
    for at in range(count):
        odds[at] = exp(max(odds[at] - best, -50.0))
        total += odds[at]
    drawn, left = 0, fraction(desk) * total - odds[0]
    while left > 0 and drawn < count - 1:
        drawn += 1
        left -= odds[drawn]
    for at in range(count):
        share = (at == drawn) - odds[at] / total
        if abs(share) > 0.002:
            for cell in cells_of(table, hand, desk, seat, desk.options[at]):
                pull[cell] += share
    return desk.options[drawn]


def _pay_tribute(table: Any, hands: Any) -> None:
    for at in range(table.gives_left):
        payer, receiver, rank = table.takers[at], table.givers[at], RANKS - 1
        while not hands[payer].counts[rank]:
            rank -= 1
        card = highest_bit(hands[payer].cards & EVERY_SUIT << rank)
        move_card(hands[payer], card, OUT)
        move_card(hands[receiver], card, IN)
        table.counts[payer] -= 1
        table.counts[receiver] += 1


def _explore(
    table: Any, hands: Any, desk: Any, weights: Any, seat: int, odds: Any, pull: Any
) -> int:
    """As `play_out`, but the seat draws its moves."""
    while not table.places[seat]:
        mover, move = seat, PASS
        if seat == table.turn or may_jump(table, hands[seat], seat):
            move = _drawn(table, hands[seat], desk, weights, seat, odds, pull)
        if move == PASS and seat != table.turn:
            mover, move = next_move(table, hands, desk, weights, seat)
        make_move(table, hands, mover, move)
    return table.places[seat]


def _gradient(tables: Any, hands: Any, desks: Any, weights: Any, cards: Any, total: Any) -> None:
    """Adds that of some deals from `tables[0]` to `total`. The last hand is empty."""
    desk, players = desks[0], tables[0].players
    dealt, scrap = hands[:players], hands[players:]
    odds, pull = np.zeros(MOST_OPTIONS), np.zeros(CELLS, np.float32)
    for _ in range(DEALS_PER_STEP // 10):
        tables[1] = tables[0]
        seat, style = below(desk, players), BEGINNER if fraction(desk) < BEGINNER_SHARE else CLUB
        for other in range(players):
            dealt[other] = hands[-1]
            dealt[other].style = CLUB if other == seat else style
        deal_out(tables[1], dealt, desk, cards)
        _pay_tribute(tables[1], dealt)
        places = 0
        for is_exploring in (False, True):
            tables[2] = tables[1]
            for other in range(players):
                scrap[other] = dealt[other]
            if is_exploring:
                places -= _explore(tables[2], scrap, desk, weights, seat, odds, pull)
            else:
                places += play_out(tables[2], scrap, desk, weights, seat)
        gain = np.float32(places * 4 / players)
        for cell in range(CELLS):
            total[cell] += gain * pull[cell]
            pull[cell] = 0


def random_mix(rng: Random) -> Rules:
    flags = [name for name, value in Rules().as_dict().items() if isinstance(value, bool)]
    while True:
        switches: dict[str, Any] = {name: rng.random() < 0.3 for name in flags}
        switches |= {
            name: rng.choice(words) for name, words in CHOICES.items() if rng.random() < 0.6
        }
        try:
            jokers, max_set = rng.choice([0, 2]), rng.choice([3, 4, 4])
            return Rules(max_players=6, jokers=jokers, max_set=max_set, **switches)
        except BadMix:
            continue


def _start(name: str, rng: Random) -> tuple[Any, Any, Any]:
    """Tables, hands and a pack for `_gradient`."""
    rules = random_mix(rng) if name == MIXED else PRESETS[name]
    players = max(min(rng.choice(TABLE_SIZES), rules.max_players), rules.min_players)
    ranking = rng.sample(range(players), players) if rng.random() < EXCHANGE_SHARE else None
    deal = Deal.shuffled(rules, players, rng, ranking)
    view = deal.view(None)
    table = table_of(view)
    table.counts[:players] = map(len, deal.dealt)
    cards = [NUMBER[card] for card in pack(rules, players)]
    hands = [Hand()] * (2 * players + 1)
    return compiled.records([table] * 3), compiled.records(hands), compiled.numbers(cards)


def fit(name: str, start: Sequence[int], deals: int, rate: float, seed: int, gradient: Any) -> Any:
    rng = Random(f"fit {name} {seed}")
    starts = [_start(name, rng) for _ in range(600)]
    desks = compiled.records([Desk(seed=rng.randrange(1, 2**30))])
    weights = np.array(start) / SCORE_UNIT
    mean, square = np.zeros(CELLS), np.zeros(CELLS)
    steps = deals // DEALS_PER_STEP
    for step in range(1, steps + 1):
        total, rounded = np.zeros(CELLS, np.float32), _rounded(weights)
        for tables, hands, cards in rng.sample(starts, 10):
            gradient(tables, hands, desks, rounded, cards, total)
        total[NONE] = 0
        mean += (1 - MOMENTUM) * (total - mean)
        square += (1 - SQUARE_MOMENTUM) * (total**2 - square)
        spread = np.sqrt(square / (1 - SQUARE_MOMENTUM**step))
        pace = rate * min(1, 2 * (1 - step / steps))
        weights += pace * (mean / (spread + NOISE) - DECAY * weights * (spread > 0))
    return _rounded(weights)


def _rounded(weights: Any) -> Any:
    return np.rint(weights * SCORE_UNIT).astype(np.int64)


def save(name: str, weights: Any) -> None:
    lines = [
        f'"{table}":{json.dumps(row.tolist(), separators=(",", ":"))}'
        for table, shape in SHAPES.items()
        for row in [weights[STARTS[table] :][: prod(shape)]]
    ]
    (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    names = [MIXED, *PRESETS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=names, metavar="RULES", help=", ".join(names))
    parser.add_argument("--deals", type=int, default=2_000_000)
    parser.add_argument("--rate", type=float, default=0.05)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--afresh", action="store_true", help=f"start {MIXED} from nothing, and a preset from it"
    )
    options = parser.parse_args()
    compiled.register(sys.modules[__name__])
    gradient = njit(**compiled.OPTIONS)(_gradient)
    for name in options.names:
        if options.afresh:
            start = [0] * CELLS if name == MIXED else fitted(MIXED)
        else:
            start = fitted(name)
        save(name, fit(name, start, options.deals, options.rate, options.seed, gradient))
        fitted.cache_clear()
        print(f"Fitted {name}.", flush=True)


if __name__ == "__main__":
    main()
