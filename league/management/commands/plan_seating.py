"""Prints a seating plan for numbered players."""

import json
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import CommandError

from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from league.calc.seating.problem import MOST_PEOPLE, MOST_ROUNDS, Plan, repeats
from league.management.base import LeagueCommand

LIMITS = {
    "players": (FEWEST_PLAYERS, MOST_PEOPLE),
    "rounds": (1, MOST_ROUNDS),
    "table_size": (FEWEST_PLAYERS, MOST_PLAYERS),
}


def as_table(plan: Plan) -> str:
    width = len(str(sum(map(len, plan[0]))))
    lines = []
    for number, tables in enumerate(plan, 1):
        lines.append(f"Round {number}")
        for place, table in enumerate(tables, 1):
            players = " ".join(f"{player:>{width}}" for player in table)
            lines.append(f"  Table {place:>{len(str(len(tables)))}}:  {players}")
    return "\n".join([*lines, f"Repeated pairings: {repeats(plan)}"])


class Command(LeagueCommand):
    help = "Plan rounds in which players meet as many others as they can."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        ranges = {name: f"{low} to {high}" for name, (low, high) in LIMITS.items()}
        add = parser.add_argument
        add("--players", type=int, required=True, metavar="N", help=ranges["players"])
        add("--rounds", type=int, required=True, metavar="R", help=ranges["rounds"])
        add("--table-size", type=int, default=4, help=f"{ranges['table_size']}; default: 4")
        add("--seed", type=int, metavar="S", help="the same seed gives the same plan")
        add("--format", choices=["table", "json"], default="table", help="default: table")

    def handle(self, *args: Any, **options: Any) -> None:
        for name, (low, high) in LIMITS.items():
            if not low <= options[name] <= high:
                flag = name.replace("_", "-")
                raise CommandError(f"--{flag} must be from {low} to {high}, not {options[name]}.")
        # Imported here, since it brings NumPy and `peckingorder --help` loads every command.
        from league.calc.seating.mixed import plan_numbered

        rng = Random(options["seed"])
        plan = plan_numbered(options["players"], options["rounds"], options["table_size"], rng)
        self.stdout.write(json.dumps(plan) if options["format"] == "json" else as_table(plan))
