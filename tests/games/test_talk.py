"""Messages and reactions: who may write and read, the limits, and what they must leave alone."""

import json
import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games import tasks
from games.access import Visitor
from games.models import Conversation, Room, Saying
from games.services import seats, talk
from games.services.casual import practice
from league.core.access import Viewer
from league.core.refusals import Refusal
from league.corrections.services.anonymizing import anonymize_player
from league.corrections.services.merging import merge_players
from league.seasons.services.deleting import delete_league
from league.seasons.services.seasons import update_season
from league.seating.services.seats import join_table
from tests import factories
from tests.games.playing import online_table, visitor_of
from tests.games.test_pages import phone_of, url
from tests.league.live.watching import signed_in, watch

WHY = {"actor": None, "reason": "They asked"}


@pytest.fixture
def sitting(db):
    return online_table(season__league__is_public=True)


def post(sitting, client, **what):
    return client.post(url(sitting, "room-say"), {"key": uuid4(), **what})


def say(sitting, name, text="", **what):
    talk.say(sitting.room, sitting.visitors[name], key=uuid4(), text=text, **what)


def shown(sitting, client):
    page = client.get(url(sitting, "room-parts")).text
    return json.loads(re.search(r'id="talk-state"[^>]*>(.*?)</script>', page)[1])


def read_by(sitting, client):
    return [one["text"] or one["reaction"] for one in shown(sitting, client)["sayings"]]


def stored():
    return [one.text or one.reaction for one in Saying.objects.all()]


def let_pass(**time):
    Saying.objects.update(said_at=F("said_at") - timedelta(**time))
    Conversation.objects.update(stamp=uuid4())


def among_friends(*names):
    host, *friends = (Visitor(Viewer(), name) for name in names)
    room = practice.start_practice(host, name=names[0])
    for friend in friends:
        invited = Visitor(Viewer(), friend.browser, (room.token,))
        practice.join_practice(room, invited, name=friend.browser)
    return room, host


def test_the_table_and_its_organizer_read_the_talk_and_only_the_seated_write(sitting):
    organizer = signed_in(factories.organizer_of(sitting.room.season.league))
    say(sitting, "A", "Good luck")
    say(sitting, "A", reaction="wow")
    readers = (phone_of(sitting, "B"), organizer, Client())
    assert [read_by(sitting, one) for one in readers] == [["Good luck", "wow"]] * 2 + [[]]
    for spectator in (organizer, Client()):
        for what in ({"text": "B has a joker"}, {"reaction": "wow"}):
            assert post(sitting, spectator, **what).json()["code"] == "not_your_seat"


def test_a_latecomer_waits_for_the_deal_to_end(sitting):
    (late,) = factories.players_named(sitting.room.season.league, "L")
    join_table(sitting.table, late, actor=None)
    sitting.visitors["L"] = visitor_of(late)
    seats.take_seat(sitting.room, sitting.visitors["L"])
    with pytest.raises(Refusal, match="once this deal is over"):
        say(sitting, "L", reaction="wow")
    sitting.finish_deal()
    say(sitting, "L", "Hello")
    assert stored() == ["Hello"]


def test_there_is_no_talk_with_bots_alone(db):
    room, host = among_friends("Ann")
    with pytest.raises(Refusal, match="Only bots"):
        talk.say(room, host, key=uuid4(), text="Hello")


def test_a_repeated_send_is_stored_once_and_is_not_refused_for_its_rate(sitting):
    phone, key = phone_of(sitting, "A", take_over="yes"), uuid4()
    answers = {post(sitting, phone, key=key, text="Hi").status_code for _ in range(7)}
    assert (answers, stored()) == ({200}, ["Hi"])


def test_text_stays_text(sitting):
    phone = phone_of(sitting, "A", take_over="yes")
    post(sitting, phone, text=" </script><b>\r\nbold\x1b[2J \u202eback ")
    assert read_by(sitting, phone) == ["</script><b> bold\ufffd[2J \ufffdback"]
    assert "<b>" not in phone.get(url(sitting, "room")).text.partition('id="talk"')[2]


def test_what_is_not_a_message_or_a_reaction_is_refused(sitting):
    phone = phone_of(sitting, "A", take_over="yes")
    for what, code in [
        ({"text": "x" * 201}, "message_too_long"),
        ({"text": " \u200b\u3164"}, "empty_message"),
        ({"text": "a\x00b"}, "invalid"),
        ({"text": "Hi", "key": "1"}, "invalid"),
        ({"reaction": "<b>"}, "bad_reaction"),
        ({"reaction": "wow", "text": "Hi"}, "bad_reaction"),
    ]:
        assert post(sitting, phone, **what).json()["code"] == code
    post(sitting, phone, text="x" * 200)
    assert stored() == ["x" * 200]


