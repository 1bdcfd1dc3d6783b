"""Keeps a club playing while faults strike, and waits after each until all of it moves again."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median
from threading import Event
from typing import Any

from django.db import connection

from benchmarks.faults import clients
from benchmarks.faults.club import Club, token_of
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.verdict import find_problems
from games.models import Game, Move, Room
from games.services import running
from league.models import Season
from scripts.processes import PATIENCE_SECONDS, Process

LATEST_KILL_SECONDS = 0.5
LONGEST_DOWN_SECONDS = 2
# One for each web process.
WATCHERS = 2


class Stuck(Exception):
    pass


class Evening:
    def __init__(self, url: str, processes: Iterable[Process]) -> None:
        self.processes = set(processes)
        self.url, self.ledger, self.club = url, Ledger(), Club()
        self.recoveries: dict[str, list[float]] = defaultdict(list)
        self._last_orders, self._abandon = Event(), Event()
        self._threads = ThreadPoolExecutor(16)
        self._clients: list[Future[None]] = []
        self._real_tables: list[int] = []
        self._heard: list[list[str]] = [[] for _ in range(WATCHERS)]

    def run(self, victims: Iterable[tuple[str, Process]], rng: Random) -> list[str]:
        """Returns what went wrong."""
        try:
            self._start_clients()
            self._wait_for_progress("the start")
            for number, (name, process) in enumerate(victims, 1):
                self._keep_tables_going()
                connection.close()
                time.sleep(rng.uniform(0, LATEST_KILL_SECONDS))
                process.kill()
                time.sleep(rng.uniform(0, LONGEST_DOWN_SECONDS))
                process.start()
                seconds = self._wait_for_progress(f"fault {number}, {name}")
                self.recoveries[name].append(seconds)
                print(f"{number}. {name}: all moving {seconds:.1f} s after its start", flush=True)
            self._last_orders.set()
            self._wait("the last fault", self._unfinished)
        except Stuck as stuck:
            return [str(stuck), *self.ledger.surprises]
        return find_problems(self.ledger)

    def close(self) -> None:
        self._last_orders.set()
        self._abandon.set()
        self._threads.shutdown()

    def report(self) -> str:
        retries = Counter(" ".join(retry) for retry in self.ledger.retries)
        return "\n".join(
            [
                *(
                    f"{name}: {len(s)} kills, all moving after {median(s):.1f} s "
                    f"(median), {max(s):.1f} s at most"
                    for name, s in self.recoveries.items()
                ),
                f"Acknowledged: {len(self.ledger.entries)} deals, {len(self.ledger.moves)} moves",
                f"Online: {Room.objects.count()} tables, {Game.objects.count()} deals, "
                f"{Move.objects.count()} moves",
                f"Requests sent again: {dict(sorted(retries.items()))}",
            ]
        )

    def _start(self, client: Callable[..., None], *args: Any) -> None:
        self._clients.append(self._threads.submit(client, *args))

    def _caller(self, token: str = "") -> clients.Caller:
        return clients.Caller(self.url, self.ledger, self._abandon, token)

    def _start_clients(self) -> None:
        slug, stop = self.club.league.slug, self._last_orders
        table, players = self.club.open_real_table()
        send = partial(clients.send_by_api, self._caller(token_of(self.club.organizer)), slug)
        self._keep_score(send, table.pk, players)
        table, players = self.club.open_real_table()
        link = table.night.table_links.get().token
        send = partial(clients.send_by_phone, self._caller(), slug, link)
        self._keep_score(send, table.pk, players)
        for heard in self._heard:
            self._start(clients.watch, self.url, self.club.season.get_absolute_url(), heard, stop)

    def _keep_score(self, send: Callable[..., None], table_id: int, players: list[int]) -> None:
        self._real_tables.append(table_id)
        self._start(clients.keep_score, send, table_id, players, self.ledger, self._last_orders)

    def _keep_tables_going(self) -> None:
        playing = Room.objects.exclude(status=Room.Status.FINISHED)
        if not playing.filter(is_bots_only=True).exists():
            self.club.open_bot_table()
        if not playing.filter(is_bots_only=False).exists():
            room, tokens = self.club.open_online_table()
            people = list(map(self._caller, tokens))
            for person in people:
                person.json("PUT", f"/api/v1/rooms/{room.pk}/seat/")
            running.start(room, actor=None)
            self._start(clients.play_seats, people, room.pk, self.ledger)

    def _progress(self) -> dict[str, int]:
        by_bots = Move.objects.filter(by=Move.By.BOT)
        entries = Counter(entry.table_id for entry in self.ledger.entries[:])
        return {
            **{f"deals at table {n}": entries[n] for n in self._real_tables},
            "people's moves": len(self.ledger.moves),
            "bots among people": by_bots.filter(game__room__is_bots_only=False).count(),
            "bots alone": by_bots.filter(game__room__is_bots_only=True).count(),
            "standings": Season.objects.get().standings_version,
            **{f"page updates on socket {n}": len(heard) for n, heard in enumerate(self._heard)},
        }

    def _wait_for_progress(self, after: str) -> float:
        before = self._progress()

        def at_a_standstill() -> list[str]:
            self._keep_tables_going()
            return [name for name, count in self._progress().items() if count == before[name]]

        return self._wait(after, at_a_standstill)

    def _unfinished(self) -> list[str]:
        pending = {
            "clients": not all(client.done() for client in self._clients),
            "tables": Room.objects.exclude(status=Room.Status.FINISHED).exists(),
            "standings": Season.objects.get().standings_are_behind,
        }
        return [name for name, is_pending in pending.items() if is_pending]

    def _wait(self, after: str, awaited: Callable[[], list[str]]) -> float:
        """Returns the seconds until nothing was awaited."""
        start = time.monotonic()
        while True:
            names = awaited()
            if dead := [process.log.stem for process in self.processes if not process.running]:
                raise Stuck(f"After {after}, these ended by themselves: {', '.join(dead)}.")
            for client in self._clients:
                if client.done() and (error := client.exception()):
                    raise Stuck(f"After {after}, a client failed: {error!r}")
            if not names:
                return time.monotonic() - start
            if time.monotonic() - start > PATIENCE_SECONDS:
                raise Stuck(f"Stuck after {after}: {', '.join(names)}.")
            time.sleep(clients.PAUSE_SECONDS)
