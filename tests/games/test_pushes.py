"""What a table's sockets are sent."""

import json
import re
from contextlib import ExitStack

from django.test import Client
from django.urls import reverse

from games.models import Move, Room
from league.live.readers import Closing
from league.players.services.roster import replace_link
from tests import factories
from tests.games.test_pages import phone_of, post_move, public_table, url
from tests.league.live.watching import is_let_in, signed_in, watch


def state_in(page):
    return json.loads(re.search(r'id="state"[^>]*>(.*?)</script>', page)[1])


def test_swapping_cards_that_a_seat_cannot_see_changes_nothing_that_its_socket_is_sent(site):
    sitting = public_table("ABCD")
    seated, parts = phone_of(sitting, "A"), url(sitting, "room-parts")
    viewers = (seated, Client(), signed_in(factories.organizer_of(sitting.room.season.league)))

    def all_sent(own, second, third, gift):
        Move.objects.all().delete()
        sitting.room.games.update(sequence=0)
        sitting.deal_again(own, second, third, "3S 4S 5S AS 2S", ranking=[0, 1, 2, 3])
        Room.objects.update(version=1)
        with ExitStack() as open_:
            sockets = [open_.enter_context(watch(site, parts, viewer)) for viewer in viewers]
            steps = [
                lambda: None,
                lambda: post_move(sitting, seated, "give 3C 4C"),
                lambda: sitting.move("B", f"give {gift}"),
                lambda: sitting.move("D", "play 5S"),
            ]
            for sequence, step in enumerate(steps):
                step()
                for socket in sockets:
                    socket.page(having=f'"sequence": {sequence}')
        return [{json.dumps(message) for message in socket.heard} for socket in sockets]

    first = all_sent("3C 4C 9C TC", "6D 7D KH", "8D 8H JK", "6D")
    assert all_sent("3C 4C 9C TC", "8D JK QS", "6D 7D 2H", "QS") == first
    other_hand = all_sent("3C 4C 9C JC", "6D 7D KH", "8D 8H JK", "6D")
    assert [a == b for a, b in zip(other_hand, first, strict=True)] == [False, True, True]


def test_a_hand_goes_to_the_browser_that_holds_the_seat_alone(site):
    sitting = public_table()
    first, second = phone_of(sitting, "A"), phone_of(sitting, "A")
    parts = url(sitting, "room-parts")
    with watch(site, parts, first) as old, watch(site, parts, second) as new:
        hand = state_in(old.page())["hand"]
        assert (bool(hand), state_in(new.page())["hand"]) == (True, [])
        second.post(url(sitting, "room-sit"), {"take_over": "yes"})
        assert state_in(old.page(having="taken over"))["hand"] == []
        # Taking the seat changed its session, so it connects again.
        assert new.closing() == Closing.LAPSED
    with watch(site, parts, second) as new:
        assert state_in(new.page())["hand"] == hand
        replace_link(sitting.player("A"), actor=None)
        assert new.closing() == Closing.LAPSED
    with watch(site, parts, second) as again:
        assert state_in(again.page())["hand"] == []


def test_practice_is_for_those_who_sit_there_or_opened_its_link(site):
    host, invited = Client(), Client()
    host.post(reverse("practice"), {"size": 3, "bot_level": "beginner"})
    room = Room.objects.get()
    invited.get(reverse("practice-link", args=[room.token]))
    parts = reverse("room-parts", args=[room.pk])
    assert [is_let_in(site, parts, one) for one in (host, invited, None)] == [True, True, False]
