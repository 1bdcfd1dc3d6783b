"""Who gets a socket, and what it is told."""

import json

from django.db import transaction
from django.test import Client
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from league.core.access import remember_link
from league.live.push import announce
from league.models import TableLink
from tests.factories import (
    MembershipFactory,
    NightFactory,
    UserFactory,
    players_named,
    start_tables,
)


def new_table(**night_fields):
    night = NightFactory(**night_fields)
    return start_tables(night, players_named(night.season.league, "ABCD"))[0]


def watch(site, topic, client=None, origin=None):
    cookies = {"Cookie": f"sessionid={client.cookies['sessionid'].value}"} if client else {}
    url = f"{site.replace('http', 'ws')}/ws/{topic}/"
    return connect(url, origin=origin or site, additional_headers=cookies, proxy=None)


def is_let_in(*args, **options):
    try:
        with watch(*args, **options):
            return True
    except InvalidStatus as refused:
        assert refused.response.status_code == 403
        return False


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def holding_link(table):
    client = Client()
    session = client.session
    remember_link(
        session, TableLink.objects.get_or_create(night=table.night, number=table.number)[0]
    )
    session.save()
    return client


def test_a_socket_hears_of_committed_changes_to_its_own_topic(site):
    season = new_table().night.season
    topic = f"season-{season.pk}"
    with watch(site, topic) as socket:
        socket.send("pages have nothing to say")
        announce(f"night-{season.pk}", 1)
        with transaction.atomic():
            announce(topic, 2)
            transaction.set_rollback(True)
        announce(topic, 3)
        assert json.loads(socket.recv(timeout=30)) == {"topic": topic, "version": 3}


def test_a_members_only_league_is_watched_by_members_and_its_scorers(site):
    table = new_table(season__league__is_public=False)
    season = table.night.season
    member = MembershipFactory(league=season.league).user
    viewers = {
        "anonymous": None,
        "outsider": signed_in(UserFactory()),
        "another league's scorer": holding_link(new_table()),
        "member": signed_in(member),
        "scorer": holding_link(table),
    }
    for topic in (f"season-{season.pk}", f"night-{table.night.pk}", f"table-{table.pk}"):
        let_in = {name for name, client in viewers.items() if is_let_in(site, topic, client)}
        assert let_in == {"member", "scorer"}


def test_other_sites_and_unknown_topics_are_refused(site):
    topic = f"table-{new_table().pk}"
    assert is_let_in(site, topic)
    for origin in ("http://elsewhere.test", "http://127.0.0.1:1", "null"):
        assert not is_let_in(site, topic, origin=origin)
    for unknown in ("season-0", "night-0", "table-0", "league-1", f"season-{'9' * 30}"):
        assert not is_let_in(site, unknown)
