"""Times `import_results` on invented seasons, each into a fresh SQLite database.

    python -m benchmarks.import_results [--deals 10000 100000] [--layout long] [--format csv]

"Lock" is the longest that a second writer, which tries ten times a second, had to wait.
"""

import argparse
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date, timedelta
from multiprocessing import Process
from pathlib import Path
from typing import NamedTuple

from league.spreadsheets.exporting.writing import FORMATS, Listing, Row
from league.spreadsheets.reading import limits

MANAGE = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]
PLAYERS, TABLES_A_NIGHT, DEALS_A_TABLE, TABLE_SIZE = 200, 10, 10, 5
UNDO = """
from league.models import ImportBatch
from league.spreadsheets.importing import undo_import
undo_import(ImportBatch.objects.get(), actor=None)
"""
MOST_SECONDS, MOST_MEGABYTES, MOST_GROWTH = 60, 1024, 1.2


class Run(NamedTuple):
    seconds: float
    cpu: float
    lock: float
    megabytes: float

    def __str__(self) -> str:
        return "{:5.1f} s, CPU {:5.1f} s, lock {:4.1f} s, {:4.0f} MB".format(*self)


def season(deals: int, layout: str) -> Iterator[list[Row]]:
    rng = random.Random(1)
    names = [f"Player {number}" for number in range(PLAYERS)]
    for count in range(deals):
        tables, deal = divmod(count, DEALS_A_TABLE)
        night, table = divmod(tables, TABLES_A_NIGHT)
        if table == deal == 0:
            rng.shuffle(names)
        order = rng.sample(names[table * TABLE_SIZE :][:TABLE_SIZE], TABLE_SIZE)
        key = (date(1970, 1, 1) + timedelta(night), table + 1, deal + 1)
        if layout == "long":
            yield [(*key, name, place) for place, name in enumerate(order, 1)]
        else:
            yield [(*key, *order)]


def write_season(file: Path, deals: int, layout: str) -> None:
    outcome = ["player", "place"] if layout == "long" else map(str, range(1, TABLE_SIZE + 1))
    listing = Listing("Results", ["date", "table", "deal", *outcome], season(deals, layout))
    file.write_bytes(FORMATS[file.suffix[1:]].write(listing))


def write_too_large(home: Path) -> None:
    with (home / "bytes.csv").open("wb") as stream:
        stream.truncate(limits.MOST_BYTES + 1)
    (home / "rows.csv").write_bytes(b"2026-01-15,A,B,C\n" * (limits.MOST_ROWS + 1))
    (home / "columns.csv").write_bytes(b"x," * 5_000_000)
    with (
        zipfile.ZipFile(home / "unpacked.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/worksheets/sheet1.xml", "w") as sheet,
    ):
        for _megabyte in range(limits.MOST_UNPACKED_BYTES // 1_000_000 + 1):
            sheet.write(b" " * 1_000_000)


def apart(write: Callable[..., None], *arguments: object) -> None:
    """A child's peak memory starts from its parent's, so files are made in another process."""
    process = Process(target=write, args=arguments)
    process.start()
    process.join()


def timed(home: Path, *arguments: str, is_refused: bool = False) -> Run:
    started, longest_wait = time.monotonic(), 0.0
    quiet = [(os.POSIX_SPAWN_OPEN, out, os.devnull, os.O_WRONLY, 0) for out in (1, 2)]
    pid = os.posix_spawn(MANAGE[0], [*MANAGE, *arguments], os.environ, file_actions=quiet)
    with closing(sqlite3.connect(home / "peckingorder.sqlite3", timeout=600)) as rival:
        while not (ended := os.wait4(pid, os.WNOHANG))[0]:
            asked = time.monotonic()
            rival.executescript("BEGIN IMMEDIATE; ROLLBACK")
            longest_wait = max(longest_wait, time.monotonic() - asked)
            time.sleep(0.1)
    _, status, usage = ended
    if bool(status) != is_refused:
        sys.exit(f"Unexpected exit status {status} from: {' '.join(arguments)}")
    cpu = usage.ru_utime + usage.ru_stime
    return Run(time.monotonic() - started, cpu, longest_wait, usage.ru_maxrss / 1024)


def importing(file: Path) -> list[str]:
    return ["import_results", str(file), "--league=a", "--season=a", "--create"]


def fresh_home(folder: str, name: str) -> Path:
    home = Path(folder, name)
    os.environ.update(PECKINGORDER_HOME=str(home), DATABASE_URL="", REDIS_URL="")
    subprocess.run([*MANAGE, "migrate"], check=True, capture_output=True)
    return home


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--layout", choices=["order", "long"], default="long")
    parser.add_argument("--format", choices=FORMATS, default="csv")
    parser.add_argument("--refusals", action="store_true", help="also time files past the limits")
    options = parser.parse_args()
    runs = {}
    with tempfile.TemporaryDirectory() as folder:
        for deals in options.deals:
            home = fresh_home(folder, str(deals))
            apart(write_season, file := home / f"results.{options.format}", deals, options.layout)
            runs[deals] = timed(home, *importing(file))
            print(f"{deals:>7} deals, import: {runs[deals]}", flush=True)
        print(f"{deals:>7} deals, again:  {timed(home, *importing(file))}", flush=True)
        print(f"{deals:>7} deals, undo:   {timed(home, 'shell', '-c', UNDO)}")
        if options.refusals:
            apart(write_too_large, home)
            for name in ("bytes.csv", "rows.csv", "columns.csv", "unpacked.xlsx"):
                print(
                    f"{name:>13}, refused: {timed(home, *importing(home / name), is_refused=True)}"
                )
    fewest, most = min(runs), max(runs)
    growth = runs[most].seconds / runs[fewest].seconds
    if most > fewest:
        print(f"{most / fewest:g} times the deals took {growth:.1f} times the time.")
    is_met = growth <= MOST_GROWTH * most / fewest and all(
        run.seconds <= MOST_SECONDS and run.megabytes <= MOST_MEGABYTES
        for deals, run in runs.items()
        if deals <= 100_000
    )
    if not is_met:
        sys.exit(
            "Missed: 100,000 deals in 60 s and 1 GB, ten times the deals in 12 times the time."
        )


if __name__ == "__main__":
    main()
