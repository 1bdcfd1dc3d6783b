"""Runs a tournament of 200 by the control page's next step alone, and times every tap.

Run as `python -m benchmarks.tournament`. It works on SQLite, in a folder that it throws away.
"""

import re
from collections import defaultdict
from datetime import date
from random import Random
from time import process_time
from typing import Any

from benchmarks.public_pages import scratch_site

PLAYERS = 200
NEXT_BUTTON = re.compile(r'id="next-step".*?class="gold"[^>]*formaction="([^"]+)"', re.DOTALL)


class Phone:
    """The organizer's browser. It keeps the milliseconds of CPU that each kind of request took."""

    def __init__(self) -> None:
        from django.test import Client

        from league.models import User

        self.client = Client(SERVER_NAME="localhost")
        self.client.force_login(User.objects.create_superuser("organizer"))
        self.spent: dict[str, list[float]] = defaultdict(list)

    def request(self, method: str, url: str, data: dict[str, Any] | None = None) -> Any:
        started = process_time()
        response = getattr(self.client, method)(url, data)
        name = response.resolver_match.url_name
        self.spent[f"{method} {name}"].append(1000 * (process_time() - started))
        assert response.status_code < 400
        return response


def play_round(night_id: int, rng: Random) -> None:
    """The tables' own phones do this."""
    from league.deals.services.recording import record_deal
    from league.models import Table
    from league.seating.selectors.tables import next_deal

    for table in Table.objects.filter(round__night=night_id, round__status="playing"):
        players = [player.pk for player in next_deal(table).players]
        for _ in range(table.deal_limit or 0):
            record_deal(table, rng.sample(players, len(players)), None, actor=None)


def run_tournament(phone: Phone) -> None:
    from django.urls import reverse

    from league.nights.services import walk_ins
    from league.seasons.services import leagues
    from league.tournaments.services import set_up

    league = leagues.create_league("Large", actor=None)
    night = set_up.create_tournament(league, "Open", date(2026, 5, 2), actor=None)
    walk_ins.check_in_by_name(night, [f"Player {n}" for n in range(PLAYERS)], actor=None)
    control_page, rng = reverse("night-run", args=[league.slug, night.pk]), Random(1)

    def url(name: str) -> str:
        return reverse(f"tournament-{name}", args=[league.slug, night.season.slug])

    fields = {"qualifying_rounds": 4, "cut": 64, "going_on": 2, "table_size": 4}
    phone.request("post", url("format"), fields | {"qualifying_deals": 4, "knockout_deals": 6})
    while night.season.closed_at is None:
        page = phone.request("get", control_page).text
        if "Decide the tie" in page:
            key, *_ = re.findall(
                r'name="tie" value="([^"]+)"', phone.request("get", url("qualifiers")).text
            )
            _, places, *tied = key.split("-")
            phone.request("post", url("rule"), {"tie": key, "ahead": tied[: int(places)]})
        elif button := NEXT_BUTTON.search(page):
            phone.request("post", button[1])
        else:
            play_round(night.pk, rng)
            phone.request("get", url("bracket"))
        night.season.refresh_from_db()
    phone.request("get", url("bracket"))


def main() -> None:
    with scratch_site():
        run_tournament(phone := Phone())
    print(f"{'request':28}{'times':>6}{'slowest, ms of CPU':>20}")
    for name, spent in phone.spent.items():
        print(f"{name:28}{len(spent):6}{max(spent):20.0f}")


if __name__ == "__main__":
    main()
