"""Whether a review's advice is sound, and what it costs.

One seat plays among club bots, under each preset in turn, and every other round has an exchange.
An expert's deals count how often a good move is flagged. A beginner's are played again from the
costliest mistake, with the better move and the same hidden hands, which the review never saw.
"""

import argparse
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import NamedTuple

from scipy.special import betaincinv, stdtrit

from engine import Deal, Rules
from engine.bots import make_bot
from engine.bots.compiling import LOADER
from engine.bots.levels import Bot
from engine.bots.review import Mistake, decisions, mistakes
from engine.bots.turns import next_move
from engine.record import replay
from engine.rules import PRESETS


class Reviewed(NamedTuple):
    decisions: int
    found: list[Mistake]
    seconds: float
    place: int
    advised_place: int


def place_after(deal: Deal, bots: list[Bot], seat: int) -> int:
    while not deal.over:
        deal.apply(*next_move(deal, bots))
    return deal.finish_order.index(seat) + 1


def reviewed(level: str, deals: range, players: int, seed: int) -> Iterator[Reviewed]:
    presets: list[Rules] = [
        r for r in PRESETS.values() if r.min_players <= players <= r.max_players
    ]
    for number in deals:
        rng, rules = Random(f"{seed} {level} {number}"), presets[number % len(presets)]
        ranking = rng.sample(range(players), players) if number // len(presets) % 2 else None
        deal, seat = Deal.shuffled(rules, players, rng, ranking), rng.randrange(players)
        bots = [make_bot(level if at == seat else "club", number) for at in range(players)]
        place = advised = place_after(deal, bots, seat)
        started = process_time()
        judged = decisions(deal, [at for at, move in enumerate(deal.moves) if move[0] == seat])
        # Not the expert's own seed, which would judge it in the worlds that it chose by.
        found = mistakes(judged, rng.getrandbits(32), LOADER.runner())
        seconds = process_time() - started
        if found and level == "beginner":
            again = replay(rules, deal.dealt, ranking, deal.moves[: found[0].sequence])
            again.apply(seat, found[0].better)
            advised = place_after(again, bots, seat)
        yield Reviewed(len(judged), found, seconds, place, advised)


def report(level: str, reviews: list[Reviewed]) -> None:
    deals, judged = len(reviews), sum(one.decisions for one in reviews)
    flagged, seconds = sum(len(one.found) for one in reviews), [one.seconds for one in reviews]
    most = betaincinv(flagged + 1, judged - flagged, 0.95)
    print(f"{level}: {flagged} of {judged} decisions flagged in {deals} deals")
    print(f"  {flagged / judged:.2%}, and under {most:.2%} with 95% confidence")
    print(f"  CPU seconds: median {median(seconds):.2f}, most {max(seconds):.2f}")
    if level == "beginner":
        gains = [one.place - one.advised_place for one in reviews]
        margin = stdtrit(deals - 1, 0.975) * stdev(gains) / sqrt(deals)
        before = fmean(one.place for one in reviews)
        promised = fmean(one.found[0].cost if one.found else 0 for one in reviews)
        print(f"  mean place {before:.2f}, and {before - fmean(gains):.2f} with one move changed")
        print(f"  gain {fmean(gains):.2f} ± {margin:.2f} (95%), where it promised {promised:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=("expert", "beginner"), action="append")
    parser.add_argument("--deals", type=int, default=70)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("The kernel is", "compiled." if LOADER.wait_until_compiled() else "uncompiled.")
    for level in options.level or ("expert", "beginner"):
        report(level, list(reviewed(level, range(options.deals), options.players, options.seed)))


if __name__ == "__main__":
    main()
