"""Writes a season's results straight into the database, from words such as "ABCD BADC"."""

from datetime import date

from django.db import transaction

from engine.roles import next_ranking, role_for
from league.core.locks import lock_season
from league.live.changes import results_changed
from league.models import DealResult
from league.standings.services import refresh_standings
from tests import factories

BOTS = "XYZ"


class ClubSeason:
    """Players are letters, made as they are first named. X, Y and Z are bots."""

    def __init__(self, **settings):
        self.season = factories.SeasonFactory(name="Spring", league__name="Club", **settings)
        self.league = self.season.league
        self.players = {}

    def player(self, letter):
        if letter not in self.players:
            level = "club" if letter in BOTS else ""
            made = factories.PlayerFactory(league=self.league, name=letter, bot_level=level)
            self.players[letter] = made
        return self.players[letter]

    @transaction.atomic
    def night(self, day, *tables, scheduled=None, **details):
        """A closed night in January with one round, and a string of orders for each table."""
        night = self.season.nights.create(date=date(2025, 1, day), status="closed", **details)
        round_ = night.rounds.create(number=1, status="closed", deal_limit=scheduled)
        for number, orders in enumerate(tables, 1):
            table = round_.tables.create(number=number)
            previous = ""
            for deal_number, order in enumerate(orders.split(), 1):
                ranking = next_ranking(previous, order)
                deal = table.deals.create(number=deal_number)
                DealResult.objects.bulk_create(
                    DealResult(
                        deal=deal,
                        player=self.player(letter),
                        place=place,
                        role=role_for(place, len(order)),
                        starting_place=ranking.index(letter) + 1 if previous else None,
                    )
                    for place, letter in enumerate(order, 1)
                )
                previous = order
        results_changed(lock_season(self.season.pk))
        self.refresh()
        return night

    def refresh(self):
        refresh_standings(self.season.pk)
        self.season.refresh_from_db()
