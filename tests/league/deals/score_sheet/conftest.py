import pytest
from django.urls import reverse

from tests import factories


@pytest.fixture
def night(db):
    return factories.NightFactory(season__league__is_public=False)


@pytest.fixture
def players(night):
    return factories.players_named(night.season.league, "ABCDEFG")


@pytest.fixture
def table(night, players):
    """A to D sit here, and E to G at a second table."""
    return factories.start_tables(night, players[:4], players[4:])[0]


@pytest.fixture
def link(table):
    return reverse("table-link", args=[table.night.table_links.get(number=1).token])


@pytest.fixture
def post(client, table, link):
    """Posts to one of the table's addresses, as someone who has opened its link."""
    client.get(link)

    def send(route, *ids, **data):
        return client.post(
            reverse(route, args=[table.night.season.league.slug, table.pk, *ids]), data
        )

    return send
