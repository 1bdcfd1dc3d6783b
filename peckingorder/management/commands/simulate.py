"""Plays bots against each other and prints how they did."""

from argparse import ArgumentParser
from collections.abc import Sequence
from random import randrange
from typing import Any

from django.core.management import CommandError
from tqdm import tqdm

from engine import Rules
from engine.bots.compiling import LOADER, cache_folder
from engine.bots.levels import LEVELS
from engine.dealing import check_players
from engine.roles import Role
from engine.rules import PRESETS
from league.calc.simulation import Order, finish_orders, mean_place, role_changes
from league.management.base import LeagueCommand
from league.management.printing import aligned

MOST_DEALS = 1_000_000
UNCOMPILED = "The expert's search cannot be compiled here, so it played weaker."
STILL_COMPILING = (
    "The expert played weaker while its search was being compiled, so this seed will not repeat "
    "this run. Compiling happens once, and takes about a minute."
)


def places_table(orders: Sequence[Order], levels: Sequence[str]) -> str:
    lines = [("Seat", "Bot", "Mean place", "95% interval")]
    for seat, level in enumerate(levels):
        mean, interval = mean_place(orders, seat)
        within = "{:.2f} to {:.2f}".format(*interval) if interval else "too few deals"
        lines.append((str(seat), level, f"{mean:.2f}", within))
    return aligned(lines, words=[0, 1])


def roles_table(orders: Sequence[Order]) -> str:
    changes = role_changes(orders)
    if not changes:
        return "Roles carry over from the second deal on."
    held = {before for before, _ in changes}
    titles = {role: role.replace("_", "-").title() for role in Role if role in held}
    lines = [("Began as \\ ended as", *titles.values())]
    for before, title in titles.items():
        counts = [changes[before, after] for after in titles]
        lines.append((title, *(f"{count / sum(counts):.1%}" for count in counts)))
    return aligned(lines, words=[0])


class Command(LeagueCommand):
    help = "Play bots against each other."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rules", choices=PRESETS, default="classic", help="default: classic")
        parser.add_argument(
            "--bots",
            required=True,
            metavar="LEVEL,LEVEL,...",
            help=f"one for each seat, from: {', '.join(LEVELS)}",
        )
        parser.add_argument("--deals", type=int, default=100, metavar="N", help="default: 100")
        parser.add_argument("--seed", type=int, metavar="S", help="the same seed repeats a run")

    def handle(self, *args: Any, **options: Any) -> None:
        rules, deals = Rules.preset(options["rules"]), options["deals"]
        levels = [level.strip() for level in options["bots"].split(",")]
        seed = randrange(1_000_000) if options["seed"] is None else options["seed"]
        for level in levels:
            if level not in LEVELS:
                raise CommandError(f"There is no bot {level!r}: choose from {', '.join(LEVELS)}.")
        try:
            check_players(rules, len(levels))
        except ValueError as error:
            raise CommandError(f"--bots names one bot for each seat. {error}") from error
        if not 1 <= deals <= MOST_DEALS:
            raise CommandError(f"--deals must be from 1 to {MOST_DEALS:,}.")

        weak_before = LOADER.uncompiled_searches
        played = finish_orders(rules, levels, deals, seed)
        orders = list(tqdm(played, total=deals, unit="deal", mininterval=0.5))
        self.stdout.write(f"Rules: {options['rules']}. Deals: {deals}. Seed: {seed}.")
        self.stdout.write(f"\n{places_table(orders, levels)}\n\n{roles_table(orders)}")
        if LOADER.uncompiled_searches > weak_before:
            self.stderr.write(UNCOMPILED if cache_folder() is None else STILL_COMPILING)
