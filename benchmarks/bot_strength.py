"""The mean place of one bot among bots of another level, and what its moves cost.

Each shuffle is played once from every seat. With `--exchange`, that takes it through every role.
With `--rivals-from`, the rivals are those of another checkout, such as an earlier release.
"""

import argparse
import sys
from collections.abc import Iterator
from importlib import import_module
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time
from types import ModuleType

from scipy.special import stdtrit

from engine import Deal, Rules
from engine.bots import make_bot
from engine.bots.compiling import LOADER
from engine.bots.levels import LEVELS, Bot
from engine.bots.turns import next_move
from engine.moves import Move, parse_move
from engine.rules import PRESETS
from engine.view import View

MATCHES = ["club:beginner", "expert:beginner", "expert:club"]
# Shuffles, by the level measured, for a run of about a minute.
SHUFFLES = {"beginner": 200, "club": 200, "expert": 4}


def other_engine(checkout: Path) -> ModuleType:
    """Its `engine` package with the bots, imported beside ours under the same name."""

    def unload() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if name.partition(".")[0] == "engine"]
        return {name: sys.modules.pop(name) for name in names}

    ours = unload()
    sys.path.insert(0, str(checkout))
    try:
        import_module("engine.bots")
        return unload()["engine"]
    finally:
        sys.path.remove(str(checkout))
        sys.modules.update(ours)


class Visitor:
    """A bot of another engine, which follows our deal in one of its own. It never jumps."""

    def __init__(self, engine: ModuleType, level: str, seed: int, deal: Deal) -> None:
        known = engine.Rules.preset("classic").as_dict()
        rules = engine.Rules(**{name: getattr(deal.rules, name) for name in known})
        self._bot, self._deal = engine.bots.make_bot(level, seed), deal
        self._twin = engine.Deal(rules, deal.dealt, deal.ranking)

    def choose(self, view: View) -> Move:
        for seat, move in self._deal.moves[len(self._twin.moves) :]:
            self._twin.apply(seat, move)
        return parse_move(str(self._bot.choose(self._twin.view(view.seat))))

    def jump(self, view: View) -> None:
        return None


class Timed:
    """Adds the CPU time of each of the bot's turns to `costs`."""

    def __init__(self, bot: Bot, costs: list[float]) -> None:
        self._bot, self._costs, self.jump = bot, costs, bot.jump

    def choose(self, view: View) -> Move:
        began = process_time()
        move = self._bot.choose(view)
        self._costs.append(process_time() - began)
        return move


def places(
    start: Deal,
    level: str,
    rivals: str,
    seed: int,
    costs: list[float],
    engine: ModuleType | None = None,
) -> Iterator[int]:
    """Where the bot finishes from each seat. The rivals are this other engine's, if it is given."""
    seats = range(len(start.dealt))
    for seat in seats:
        deal = start.copy()
        rival = Visitor(engine, rivals, seed, deal) if engine else make_bot(rivals, seed)
        bots = [Timed(make_bot(level, seed), costs) if at == seat else rival for at in seats]
        while (place := deal.view(None).places[seat]) is None:
            deal.apply(*next_move(deal, bots))
        yield place


def measure(
    edition: str, match: str, options: argparse.Namespace, engine: ModuleType | None
) -> str:
    level, rivals = match.split(":")
    players = options.players
    seats = {"min_players": 3, "max_players": 6} if edition == "poker" else {}
    rules = Rules.preset(edition, **seats)
    ranking = range(players) if options.exchange else None
    rng, means = Random(f"strength {options.seed}"), []
    costs: list[float] = []
    for shuffle in range(options.shuffles or SHUFFLES[level]):
        start = Deal.shuffled(rules, players, rng, ranking)
        means.append(fmean(places(start, level, rivals, shuffle, costs, engine)))
    # The deals of one shuffle are not independent, so the spread is taken between shuffles.
    margin = stdtrit(len(means) - 1, 0.975) * stdev(means) / sqrt(len(means))
    return (
        f"{edition:<9}{level:<10}{rivals:<10}{len(means) * players:>6}"
        f"{fmean(means):>8.2f} ± {margin:.2f}{fmean(costs) * 1000:>10.2f}{max(costs) * 1000:>10.1f}"
    )


def main() -> None:
    matches = [f"{level}:{rivals}" for level in LEVELS for rivals in LEVELS]
    editions = ["classic", "poker"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--match", nargs="+", choices=matches, default=MATCHES, metavar="BOT:RIVALS"
    )
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=editions)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--exchange", action="store_true")
    parser.add_argument("--shuffles", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rivals-from", type=Path, metavar="CHECKOUT")
    options = parser.parse_args()
    if options.shuffles is not None and options.shuffles < 2:
        parser.error("An interval needs at least 2 shuffles.")
    if not 3 <= options.players <= (6 if "poker" in options.rules else 18):
        parser.error("The poker edition is for 3 to 6 players, and the others for 3 to 18.")
    engine = None
    if options.rivals_from:
        if not (options.rivals_from / "engine" / "bots").is_dir():
            parser.error(f"There are no bots in {options.rivals_from}.")
        if not {*options.rules} <= {*editions}:
            parser.error("Rivals from another checkout play classic and poker only.")
        engine = other_engine(options.rivals_from)
    if "expert" in " ".join(options.match) and not LOADER.wait_until_compiled():
        print("The expert's kernel is uncompiled here, so it has the smaller budget.")
    print(f"{options.players} players, so an even match is {(options.players + 1) / 2}")
    print("Edition  Bot       Rivals     Deals   Place (95%)   Mean ms  Worst ms")
    for edition in options.rules:
        for match in options.match:
            print(measure(edition, match, options, engine), flush=True)


if __name__ == "__main__":
    main()
