"""Prints a league's ratings."""

from argparse import ArgumentParser
from typing import Any

from league.management.base import LeagueCommand
from league.management.printing import add_format_option, formatted
from league.models import Rating
from league.ratings.selectors.ratings import league_ratings
from league.ratings.services import refresh_ratings
from league.seasons.selectors.lookup import league_with_slug


class Command(LeagueCommand):
    help = "Print a league's ratings, best first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--league", required=True, metavar="SLUG", help="as in its address")
        add_format_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        league = league_with_slug(options["league"])
        # No worker may be running, so ratings that are behind are fitted here.
        refresh_ratings(league.pk)
        ratings = league_ratings(league)
        records = [rating.record() for rating in ratings]
        shown = [
            {
                "rating": f"{rating.rating:.0f}",
                "uncertainty": f"{rating.uncertainty:.0f}",
                "provisional": "yes" if rating.provisional else "no",
            }
            for rating in ratings
        ]
        self.stdout.write(formatted(options["format"], Rating.RECORD_FIELDS, records, shown))
