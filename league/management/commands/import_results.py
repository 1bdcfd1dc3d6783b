"""`peckingorder import_results`: a club's results, from a file."""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from tqdm import tqdm

from league.management.base import LeagueCommand
from league.management.printing import as_table
from league.spreadsheets import importing
from league.spreadsheets.reading import limits
from league.spreadsheets.reading.choices import Choices
from league.spreadsheets.reading.problems import BadFile, quoted, some_of
from league.spreadsheets.reading.reader import Reader
from league.standings.selectors.rows import RECORD_FIELDS
from league.standings.services import refresh_standings

NAMES_TO_SHOW = 50
QUIET_SECONDS = 2


class Command(LeagueCommand):
    help = "Import results from a CSV, TSV or XLSX file, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.epilog = (
            "The columns are “date, table, deal, 1st, 2nd, 3rd, …” with a row for each deal; "
            "“date, table, deal, player, place” with a row for each player in a deal; “date, "
            "table, deal” and a column of places for each player; or “player” and a column of "
            f"points for each date, or one “total”. One file holds at most {limits.MOST_DEALS:,} "
            f"deals, {limits.MOST_PLACES:,} finishing places, {limits.MOST_BYTES:,} bytes "
            f"({limits.MOST_UNPACKED_BYTES:,} when a workbook is unpacked), "
            f"{limits.MOST_ROWS:,} rows, {limits.MOST_COLUMNS:,} columns, "
            f"{limits.MOST_NAMES:,} players and {limits.MOST_SEASONS:,} seasons."
        )
        add = parser.add_argument
        add("file", type=Path, metavar="FILE")
        add("--league", required=True, metavar="SLUG", help="the league's part of its address")
        add("--season", default="", metavar="NAME", help="needed unless a column names the season")
        add("--create", action="store_true", help="make the league and seasons that are missing")
        add("--dry-run", action="store_true", help="say what would be imported, and save nothing")
        add("--encoding", metavar="NAME", help="if not UTF-8, UTF-16 or Windows-1252")
        add = parser.add_mutually_exclusive_group().add_argument
        add("--day-first", action="store_true", help="read 01/02/2026 as 1 February")
        add("--month-first", action="store_true", help="read 01/02/2026 as 2 January")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        target = importing.Target(options["league"], options["season"], options["create"])
        day_first = options["day_first"] or (False if options["month_first"] else None)
        limits.require_within(file.stat().st_size, limits.MOST_BYTES, _("bytes"))
        with file.open("rb") as stream:
            data = stream.read(limits.MOST_BYTES + 1)
        with closing(Bars(self.stderr)) as progress:
            titles = importing.known_titles(target.league_slug)
            results = Reader(titles, Choices(options["encoding"], day_first), progress).read(data)
            if dry_run:
                plan = importing.plan_import(results, target)
                if errors := plan.errors(target):
                    raise BadFile(errors)
                shown = importing.preview(plan)
            else:
                name = file.name.encode(errors="replace").decode()
                plan = importing.import_results(
                    results, target, file_name=name, actor=None, progress=progress
                )
                shown = importing.summary(plan)
                # This process has no worker, and may have no way to reach one.
                for done, one in enumerate(plan.seasons):
                    progress(_("Computing the standings"), done, len(plan.seasons))
                    refresh_standings(one.season.pk)
        if target.season and results.names_its_seasons():
            shown["notes"].append(_("The file names its own seasons, so --season was not used."))
        for line in (*_findings(shown), *_forecast(shown), _outcome(shown, dry_run)):
            self.stdout.write(line)


class Bars:
    """A bar for each stage. A quick import shows none."""

    def __init__(self, stream: Any) -> None:
        # Django's wrapper would end each redraw with a new line, in the colour of an error.
        self.stream = stream._out
        self.loud_from = time.monotonic() + QUIET_SECONDS
        self.bar: tqdm[Any] | None = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() < self.loud_from:
            return
        if self.bar is None or self.bar.desc != stage:
            self.close()
            shape = "{l_bar}{bar}| {remaining}" if total else "{desc}…"
            pause = 0.2 if self.stream.isatty() else 5
            self.bar = tqdm(
                None, stage, total, False, self.stream, mininterval=pause, bar_format=shape
            )
        self.bar.update(done - self.bar.n)

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()


def _findings(shown: dict[str, Any]) -> Iterator[str]:
    yield _("Layout: %s.") % ", ".join(shown["layouts"])
    yield from shown["notes"]
    yield from shown["warnings"]
    for season in shown["seasons"]:
        name = quoted(season["name"]) + (" " + _("(new)") if season["is_new"] else "")
        counts = season | {"name": name}
        yield _("Season %(name)s: %(new)d to add, %(known)d already stored.") % counts
    if names := [*map(quoted, shown["new_players"])]:
        some = some_of(names, NAMES_TO_SHOW)
        yield _("New players (%(count)d): %(names)s") % {"count": len(names), "names": some}
    for new, other in shown["lookalikes"]:
        pair = {"new": quoted(new), "other": quoted(other)}
        yield _("Check the spelling: %(new)s is not the same player as %(other)s.") % pair
    for difference in shown["differences"]:
        yield _("%s differs from what is stored, which stays as it is:") % difference["where"]
        yield "  " + _("file:   %s") % difference["written"]
        yield "  " + _("stored: %s") % difference["stored"]
    if more := shown["difference_count"] - len(shown["differences"]):
        yield _("More that differ: %d.") % more


def _forecast(shown: dict[str, Any]) -> Iterator[str]:
    if deals := shown.get("deals"):
        yield ""
        for deal in deals:
            where = _("%(date)s, round %(round)d, table %(table)s, deal %(number)d") % deal
            yield f"{where}: {'; '.join(deal['order'])}"
        if more := shown["new_deals"] - len(deals):
            yield _("… and %d more.") % more
    for season in shown["seasons"]:
        if season.get("standings"):
            yield "\n" + _("Standings of %s after the import:") % quoted(season["name"])
            yield as_table(RECORD_FIELDS, season["standings"]) + "\n\n"


def _outcome(shown: dict[str, Any], dry_run: bool) -> str:
    deals, totals = shown["new_deals"], shown["new_totals"]
    parts = []
    if shown["layouts"] != ["totals"]:
        parts.append(ngettext("%d deal", "%d deals", deals) % deals)
    if "totals" in shown["layouts"]:
        parts.append(ngettext("%d total", "%d totals", totals) % totals)
    if dry_run:
        return _("Dry run: %s would be imported. Nothing was saved.") % ", ".join(parts)
    return _("Imported %s.") % ", ".join(parts)
