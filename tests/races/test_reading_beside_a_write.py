"""A page takes no lock, so a write may land between any two of its queries."""

from itertools import count
from types import SimpleNamespace

import pytest
from django.db import connection, transaction
from django.urls import reverse

from league.deals.services import recording
from league.models import TableLink
from league.standings.services import refresh_standings
from tests import factories

WRITES = {
    "a first deal": lambda club: factories.record(club.fresh, club.players[:4]),
    "an undo": lambda club: recording.undo_deal(club.played.deals.get(), actor=None),
    "the next round": lambda club: factories.start_tables(club.night, club.players[2:7]),
}


@pytest.fixture
def club(db, client):
    night = factories.NightFactory(season__league__is_public=True, deals_per_round=2)
    players = factories.players_named(night.season.league, "ABCDEFGH")
    fresh, played = factories.start_tables(night, players[:4], players[4:])
    factories.record(played, players[4:])
    refresh_standings(night.season_id)
    client.force_login(factories.organizer_of(night.season.league))
    client.get(reverse("player-link", args=[players[0].token]))
    return SimpleNamespace(night=night, players=players, fresh=fresh, played=played)


def addresses(club):
    night, league = club.night, club.night.season.league
    for link in TableLink.objects.filter(night=night):
        yield reverse("table-link", args=[link.token])
    for name in ("night-run", "night-projector"):
        yield reverse(name, args=[league.slug, night.pk])
    for shown in (night, night.season):
        yield shown.get_absolute_url()


def open_with_a_write(client, address, write, moment):
    """Returns whether the page made as many queries as that. The write is taken back."""
    queries = count()

    def interrupt(execute, *query):
        if next(queries) == moment:
            write()
        return execute(*query)

    with transaction.atomic():
        with connection.execute_wrapper(interrupt):
            assert client.get(address).status_code == 200, (address, moment)
        transaction.set_rollback(True)
    return next(queries) > moment


@pytest.mark.parametrize("name", WRITES)
def test_a_live_page_opens_wherever_the_write_lands(club, client, name):
    def write():
        WRITES[name](club)
        refresh_standings(club.night.season_id)

    for address in addresses(club):
        moment = 0
        while open_with_a_write(client, address, write, moment):
            moment += 1
