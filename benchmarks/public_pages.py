"""Times the public pages of a very large league against those of the demo club.

Run as `python -m benchmarks.public_pages`. It works on SQLite, in a folder that it throws away.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import TYPE_CHECKING

import django

if TYPE_CHECKING:
    from league.models import Night

PLAYERS, TABLE_SIZE, NIGHTS, DEALS_PER_TABLE = 600, 5, 42, 20
RUNS = 7


def large_league_night(
    nights: int = NIGHTS, people: int = PLAYERS, deals_each: int = DEALS_PER_TABLE
) -> "Night":
    """The last night of one invented season, at which everybody plays every night."""
    from django.db import transaction

    from engine.roles import role_for
    from league.live.changes import results_changed
    from league.models import Deal, DealResult, Table
    from league.players.services import roster
    from league.ratings.services import refresh_ratings
    from league.seasons.services import leagues, seasons
    from league.standings.services import refresh_standings

    rng = Random(1)
    league = leagues.create_league("Large", actor=None)
    season = seasons.create_season(league, "Long", actor=None)
    names = [f"Player {number}" for number in range(people)]
    ids = [player.pk for player in roster.add_players(league, names, actor=None).players]
    for week in range(nights):
        with transaction.atomic():
            day = date(2025, 1, 2) + timedelta(weeks=week)
            night = season.nights.create(date=day, status="closed")
            round_ = night.rounds.create(number=1, status="closed")
            rng.shuffle(ids)
            for number, start in enumerate(range(0, people, TABLE_SIZE), 1):
                table = Table.objects.create(round=round_, number=number)
                deals = (Deal(table=table, number=n + 1) for n in range(deals_each))
                seated = ids[start : start + TABLE_SIZE]
                orders = [rng.sample(seated, TABLE_SIZE) for _ in range(deals_each)]
                played = zip(Deal.objects.bulk_create(deals), orders, [None, *orders], strict=False)
                DealResult.objects.bulk_create(
                    DealResult(
                        deal=deal,
                        player_id=pk,
                        place=n,
                        role=role_for(n, TABLE_SIZE),
                        starting_place=ranking and ranking.index(pk) + 1,
                    )
                    for deal, order, ranking in played
                    for n, pk in enumerate(order, 1)
                )
    results_changed(season)
    refresh_standings(season.pk)
    refresh_ratings(league.pk)
    return night


def time_pages(night: "Night", *only: str) -> dict[str, float]:
    """Median milliseconds of CPU for each page."""
    from django.test import Client
    from django.urls import reverse

    league = night.season.league
    player = league.players.all()[0]
    urls = {
        "league": league.get_absolute_url(),
        "season": night.season.get_absolute_url(),
        "night": night.get_absolute_url(),
        "past": reverse("night-standings", args=[league.slug, night.pk]),
        "why": reverse("season-why", args=[league.slug, night.season.slug]),
        "score": reverse("season-score", args=[league.slug, night.season.slug, player.pk]),
        "recap": reverse("night-recap", args=[league.slug, night.pk]),
        "player": player.get_absolute_url(),
        "duel": reverse("head-to-head", args=[league.slug, player.pk]),
        "ratings": reverse("league-ratings", args=[league.slug]),
        "records": reverse("league-records", args=[league.slug]),
        "api": reverse("api-standings", args=[league.slug, night.season.slug]),
    }
    urls = {name: urls[name] for name in only or urls}
    client = Client(SERVER_NAME="localhost")

    def once(url: str) -> float:
        started = process_time()
        assert client.get(url).status_code == 200
        return 1000 * (process_time() - started)

    return {name: median(once(url) for _ in range(RUNS)) for name, url in urls.items()}


@contextmanager
def scratch_site() -> Iterator[None]:
    """Django on an empty SQLite database, in a folder that is thrown away."""
    with TemporaryDirectory() as home:
        os.environ.update(PECKINGORDER_HOME=home, DJANGO_SETTINGS_MODULE="peckingorder.settings")
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        django.setup()
        from league.management.database import prepare_database

        prepare_database(print)
        yield


def main() -> None:
    with scratch_site():
        from league.demo.services import add_demo
        from league.models import Deal, Night

        add_demo()
        small = time_pages(Night.objects.get(status=Night.Status.OPEN))
        demo_deals = Deal.objects.count()
        large = time_pages(large_league_night())
        print(f"{Deal.objects.count() - demo_deals:,} deals against {demo_deals}, in ms of CPU")
        for name, spent in large.items():
            print(f"{name:8}{spent:6.0f}{small[name]:6.0f}{spent / small[name]:6.1f} times")


if __name__ == "__main__":
    main()
