"""Times a move's way to the other seats, and the site while tables of bots run flat out.

Run as `python -m benchmarks.online_play`. The figures are wall time, so keep the machine quiet.
"""

import json
import re
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import TYPE_CHECKING

from django.urls import reverse
from websockets.sync.client import ClientConnection

from benchmarks.live_site import Phone, live_site
from engine.bots import make_bot

if TYPE_CHECKING:
    from games.models import Room
    from league.models import Night, Table

BOT_TABLES = 20
PEOPLE = 20
# Between one timed request and the next.
REST_SECONDS = 0.05


class OnlineTable:
    """A table with a phone at each person's seat, and club bots to make it four."""

    def __init__(self, site: str, table: "Table") -> None:
        from games.services import running, tables

        self.room = tables.add_bots(table, "club", 4, actor=None)
        self.phones = {}
        for seat in self.room.seats.filter(bot_level=""):
            assert seat.player
            phone = self.phones[seat.pk] = Phone(site)
            phone.get(reverse("player-link", args=[seat.player.token]))
            phone.get(self.url("room"))
            phone.post(self.url("room-sit"))
        running.set_clock(self.room, None, actor=None)
        running.start(self.room, actor=None)

    def url(self, name: str) -> str:
        return reverse(name, args=[self.room.pk])

    def next_move(self) -> tuple[Phone, dict[str, object]]:
        """Waits for a person's turn, and returns their phone and what it would post."""
        from games.selectors.positions import position
        from games.selectors.rooms import running_game

        while True:
            sleep(REST_SECONDS)
            game = running_game(self.room)
            if game and (phone := self.phones.get(game.seat_ids[game.turn])):
                move = make_bot("beginner").choose(position(game).view(game.turn))
                return phone, {"game_id": game.pk, "sequence": game.sequence, "move": move}

    def time_moves(self, samples: int) -> list[float]:
        """From posting a move until the last of the other seats has been sent the new table."""
        times = []
        with ThreadPoolExecutor(len(self.phones)) as pool, ExitStack() as listening:
            sockets = {
                phone: listening.enter_context(phone.listen(self.url("room-parts")))
                for phone in self.phones.values()
            }
            for _ in range(samples):
                mover, fields = self.next_move()
                self.room.refresh_from_db(fields=["version"])
                others = [phone for phone in sockets if phone is not mover]
                shown = [pool.submit(self._hear, sockets[phone]) for phone in others]
                started = perf_counter()
                mover.post(self.url("room-move"), **fields)
                times.append(max(future.result() for future in shown) - started)
        return times

    def _hear(self, socket: ClientConnection) -> float:
        while True:
            page = json.loads(socket.recv(timeout=60)).get("page", "")
            if any(int(n) > self.room.version for n in re.findall(r'"version": (\d+)', page)):
                return perf_counter()

    def time_bots(self, samples: int) -> list[float]:
        """From the move before a bot's to the bot's own, with the pause for people taken out."""
        from games.models import Move

        moves = Move.objects.filter(game__room=self.room).order_by("pk")
        earlier = moves.count()
        while True:
            phone, fields = self.next_move()
            times = [
                (move.made_at - before.made_at).total_seconds()
                for before, move in pairwise(moves[earlier:])
                if move.by == Move.By.BOT and move.game_id == before.game_id
            ]
            if len(times) >= samples:
                return times
            phone.post(self.url("room-move"), **fields)


def club_night() -> "Night":
    """An invented night: a table of four, somebody alone, and the rest with a deal recorded."""
    from django.utils import timezone

    from league.deals.services import recording
    from league.players.services import roster
    from league.seasons.services import leagues, seasons
    from league.seating.services import rounds

    league = leagues.create_league("Club", is_public=True, actor=None)
    season = seasons.create_season(league, "Winter", actor=None)
    night = season.nights.create(date=timezone.localdate(), deals_per_round=1000)
    names = [f"Player {number}" for number in range(PEOPLE)]
    ids = [player.pk for player in roster.add_players(league, names, actor=None).players]
    real = [ids[start : start + 5] for start in range(5, PEOPLE, 5)]
    draft = rounds.seat_round(night, actor=None, tables=[ids[:4], ids[4:5], *real])
    draft.tables.filter(number=2).update(is_online=True)
    rounds.start_round(night, actor=None)
    for table, order in zip(draft.tables.filter(number__gt=2), real, strict=True):
        recording.record_deal(table, order, None, actor=None)
    return night


def start_bot_tables(night: "Night") -> list["Room"]:
    """Returns once each has played a deal."""
    from games.services import running, tables
    from league.seating.services.rounds import add_table

    rooms = []
    for _ in range(BOT_TABLES):
        rooms.append(tables.add_bots(add_table(night.rounds.get(), actor=None), "club", actor=None))
        sleep(REST_SECONDS)  # Writing without a break would shut the server out of SQLite.
    for room in rooms:
        running.start(room, actor=None)
        sleep(REST_SECONDS)
    while not all(room.games.exclude(deal=None).exists() for room in rooms):
        sleep(0.5)
    return rooms


def time_page(phone: Phone, path: str, samples: int) -> list[float]:
    times = []
    for _ in range(samples):
        sleep(REST_SECONDS)
        started = perf_counter()
        phone.get(path)
        times.append(perf_counter() - started)
    return times


def report(what: str, times: list[float]) -> None:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what:48}{1000 * median(times):7.0f}{1000 * slow:7.0f}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=100, help="for each figure")
    samples = parser.parse_args().samples
    with live_site(PECKINGORDER_GAME_PACE="0") as site:
        from league.models import Deal

        night = club_night()
        four, one = (OnlineTable(site, table) for table in night.rounds.get().tables.all()[:2])
        reader, standings = Phone(site), night.season.get_absolute_url()
        print(f"{'Milliseconds':48} median   95th")
        report("A move reaches the other three seats", four.time_moves(samples))
        report("Standings page", time_page(reader, standings, samples))
        report("A bot answers a person", one.time_bots(samples))

        bot_deals = Deal.objects.filter(table__room__in=start_bot_tables(night))
        before, started = bot_deals.count(), perf_counter()
        report(
            f"Standings page, beside {BOT_TABLES} bot tables", time_page(reader, standings, samples)
        )
        report(f"A bot answers a person, beside {BOT_TABLES} bot tables", one.time_bots(samples))
        rate = (bot_deals.count() - before) / (perf_counter() - started)
        print(f"The bot tables played {rate:.1f} deals a second in all.")
        print(f"A bot that queued behind them would wait {1000 * BOT_TABLES / rate:.0f} ms.")


if __name__ == "__main__":
    main()
