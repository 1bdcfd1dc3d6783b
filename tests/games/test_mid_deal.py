"""What takes the cards out of people's hands asks first, and the table is told."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from games.services import running, seats
from league.corrections.services.anonymizing import anonymize_player
from league.models import Membership
from league.players.services import roster
from league.schedule.services import nights
from league.seating.services import rounds
from tests import factories
from tests.games.playing import SHORT_HANDS, online_table, short_table, visitor_of

pytestmark = pytest.mark.django_db

TOLD = {
    "void": "voided the last deal",
    "abandon": "abandoned this table",
    "close night": "closed the night in the middle of a deal",
    "close season": "closed the night in the middle of a deal",
    "next round": "ended the round in the middle of a deal",
    "take back": "ended the round in the middle of a deal",
    "replace link": "replaced A’s link",
    "remove member": "replaced A’s link",
}


def button(sitting, name):
    """Its address, and what it posts."""
    table, player = sitting.table, sitting.player("A")
    night, league = table.night, player.league
    at = [league.slug, night.pk]
    match name:
        case "void":
            return reverse("online-void", args=[*at, table.pk]), {"game": sitting.game.pk}
        case "abandon":
            return reverse("online-abandon", args=[*at, table.pk]), {}
        case "close night":
            return reverse("night-close", args=at), {}
        case "close season":
            return reverse("season-close", args=[league.slug, night.season.slug]), {}
        case "next round":
            rounds.seat_round(night, actor=None, tables=[[sitting.player(n).pk for n in "ABC"]])
            return reverse("night-start", args=[*at, 2]), {"hold_timer": ""}
        case "take back":
            return reverse("night-take-back", args=[*at, 1]), {}
        case "replace link":
            return reverse("player-share", args=[league.slug, player.pk]), {}
    player.user = factories.UserFactory()
    player.save()
    member = Membership.objects.create(league=league, user=player.user, role="member")
    return reverse("member-remove", args=[league.slug, member.pk]), {}


def organizer(sitting):
    client = Client()
    client.force_login(factories.organizer_of(sitting.room.season.league))
    return client


def seen_by(sitting, name):
    phone = Client()
    phone.get(reverse("player-link", args=[sitting.player(name).token]))
    page = phone.get(reverse("room", args=[sitting.room_id]))
    # The table of a draft is for organizers alone.
    return page.text if page.status_code == 200 else sitting.room.get_notice_display()


@pytest.mark.parametrize("name", TOLD)
def test_it_asks_once_and_then_tells_the_table(name):
    sitting = short_table()
    client, (path, data) = organizer(sitting), button(sitting, name)
    version = sitting.room.version
    question = client.post(path, data).text
    assert "Deal 1 is being played online at Table 1: A, B, C." in question
    assert sitting.room.version == version

    form = question[question.index("<main") :]
    answer = dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))
    assert answer.keys() >= data.keys()
    assert client.post(path, answer).status_code == 302
    assert sitting.room.version > version
    assert TOLD[name] in seen_by(sitting, "B")


@pytest.mark.parametrize("name", [name for name in TOLD if name != "void"])
def test_between_deals_nothing_is_asked_and_no_deal_is_said_to_be_lost(name):
    sitting = online_table(start=False)
    assert organizer(sitting).post(*button(sitting, name)).status_code == 302
    assert sitting.room.notice == ("abandoned" if name == "abandon" else "")
    assert sitting.room.relinked_seats == []


def test_nothing_is_asked_for_bots_alone_or_for_somebody_who_is_not_dealt_in():
    night = factories.NightFactory()
    league, client = night.season.league, Client()
    running.start_bot_round(night, "beginner", actor=None)
    client.force_login(factories.organizer_of(league))
    assert client.post(reverse("night-close", args=[league.slug, night.pk])).status_code == 302

    short_table(night=factories.NightFactory(season=night.season))
    (other,) = factories.players_named(league, "Z")
    assert client.post(reverse("player-share", args=[league.slug, other.pk])).status_code == 302


def test_a_late_answer_or_an_old_button_never_voids_the_next_deal():
    sitting = short_table()
    client, (path, data) = organizer(sitting), button(sitting, "void")
    sitting.finish_deal()
    sitting.wait()
    for sent in (data, data | {"confirmed": "yes"}, {"game": 10**30}):
        assert "no longer in progress" in client.post(path, sent, follow=True).text
    assert sitting.game.number == 2


def test_word_of_a_void_lasts_until_the_new_cards_are_played_out():
    sitting = short_table()
    running.void_game(sitting.room, sitting.game.pk, actor=None)
    sitting.wait()
    assert TOLD["void"] in seen_by(sitting, "B")
    sitting.deal_again(*SHORT_HANDS)
    sitting.finish_deal()
    assert TOLD["void"] not in seen_by(sitting, "B")


def test_word_of_a_new_link_ends_when_its_player_takes_the_seat_again():
    sitting = short_table()
    for name in "AB":
        roster.replace_link(sitting.player(name), actor=None)
    seats.take_seat(sitting.room, visitor_of(sitting.player("A"), "new phone"), take_over=True)
    assert re.findall(r"replaced (\w)’s link", seen_by(sitting, "C")) == ["B"]


def test_anonymizing_somebody_in_mid_deal_tells_the_table_without_their_name():
    sitting = short_table()
    anonymize_player(sitting.player("A"), actor=None, reason="Asked for")
    assert re.findall(r"replaced (.*)’s link", seen_by(sitting, "B")) == ["Former player 1"]


def test_a_new_link_sits_down_without_asking_and_only_once():
    sitting = short_table()
    assert "Play here instead" in seen_by(sitting, "A")
    for _ in range(2):
        roster.replace_link(sitting.player("A"), actor=None)
    assert 'name="take_over" value="yes" data-on-arrival' in seen_by(sitting, "A")
    # The same browser may still be let in, by the new link or by an account.
    sitting.visitors["A"] = visitor_of(sitting.player("A"))
    sitting.move("A")
    seats.take_seat(sitting.room, visitor_of(sitting.player("A"), "new phone"), take_over=True)
    assert "Play here instead" in seen_by(sitting, "A")


def test_a_reopened_night_tells_its_players_to_wait_for_the_organizer():
    sitting = short_table()
    client, (path, _) = organizer(sitting), button(sitting, "close night")
    client.post(path, {"confirmed": "yes"})
    nights.reopen_night(sitting.table.night, actor=None)
    page = seen_by(sitting, "A")
    assert "The organizer has to start this table" in page
    assert "Go to your seat" not in page
    start = reverse("room-start", args=[sitting.room_id])
    assert start in client.get(reverse("room", args=[sitting.room_id])).text
    client.post(start)
    assert sitting.game


@pytest.mark.parametrize(
    ("people", "bots", "warns"), [("AB", 2, False), ("AB", 3, True), ("A", 2, True)]
)
def test_the_lobby_warns_of_too_many_bots(people, bots, warns):
    sitting = online_table(people, bots=bots, start=False)
    assert ("will not count" in seen_by(sitting, "A")) == warns
