"""What a plan rests on. It is made without locks, and saved only if none of this has changed."""

from typing import Any

from league.calc.names import NameIndex
from league.models import ImportBatch, League, Night, Season
from league.players.selectors import players_by_name_key
from league.spreadsheets.importing.plan import Plan


class LeagueState:
    def __init__(self, league_slug: str) -> None:
        league = self.league = League.objects.filter(slug=league_slug).first()
        seasons = Season.objects.filter(league__slug=league_slug)
        self.seasons = list(seasons.values_list("id", "name", "closed_at"))
        batches = ImportBatch.objects.filter(league__slug=league_slug).order_by("id")
        self.batches = list(batches.values_list("id", "undone_at"))
        # A night's version rises with every change to its rounds, seats and deals.
        nights = Night.objects.filter(season__in=seasons).order_by()
        self.nights = set(nights.values_list("id", "season", "date", "status", "version"))
        players = players_by_name_key(league) if league else {}
        self.players = NameIndex((key, (one.pk, one.name_key)) for key, one in players.items())

    def bearing_on(self, plan: Plan) -> Any:
        """Leaves out the nights and players that the file has nothing to do with."""
        dates, seasons = plan.results.dates(), {one.season.pk for one in plan.seasons}
        nights = {
            night
            for night in self.nights
            if night[0] in plan.matched_nights or (night[1] in seasons and night[2] in dates)
        }
        names = [*plan.results.names["player"], *plan.new_aliases.values()]
        return self.league, self.seasons, self.batches, nights, [*map(self.players.find, names)]
