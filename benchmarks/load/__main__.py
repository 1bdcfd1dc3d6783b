"""Holds a busy evening on loopback, and fails unless the site is quick and makes no error.

Run as `python -m benchmarks.load`. The times are wall time, so keep the machine quiet.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager

import django
import psutil

from benchmarks.live_site import live_site
from scripts.stack import Stack

# The address, and the ids of the processes of each part.
Site = tuple[str, dict[str, list[int]]]


@contextmanager
def embedded() -> Iterator[Site]:
    with live_site() as url:
        yield url, {"serve": [child.pid for child in psutil.Process().children()]}


@contextmanager
def full_stack(webs: int) -> Iterator[Site]:
    with Stack(webs) as stack:
        os.environ.update(stack.installation.env)
        django.setup()
        parts = {
            "web": stack.webs,
            "Celery": [*stack.workers, stack.beat],
            "PostgreSQL": [stack.postgres],
            "Redis": [stack.redis],
            "nginx": [stack.nginx],
        }
        yield stack.url, {name: [one.child.pid for one in part] for name, part in parts.items()}


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--stack", action="store_true", help="the full stack, not one `serve`")
    for name, default, meaning in (
        ("--webs", 2, "web processes of the full stack"),
        ("--clubs", 1, "leagues, each with all of the following"),
        ("--watchers", 1000, "people who watch the standings"),
        ("--real-tables", 50, "tables that record their deals"),
        ("--online-tables", 100, "tables of four that play in the browser"),
        ("--arrival-seconds", 120, "how long people take to arrive"),
        ("--seconds", 60, "how long to measure after that"),
    ):
        parser.add_argument(name, type=int, default=default, help=f"{meaning} (default: {default})")
    options = parser.parse_args()
    with full_stack(options.webs) if options.stack else embedded() as (url, processes):
        from benchmarks.load.evening import club_evening

        size = options.watchers, options.real_tables, options.online_tables
        people = [person for club in range(options.clubs) for person in club_evening(club, *size)]
        print(f"{len(people):,} people are arriving.", flush=True)
        plan = vars(options) | {"site": url, "processes": processes, "people": people}
        command = [sys.executable, "-m", "benchmarks.load.crowd"]
        sys.exit(subprocess.run(command, input=json.dumps(plan), text=True, check=False).returncode)


if __name__ == "__main__":
    main()
