"""The league that the visitors come to: one table, one deal played."""

from types import SimpleNamespace

from django.test import Client

from league.core.access import remember_link
from tests import factories

# Shared, because each new handler lists every static file as it loads the middleware.
HANDLER = Client().handler


def build_world():
    night = factories.NightFactory()
    league = night.season.league
    players = factories.players_named(league, "ABCD")
    (table,) = factories.start_tables(night, players)
    world = SimpleNamespace(
        league=league,
        season=night.season,
        night=night,
        players=players,
        table=table,
        link=night.table_links.get(),
        deal=factories.record(table, players),
        member=factories.MembershipFactory(league=league).user,
        organizer=factories.organizer_of(league),
        other_organizer=factories.organizer_of(factories.LeagueFactory()),
    )
    return world


def client_for(visitor, world):
    client = Client()
    client.handler = HANDLER
    if visitor == "table_link":
        session = client.session
        remember_link(session, world.link)
        session.save()
    elif visitor != "anonymous":
        client.force_login(getattr(world, visitor))
    return client
