"""Times standings, ratings and their pages, database included, at 10,000 and 100,000 deals.

Then it times what follows one deal on a crowded evening; `--evening` does only that.
Run as `python -m benchmarks.standings`. It works on SQLite, in a folder that it throws away.
"""

import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time

from benchmarks.public_pages import NIGHTS, PLAYERS, large_league_night, scratch_site, time_pages

FEW_NIGHTS = 4
EVENING_PLAYERS, EVENING_NIGHTS, EVENING_DEALS = 650, 9, 10
DEALS_TIMED = 15
# What ten times the deals may do to the time of a page.
MOST_PAGE_GROWTH = 4


def timed(work: Callable[[], object], name: str) -> dict[str, float]:
    cpu, clock = process_time(), perf_counter()
    work()
    return {
        f"{name}, ms of CPU": 1000 * (process_time() - cpu),
        f"{name}, ms by clock": 1000 * (perf_counter() - clock),
    }


def traced(work: Callable[[], object], name: str) -> dict[str, float]:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {f"{name}, peak kB": peak / 1000}


def measure(nights: int) -> dict[str, float]:
    from league.models import Deal, Season
    from league.ratings.services import refresh_ratings
    from league.seasons.services.seasons import update_season
    from league.standings.services import refresh_standings

    night = large_league_night(nights)
    season = night.season
    standings = partial(refresh_standings, season.pk)
    ratings = partial(refresh_ratings, season.league_id)
    figures: dict[str, float] = {
        "deals": Deal.objects.filter(table__round__night__season=season).count()
    }
    for rank_by in reversed(Season.RankBy.values):
        update_season(season, actor=None, rank_by=rank_by)
        figures |= timed(standings, rank_by)
    figures |= timed(ratings, "ratings")
    update_season(season, actor=None, min_deals=1)
    figures |= traced(standings, "standings") | traced(ratings, "ratings")
    pages = time_pages(night, "season", "player", "duel", "ratings", "records")
    return figures | {f"{name} page, ms of CPU": figure for name, figure in pages.items()}


def measure_evening() -> dict[str, float]:
    """Medians, late on the last night, when every table has played ten deals."""
    from league.deals.services.recording import record_deal
    from league.standings.selectors.rows import night_rows, season_rows
    from league.standings.services import refresh_standings

    night = large_league_night(EVENING_NIGHTS, EVENING_PLAYERS, EVENING_DEALS)
    night.season.nights.filter(pk=night.pk).update(status="open")
    night.rounds.update(status="playing")
    rng, runs = Random(1), []
    for table in night.rounds.get().tables.all()[:DEALS_TIMED]:
        order = table.deals.all()[0].order()
        rng.shuffle(order)
        record_deal(table, order, None, actor=None)
        runs.append(
            timed(partial(refresh_standings, night.season_id), "recompute")
            | timed(partial(season_rows, night.season), "season rows")
            | timed(partial(night_rows, night), "night rows")
            | timed(partial(night_rows, night), "night rows again")
        )
    return {name: median(run[name] for run in runs) for name in runs[0]}


def main() -> None:
    with scratch_site():
        if "--evening" not in sys.argv:
            compare_sizes()
        print(f"After one deal, with {EVENING_PLAYERS} players on night {EVENING_NIGHTS}")
        for name, figure in measure_evening().items():
            print(f"{name:32}{figure:7,.1f}")


def compare_sizes() -> None:
    small, large = measure(FEW_NIGHTS), measure(NIGHTS)
    print(f"{PLAYERS} players")
    for name, figure in large.items():
        print(f"{name:28}{small[name]:9,.0f}{figure:9,.0f}{figure / small[name]:6.1f} times")
    pages = (name for name in large if " page" in name)
    if slow := [name for name in pages if large[name] > MOST_PAGE_GROWTH * small[name]]:
        sys.exit(f"These grow with the season: {'; '.join(slow)}")


if __name__ == "__main__":
    main()
