import pytest
from django.urls import reverse

from games.models import Game, Room
from games.services import seats
from tests import factories
from tests.games.playing import visitor_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def night(client):
    night = factories.NightFactory()
    client.force_login(factories.organizer_of(night.season.league))
    return night


def press(client, night, button, *ids, **data):
    url = reverse(f"online-{button}", args=[night.season.league.slug, night.pk, *ids])
    return client.post(url, data, follow=True).text


def test_an_organizer_takes_a_table_online_and_runs_it(client, night):
    players = factories.players_named(night.season.league, ["Ann", "Bo", "Cy"])
    (table,) = factories.start_tables(night, players)
    assert "real cards" in press(client, night, "start", table.pk)
    lobby = press(client, night, "on", table.pk)
    assert "Start without them" in lobby
    assert "Keep score at" not in lobby
    assert "Expert bot 2" in press(client, night, "bots", table.pk, level="expert", size=5)
    seats.take_seat(Room.objects.get(), visitor_of(players[0]))
    assert "Stop after this deal" in press(client, night, "start", table.pk)
    assert "Resume the clock" in press(client, night, "pause", table.pk, paused="yes")
    assert "whole number" in press(client, night, "clock", table.pk, seconds="soon")
    press(client, night, "clock", table.pk, seconds="")
    assert Room.objects.get().turn_seconds is None
    assert "Play on" in press(client, night, "stop", table.pk)
    assert "A deal is in progress" in press(client, night, "off", table.pk)
    press(client, night, "void", table.pk, game=Game.objects.get().pk, confirmed="yes")
    assert "Play this table online" in press(client, night, "off", table.pk)


def test_a_night_with_nobody_there_can_have_a_round_of_bots(client, night):
    assert "bot&#x27;s level" in press(client, night, "bot-round", level="genius")
    assert not night.rounds.exists()
    assert "Beginner bot 5" in press(client, night, "bot-round", level="beginner")
    assert Room.objects.get().due == Room.Due.FLAT_OUT
    assert "open already" in press(client, night, "bot-round", level="beginner")
