from datetime import date

import pytest
from django.urls import reverse

from league.models import League
from tests import factories

TODAY = date(2026, 3, 1)


class Club:
    """A league in the hands of its organizer, on 1 March 2026."""

    def __init__(self, client):
        self.client, self.league = client, factories.LeagueFactory(name="The O’Neil Club")
        self.organizer = factories.organizer_of(self.league)
        self.players = factories.players_named(self.league, "ABCD")
        client.force_login(self.organizer)

    def url(self, name, *rows):
        ids = [getattr(row, "slug", None) or row.pk for row in rows]
        return reverse(name, args=[self.league.slug, *ids])

    def get(self, name, *rows):
        return self.client.get(self.url(name, *rows))

    def post(self, name, /, *rows, **data):
        return self.client.post(self.url(name, *rows), data, follow=True)

    def season(self, name, *, played=(), ahead=()):
        season = factories.SeasonFactory(league=self.league, name=name)
        for day in played:
            night = factories.NightFactory(season=season, date=day)
            factories.record(factories.start_tables(night, self.players)[0], self.players)
            self.post("night-close", night)
        for day in ahead:
            factories.NightFactory(season=season, date=day)
        return season


@pytest.fixture
def club(db, client, monkeypatch):
    monkeypatch.setattr(League, "today", lambda league: TODAY)
    return Club(client)
