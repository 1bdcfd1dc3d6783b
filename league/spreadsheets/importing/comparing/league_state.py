"""What a plan rests on. It is made without locks, and saved only if none of this has changed."""

from typing import Any

from django.db.models import Exists, OuterRef

from league.calc.names import NameIndex
from league.models import Adjustment, Deal, ImportBatch, League, Night, Season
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
        # What the doubts about totals rest on.
        deals = Deal.objects.not_void().filter(table__round__night__season=OuterRef("pk"))
        self.with_deals = set(seasons.filter(Exists(deals)).values_list("id", flat=True))
        totals = Adjustment.objects.filter(
            season__in=seasons, kind=Adjustment.Kind.IMPORTED, is_cancelled=False
        )
        self.totals = set(totals.order_by().values_list("season", "night").distinct())
        players = players_by_name_key(league) if league else {}
        self.players = NameIndex((key, (one.pk, one.name_key)) for key, one in players.items())

    def bearing_on(self, plan: Plan) -> Any:
        """Leaves out the nights and players that the file has nothing to do with."""
        dates = plan.results.dates()
        nights = {one for one in self.nights if one[0] in plan.matched_nights or one[2] in dates}
        undated = {total.season.season.pk for total in plan.totals if total.night is None}
        names = [*plan.results.names["player"], *plan.new_aliases.values()]
        players = [*map(self.players.find, names)]
        results = nights, self.totals, self.with_deals & undated
        return self.league, self.seasons, self.batches, results, players
