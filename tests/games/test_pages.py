"""What the table's pages send, and to whom."""

import json
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from engine import record
from games.models import Move, Room
from games.services import running, tables
from league.models import AuditEntry
from league.seating.services import rounds
from tests import factories
from tests.games.playing import SHORT_HANDS, online_table, short_table

pytestmark = pytest.mark.django_db


def url(sitting, name, *more):
    return reverse(name, args=[sitting.room_id, *more])


def phone_of(sitting, name, **sit):
    phone = Client()
    landing = phone.get(reverse("player-link", args=[sitting.player(name).token]))
    assert landing.url == url(sitting, "room")
    phone.post(url(sitting, "room-sit"), sit)
    return phone


def public_table(names="ABC", **options):
    sitting = online_table(names, absent="A", season__league__is_public=True, **options)
    running.set_clock(sitting.room, None, actor=None)
    return sitting


def state_of(response):
    return json.loads(re.search(r'id="state"[^>]*>(.*?)</script>', response.text)[1])


def post_move(sitting, phone, move):
    fields = {"game_id": sitting.game.pk, "sequence": sitting.game.sequence, "move": move}
    return phone.post(url(sitting, "room-move"), fields)


def test_swapping_cards_that_a_viewer_cannot_see_changes_nothing_they_are_sent():
    sitting = public_table("ABCD")
    seated, spectator, organizer = phone_of(sitting, "A"), Client(), Client()
    organizer.force_login(factories.organizer_of(sitting.room.season.league))

    def all_sent(own, second, third, gift):
        Move.objects.all().delete()
        sitting.room.games.update(sequence=0)
        sitting.deal_again(own, second, third, "3S 4S 5S AS 2S", ranking=[0, 1, 2, 3])
        assert post_move(sitting, seated, "give 3C 4C").status_code == 204
        sitting.move("B", f"give {gift}")
        sitting.move("D", "play 5S")
        Room.objects.update(version=1)
        sent = {}
        for viewer in (seated, spectator, organizer):
            replies = [viewer.get(url(sitting, n)) for n in ("room", "room-parts", "room-hint")]
            replies += [post_move(sitting, viewer, move) for move in ("play KH", "play 8D 8H")]
            sent[viewer] = [re.sub(r"\b[A-Za-z0-9]{64}\b", "CSRF", r.text) for r in replies]
        return sent

    first = all_sent("3C 4C 9C TC", "6D 7D KH", "8D 8H JK", "6D")
    assert json.loads(first[seated][2])["cards"]
    assert all_sent("3C 4C 9C TC", "8D JK QS", "6D 7D 2H", "QS") == first
    other_hand = all_sent("3C 4C 9C JC", "6D 7D KH", "8D 8H JK", "6D")
    assert [other_hand[viewer] == first[viewer] for viewer in first] == [False, True, True]


def test_a_hint_obeys_a_house_rule_against_passing():
    sitting = public_table(season__switches={"must_play": True})
    phone = phone_of(sitting, "A")
    sitting.deal_again("4C 4D 5C JK", "6C 7C 8C", "3C 9C 9D KC")
    sitting.move("C", "play KC")
    assert phone.get(url(sitting, "room-hint")).json()["cards"] == ["JK"]
    assert post_move(sitting, phone, "pass").json()["code"] == "must_play"


def test_a_second_browser_sees_no_hand_until_it_takes_over_in_sight_of_the_table():
    sitting = public_table()
    first, second = phone_of(sitting, "A"), phone_of(sitting, "A")
    parts = url(sitting, "room-parts")
    hand = state_of(first.get(parts))["hand"]
    assert len(hand) == 18
    assert state_of(second.get(parts))["hand"] == []
    assert "Play here instead" in second.get(parts).text

    assert state_of(second.post(url(sitting, "room-sit"), {"take_over": "yes"}))["hand"] == hand
    assert state_of(first.get(parts))["hand"] == []
    assert "A’s seat was taken over" in Client().get(parts).text
    assert AuditEntry.objects.filter(action="seat.take_over").count() == 1


def test_a_move_takes_eight_queries():
    sitting = public_table()
    phone = phone_of(sitting, "A")
    sitting.deal_again(*SHORT_HANDS)
    address, fields = url(sitting, "room-move"), {"game_id": sitting.game.pk, "sequence": 0}
    with CaptureQueriesContext(connection) as queries:
        assert phone.post(address, fields | {"move": "play 3C"}).status_code == 204
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) == 8


@pytest.mark.parametrize("bad", [{"game_id": "9" * 30}, {"sequence": "-1"}, {"move": "play \x00"}])
def test_a_malformed_move_is_refused_in_words(bad):
    sitting = public_table()
    fields = {"game_id": sitting.game.pk, "sequence": 0, "move": "pass"} | bad
    reply = phone_of(sitting, "A").post(url(sitting, "room-move"), fields)
    assert (reply.status_code, reply.json()["code"]) == (409, "invalid")


def test_a_deal_has_a_replay_and_a_record_only_once_it_is_over(client):
    sitting = short_table(season__league__is_public=True)
    game = sitting.game
    replay, download = (url(sitting, name, game.pk) for name in ("replay", "replay-record"))
    assert [client.get(path).status_code for path in (replay, download)] == [404, 404]
    game = sitting.finish_deal()

    link = reverse("deal-replay", args=[game.deal_id])
    assert link in client.get(sitting.table.night.get_absolute_url()).text
    assert client.get(link).url == replay
    for step, line, on_show in [(0, "The cards are dealt.", 10), (1, "A played 3♣.", 10)]:
        page = client.get(replay, {"step": step}).text
        assert line in page
        assert page.count('<svg class="face"') == on_show
    assert record.load_deal(client.get(download).text).finish_order == [0, 1, 2]


def test_the_old_tables_page_leads_to_the_next_round():
    sitting = public_table(deals_per_round=1)
    phone, night = phone_of(sitting, "A"), sitting.table.night
    running.void_game(sitting.room, sitting.game.pk, actor=None)
    players = [sitting.player(name).pk for name in "ABC"]
    table = rounds.seat_round(night, actor=None, tables=[players]).tables.get()
    room = tables.set_online(table, True, actor=None)
    rounds.start_round(night, actor=None)
    next_table = state_of(phone.get(url(sitting, "room-parts")))["nextTable"]
    assert next_table == reverse("room", args=[room.pk])


def test_practice_remembers_its_options_and_can_be_closed_to_visitors(client, settings):
    client.post(reverse("practice"), {"edition": "poker", "size": 9, "bot_level": "beginner"})
    client.post(reverse("practice"))
    options = Room.objects.values_list("edition", "size", "bot_level")
    assert list(options) == [("poker", 4, "beginner")] * 2
    assert "Back to your game" in client.get("/").text

    settings.VISITORS_MAY_PRACTISE = False
    assert "Practise against bots" not in client.get("/").text
    assert "Sign in, or open your player link" in client.post(reverse("practice")).text
    assert Room.objects.count() == 2


def test_a_deal_id_past_any_integer_has_no_replay(db, client):
    assert client.get(reverse("deal-replay", args=[10**30])).status_code == 404


def test_the_menu_says_who_you_are_and_leads_to_dropping_it():
    sitting = public_table()
    phone = phone_of(sitting, "A")
    way_out = f"{sitting.table.night.season.league.get_absolute_url()}?not-me"
    assert f'href="{way_out}">You are A. Not A?' in phone.get(url(sitting, "room")).text
    assert '<details class="menu who-am-i" open>' in phone.get(way_out).text