def test_each_person_has_five_in_ten_seconds_and_fifteen_in_a_minute(sitting):
    for _burst in range(3):
        for _ in range(5):
            say(sitting, "A", reaction="laugh")
        with pytest.raises(Refusal, match="Wait a moment"):
            say(sitting, "A", "More")
        let_pass(seconds=11)
    with pytest.raises(Refusal, match="Wait a moment"):
        say(sitting, "A", "More")
    say(sitting, "B", "Hush")
    let_pass(minutes=1)
    say(sitting, "A", "Sorry")
    assert read_by(sitting, phone_of(sitting, "C")) == ["Hush", "Sorry"]


def test_a_room_keeps_only_its_latest(sitting, monkeypatch):
    monkeypatch.setattr(talk, "MOST_KEPT", 2)
    for text in "123":
        say(sitting, "A", text)
    assert stored() == ["2", "3"]


def test_messages_go_after_a_week(sitting):
    say(sitting, "A", "Old")
    let_pass(days=1)
    say(sitting, "A", "New")
    let_pass(days=6)
    assert read_by(sitting, phone_of(sitting, "B")) == ["New"]
    tasks.delete_old_talk()
    assert stored() == ["New"]


def test_talk_leaves_the_room_and_its_clock_as_they_were(sitting):
    before = Room.objects.values().get()
    say(sitting, "A", "Hurry up")
    assert before["due_at"] is not None
    assert Room.objects.values().get() == before


def test_drawing_a_table_costs_no_more_queries_for_its_talk(sitting):
    phone = phone_of(sitting, "A")

    def queries_after_a_move():
        read_by(sitting, phone)
        sitting.step()
        with CaptureQueriesContext(connection) as queries:
            read_by(sitting, phone)
        return len(queries)

    in_silence = queries_after_a_move()
    say(sitting, "B", "Hello")
    assert queries_after_a_move() == in_silence


def test_a_message_is_pushed_and_stays_in_the_copies_of_later_moves(site):
    sitting = online_table()
    with watch(site, url(sitting, "room-parts"), phone_of(sitting, "C")) as socket:
        socket.page()
        say(sitting, "B", "Good luck")
        socket.page(having="Good luck")
        sitting.step()
        assert "Good luck" in socket.page(having='"sequence": 1')


def test_a_season_switches_text_and_hints_off_and_keeps_reactions(sitting):
    phone = phone_of(sitting, sitting.on_turn.name, take_over="yes")
    post(sitting, phone, text="Rude")
    assert "cards" in phone.get(url(sitting, "room-hint")).json()
    update_season(sitting.room.season, actor=None, text_off=True, hints_off=True)
    assert post(sitting, phone, text="Ruder").json()["code"] == "text_off"
    assert phone.get(url(sitting, "room-hint")).json()["code"] == "hints_off"
    post(sitting, phone, reaction="ouch")
    assert read_by(sitting, phone) == ["ouch"]


def test_anonymizing_takes_their_words_and_their_name_out_of_the_talk(db):
    sitting = online_table(["Petra Quill", "Bob", "Cy"])
    say(sitting, "Petra Quill", "I live at number 9")
    say(sitting, "Bob", "Well done, Petra Quill")
    her_phone = sitting.visitors["Petra Quill"].browser
    for names in (("Di", "Petra Quill"), ("Gus", her_phone), ("Ed", "Flo")):
        room, host = among_friends(*names)
        talk.say(room, host, key=uuid4(), text=f"Hello {names[1]}")
    phone = phone_of(sitting, "Cy")
    assert len(read_by(sitting, phone)) == 2
    anonymize_player(sitting.player("Petra Quill"), **WHY)
    assert read_by(sitting, phone) == ["Well done, Former player 1"]
    assert stored() == ["Well done, Former player 1", "Hello Flo"]


def test_messages_follow_a_merge_and_go_with_their_league(sitting):
    league = sitting.room.season.league
    say(sitting, "A", "Hello")
    (kept,) = factories.players_named(league, "K")
    merge_players(sitting.player("A"), kept, **WHY)
    state = shown(sitting, phone_of(sitting, "B"))
    assert state["people"][str(state["sayings"][0]["seat"])]["name"] == "K"
    delete_league(league, league.name)
    assert (stored(), Conversation.objects.count()) == ([], 0)
