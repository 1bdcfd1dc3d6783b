"""Runs Locust on the plan that comes on standard input, and prints what it measured.

It is a process of its own, since Locust patches the standard library for gevent.
"""

from locust.env import Environment  # isort: skip

import json
import os
import re
import resource
import sys
from collections import Counter
from contextlib import suppress
from random import Random

import django
import gevent
import psutil
from locust.stats import StatsEntry

from benchmarks.load.people import DELAY, RESULT_DELAY, ROLES, SOCKET

# For the 95th percentile.
REQUEST_TARGET_MS, RESULT_TARGET_MS = 200, 2000
# Lets the last to arrive open their sockets.
SETTLING_SECONDS = 3


def cpu_seconds(pids: list[int]) -> float:
    """Of these processes and their children, living or not."""
    total = 0.0
    for parent in map(psutil.Process, pids):
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return total


def print_row(entry: StatsEntry) -> None:
    times = (entry.get_response_time_percentile(share) for share in (0.5, 0.95, 1))
    figures = "".join(
        f"{figure:8,.0f}" for figure in (entry.num_requests, entry.num_failures, *times)
    )
    print(f"{entry.name:46}{figures}")


def report(environment: Environment, errors_on_arrival: int) -> bool:
    """Returns whether the targets held."""
    stats, pages = environment.stats, StatsEntry(environment.stats, "All requests", "")
    print(f"{'Times in milliseconds':46}   count  errors  median    95th longest")
    for _, entry in sorted(stats.entries.items()):
        if entry.num_requests:
            print_row(entry)
        if entry.method not in (DELAY, SOCKET):
            pages.extend(entry)
    print_row(pages)
    causes: Counter[str] = Counter()
    for error in stats.errors.values():
        causes[re.sub(r"http://\S+", "", str(error.error))[:100]] += error.occurrences
    for cause, count in causes.most_common():
        print(f"{count} times: {cause}")
    faults = environment.runner.exceptions.values()
    for fault in faults:
        print(f"{fault['count']} times: {fault['msg']}")
    print(f"Errors while people arrived: {errors_on_arrival}")
    has_errors = errors_on_arrival or stats.total.num_failures or faults
    slow_request, slow_result = (
        entry.get_response_time_percentile(0.95)
        for entry in (pages, stats.get(RESULT_DELAY, DELAY))
    )
    targets = {
        "No errors": not has_errors,
        f"95% of requests within {REQUEST_TARGET_MS} ms": 0 < slow_request <= REQUEST_TARGET_MS,
        f"95% of results shown within {RESULT_TARGET_MS} ms": 0 < slow_result <= RESULT_TARGET_MS,
    }
    for target, is_met in targets.items():
        print(f"{target}: {'yes' if is_met else 'NO'}")
    return all(targets.values())


def main() -> None:
    django.setup()
    plan = json.load(sys.stdin)
    people, seconds = plan["people"], plan["seconds"]
    # Each person holds up to two connections.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for role in ROLES:
        role.waiting = [person for person in people if person["role"] == role.__name__]
    roles = [role for role in ROLES if role.waiting]
    environment = Environment(user_classes=roles, host=plan["site"])
    runner = environment.create_local_runner()
    for role in roles:
        role.host = plan["site"]
    arrivals = [role.__name__ for role in roles for _ in role.waiting]
    for role in Random(1).sample(arrivals, len(arrivals)):
        runner.spawn_users({role: 1})
        gevent.sleep(plan["arrival_seconds"] / len(arrivals))
    gevent.sleep(SETTLING_SECONDS)

    errors_on_arrival = environment.stats.total.num_failures
    environment.stats.clear_all()
    parts = plan["processes"] | {"Locust": [os.getpid()]}
    before = {name: cpu_seconds(pids) for name, pids in parts.items()}
    psutil.cpu_percent()
    gevent.sleep(seconds)

    held = report(environment, errors_on_arrival)
    spent = (f"{name} {cpu_seconds(pids) - before[name]:.1f}" for name, pids in parts.items())
    print(f"CPU seconds in {seconds} s: {', '.join(spent)}")
    busy, load = psutil.cpu_percent(), os.getloadavg()[0]
    print(f"The machine's {os.cpu_count()} cores were {busy:.0f}% busy, at a load of {load:.1f}.")
    sys.exit(not held)


if __name__ == "__main__":
    main()
