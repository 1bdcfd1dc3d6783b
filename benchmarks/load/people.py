"""Locust users who send what our pages' scripts send, at a human pace."""

import json
import re
from collections import defaultdict
from contextlib import closing
from functools import lru_cache, partial
from random import choice, expovariate, random, sample, uniform
from time import monotonic
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

import gevent
from django.db import connection
from gevent.event import Event
from locust import FastHttpUser, task
from websocket import WebSocket, create_connection

from benchmarks.load.live_page import LivePage

# Mean seconds.
BETWEEN_DEALS, BETWEEN_RELOADS, THINKING = 120, 180, 4
RESULT_DELAY = "From a saved deal to a watcher's standings"
# A mover whose socket says nothing for so long fetches the table.
PUSH = 1.6
# Kinds of Locust entry that are no HTTP request.
SOCKET, DELAY = "socket", "delay"

# For each club's deals: when the scorer was told that it was saved, and the results' version then.
saved_at: dict[int, list[tuple[float, int]]] = defaultdict(list)
# For each online table's last move: who made it, on which version, and when.
moved_at: dict[str, tuple["Player", int, float]] = {}


def results_version(club: int) -> int:
    from league.models import Season

    with closing(connection):
        return Season.objects.get(league__slug=f"club-{club}").results_version


@lru_cache(maxsize=16)
def results_shown(html: str) -> int:
    return int(re.findall(r'id="standings"[^>]* data-version="(\d+)"', html)[0])


def script_state(html: str, element: str) -> dict[str, Any]:
    return json.loads(re.findall(rf'<script id="{element}"[^>]*>(.*?)</script>', html)[0])


class Person(FastHttpUser):
    abstract = True
    network_timeout = connection_timeout = 60
    waiting: list[dict[str, Any]]
    page_name: str

    def on_start(self) -> None:
        self.me = self.waiting.pop()
        self.cookies = {"sessionid": self.me["session"]} if "session" in self.me else {}
        self.live: LivePage | None = None
        if self.me.get("link"):
            self.send("Private link", self.me["link"])
        self.open_page()

    def on_stop(self) -> None:
        if self.live:
            self.live.close()

    def open_page(self) -> None:
        self.on_stop()
        while not (html := self.send(f"{self.page_name}, opened", self.me["page"])):
            gevent.sleep(THINKING)
        self.show(html)
        address = next(iter(re.findall(r'data-live-url="(.*?)"', html)), self.me["page"])
        self.live = LivePage(
            partial(self.connect, address), self.hear, partial(self.out_of_touch, address)
        )

    def hear(self, message: dict[str, Any]) -> None:
        if "page" in message:
            self.show(message["page"])
        elif message.get("late"):
            self.environment.stats.log_request(DELAY, "A page said that it was catching up", 0, 0)

    def out_of_touch(self, address: str, why: str) -> None:
        self.environment.stats.log_error(SOCKET, "Socket", why)
        self.refresh(address)

    def refresh(self, address: str) -> None:
        if html := self.send(f"{self.page_name}, fetched again", address):
            self.show(html)

    def show(self, html: str) -> None:
        pass

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def send(self, name: str, path: str, fields: dict[str, Any] | None = None) -> str:
        """The answer's text, which is empty after a failure. Locust counts those."""
        headers = {"Cookie": self.cookie_header, "Accept-Encoding": "gzip"}
        if fields is not None:
            headers["X-CSRFToken"] = self.cookies["csrftoken"]
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        method, body = ("GET", None) if fields is None else ("POST", urlencode(fields))
        answer = self.client.request(
            method, path, name=name, data=body, headers=headers, allow_redirects=False
        )
        self.cookies |= {cookie.name: cookie.value for cookie in self.client.cookiejar}
        self.client.cookiejar.clear()
        return answer.text or "" if answer.status_code == 200 else ""

    def connect(self, address: str) -> WebSocket:
        url = f"{self.host.replace('http', 'ws')}/ws/?deflate&{urlencode({'page': address})}"
        with self.environment.events.request.measure(SOCKET, "Socket, opened"):
            return create_connection(
                url,
                cookie=self.cookie_header,
                origin=self.host,
                http_no_proxy=["*"],
                skip_utf8_validation=True,
            )
        raise ConnectionError

    def note_delay(self, name: str, since: float) -> None:
        self.environment.stats.log_request(DELAY, name, 1000 * (monotonic() - since), 0)


class Watcher(Person):
    page_name = "Standings"

    deals_seen: int | None = None

    @task
    def watch(self) -> None:
        gevent.sleep(expovariate(1 / BETWEEN_RELOADS))
        self.open_page()

    def show(self, html: str) -> None:
        """A deal counts as shown by the first page whose standings were computed after it."""
        saved, shown = saved_at[self.me["club"]], results_shown(html)
        self.deals_seen = len(saved) if self.deals_seen is None else self.deals_seen
        while self.deals_seen < len(saved) and saved[self.deals_seen][1] <= shown:
            self.note_delay(RESULT_DELAY, saved[self.deals_seen][0])
            self.deals_seen += 1


class Organizer(Person):
    page_name = "Control page and projector"

    @task
    def watch(self) -> None:
        Event().wait()


class Scorer(Person):
    page_name = "Scoring page"

    def on_start(self) -> None:
        self.playing_for = BETWEEN_DEALS * random()
        super().on_start()

    def show(self, html: str) -> None:
        self.table = script_state(html, "table-state")

    @task
    def record(self) -> None:
        gevent.sleep(self.playing_for)
        self.playing_for = BETWEEN_DEALS * uniform(0.5, 1.5)
        ids = [str(player["id"]) for player in self.table["players"]]
        entry = {name: self.table[name] for name in ("number", "link")}
        entry |= {"key": uuid4().hex, "order": ",".join(sample(ids, len(ids))), "undone": "false"}
        entry |= {
            "next_number": entry["number"],
            "last_deal": self.table["lastDeal"] or "",
            "age": 0,
        }
        if answer := self.send("Saving a deal", self.table["url"], entry):
            assert json.loads(answer)["settled"], answer
            saved_at[self.me["club"]].append((monotonic(), results_version(self.me["club"])))


class Player(Person):
    page_name = "Online table"

    def on_start(self) -> None:
        self.my_turn, self.state = Event(), {"version": -1}
        super().on_start()

    def show(self, html: str) -> None:
        state = script_state(html, "state")
        if state["version"] <= self.state["version"]:
            return
        moved = moved_at.get(self.me["page"])
        if moved and moved[0] is not self and self.state["version"] == moved[1] < state["version"]:
            self.note_delay("From a move to another seat", moved[2])
        self.state = state
        (self.my_turn.set if state["turn"] else self.my_turn.clear)()

    @task
    def play(self) -> None:
        self.my_turn.wait()
        gevent.sleep(THINKING * uniform(0.25, 1.75))
        state, page = self.state, self.me["page"]
        if turn := state["turn"]:
            move = f"{turn['kind']} {choice(list(turn['moves']))}" if turn["moves"] else "pass"
            fields = {"game_id": state["game"], "sequence": state["sequence"], "move": move}
            moved_at[page] = self, state["version"], monotonic()
            self.my_turn.clear()
            self.send("A move", f"{page}move/", fields)
            gevent.spawn_later(PUSH, self.catch_up, state["version"], monotonic())

    def catch_up(self, version: int, answered_at: float) -> None:
        if self.state["version"] == version and self.live and self.live.heard_at < answered_at:
            self.refresh(f"{self.me['page']}parts/")


ROLES = (Watcher, Organizer, Scorer, Player)
