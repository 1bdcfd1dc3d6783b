import pytest
from django.urls import reverse

from tests import factories


class ControlPage:
    """A night's control page in the hands of its organizer."""

    def __init__(self, client, night):
        self.client, self.night, self.league = client, night, night.season.league

    def url(self, name, *args):
        ids = [getattr(arg, "pk", arg) for arg in args]
        return reverse(f"night-{name}", args=[self.league.slug, self.night.pk, *ids])

    def open(self):
        return self.client.get(self.url("run"))

    def press(self, name, *args, **data):
        return self.client.post(self.url(name, *args), data, follow=True)

    def players(self, names):
        return factories.players_named(self.league, names)

    def seating(self, number=1):
        """Each table's names, in alphabetical order."""
        tables = self.night.rounds.get(number=number).tables.all()
        taken = (table.seats.filter(last_deal=None) for table in tables)
        return ["".join(sorted(seat.player.name for seat in seats)) for seats in taken]


@pytest.fixture
def control(db, client):
    night = factories.NightFactory()
    client.force_login(factories.organizer_of(night.season.league))
    return ControlPage(client, night)
