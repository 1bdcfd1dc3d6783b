import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse

from engine.rules import MOST_PLAYERS
from games.access import Visitor
from games.models import Room
from games.models.rooms import PROGRAM_KEY
from games.nameplates import BOT_NAMES
from games.selectors.results import Result
from games.services import matches, running, seats
from games.services.casual import practice
from league.core.access import Viewer
from tests.games.playing import SHORT_HANDS, Sitting, online_table, short_table
from tests.games.test_practice import join, practise, stranger
from tests.refusals import refused

pytestmark = pytest.mark.django_db

# The first seat goes out at once, and the others have a few tricks left.
OUT_FIRST = ("3C", "4C 6C 8C TC", "5D 7D 9D JD")


def match_of(*friends, **length):
    sitting = practise()
    for name in friends:
        join(sitting, name)
    Room.objects.update(**length)
    return sitting


def play_deal(sitting, *hands):
    """Single cards, so that seats finish in the order of their cards."""
    if sitting.game is None:
        running.start(sitting.room, actor=None)
    sitting.deal_again(*(hands or ("3C", "4C", "5C")))
    return sitting.finish_deal()


def totals(lines):
    return [(line.plate.name, line.total) for line in lines]


def rematch(sitting, name, number=1):
    matches.rematch(sitting.room, sitting.visitors[name], match_number=number)


def skip(sitting, name, game):
    matches.skip_to_result(sitting.room, sitting.visitors[name], game_id=game.pk)


@pytest.mark.parametrize("length", [{"match_deals": 2}, {"match_points": 8}])
def test_a_match_ends_at_its_length(length):
    sitting = match_of("Bo", "Cy", **length)
    play_deal(sitting)
    assert sitting.page().final is None
    with refused("match_not_over"):
        rematch(sitting, "Bo")
    play_deal(sitting)
    assert (sitting.room.status, sitting.room.due) == (Room.Status.FINISHED, "")
    assert totals(sitting.page().final.standings) == [("Ann", 8), ("Bo", 4), ("Cy", 0)]
    running.start(sitting.room, actor=None)
    assert sitting.game is None


def test_the_last_deal_parts_equals():
    sitting = match_of("Bo", "Cy", match_deals=2)
    play_deal(sitting)
    play_deal(sitting, "5C", "3C", "4C 6C")
    final = sitting.page().final
    assert final.is_level_at_the_top
    assert totals(final.standings) == [("Bo", 6), ("Ann", 6), ("Cy", 0)]


def test_any_player_starts_one_rematch_with_fresh_totals_and_roles():
    sitting = match_of("Bo", "Cy", match_deals=1)
    first = play_deal(sitting)
    sitting.room.seats.exclude(guest_name="Cy").update(is_away=True)
    with refused("not_your_seat"):
        matches.rematch(sitting.room, stranger("Di", sitting.room), match_number=1)
    rematch(sitting, "Cy")
    rematch(sitting, "Bo")
    assert sitting.page().final.match_number == 1
    sitting.wait()
    game = sitting.game
    assert (game.match_number, game.number, game.ranking) == (2, 1, None)
    assert totals(sitting.page().score.running) == [("Ann", 0), ("Bo", 0), ("Cy", 0)]
    play_deal(sitting)
    rematch(sitting, "Cy")
    assert sitting.room.match_number == 2
    assert [line.total for line in Result(sitting.room, first).lines] == [4, 2, 0]


def test_a_new_length_carries_a_match_on_unless_it_is_over():
    sitting = match_of(match_deals=3)
    play_deal(sitting)
    options = {"edition": "classic", "size": 3, "bot_level": "beginner"}
    practice.change_practice(sitting.room, match_deals=5, **options)
    assert (sitting.game.match_number, sitting.game.number) == (1, 2)
    practice.change_practice(sitting.room, match_deals=1, **options)
    assert (sitting.game.match_number, sitting.game.number) == (2, 1)


def test_totals_keep_those_who_left_and_list_a_latecomer():
    sitting = match_of("Bo")
    play_deal(sitting)
    seats.leave_seat(sitting.room, sitting.visitors["Bo"])
    join(sitting, "Cy")
    people = [line for line in sitting.page().score.running if not line.plate.bot_level]
    assert totals(people) == [("Ann", 4), ("Bo", 2), ("Cy", 0)]
    assert [line.has_left for line in people] == [False, True, False]


def test_a_league_replay_has_the_totals_of_its_time():
    sitting = online_table(deals_per_round=2)
    games = [play_deal(sitting), play_deal(sitting)]
    stood = [[line.total for line in Result(sitting.room, game).lines] for game in games]
    assert stood == [[4, 2, 0], [8, 4, 0]]
    assert totals(sitting.page().score.running) == [("A", 8), ("B", 4), ("C", 0)]
    assert sitting.page().final is None
    with refused("match_not_over"):
        rematch(sitting, "A")


def test_alone_the_result_waits_until_a_friend_comes():
    sitting = match_of()
    play_deal(sitting)
    assert sitting.room.waits_with_result
    join(sitting, "Bo")
    assert sitting.room.due == Room.Due.DEAL


def test_a_program_is_dealt_its_next_hand_without_asking():
    program = Visitor(Viewer(), f"{PROGRAM_KEY}1")
    sitting = Sitting(practice.start_practice(program, size=3, name="Al"), {"Al": program})
    play_deal(sitting)
    assert sitting.room.due == Room.Due.DEAL


def test_skipping_plays_the_bots_out_in_one_step(monkeypatch):
    monkeypatch.setattr("games.services.autoplay.HURRIED_TURN_SECONDS", 60)
    sitting = online_table("A", bots=2)
    sitting.deal_again(*OUT_FIRST)
    game = sitting.game
    assert not sitting.page("A").can_skip
    with refused("people_hold_cards"):
        skip(sitting, "A", game)
    sitting.move("A")
    assert (sitting.page("A").can_skip, sitting.page().can_skip) == (True, False)
    skip(sitting, "A", game)
    sitting.wait()
    assert sitting.page().last_result.game.deal is not None
    sitting.wait()
    skip(sitting, "A", game)
    assert not sitting.game.is_hurried


def test_a_stand_in_can_be_skipped_among_friends_and_not_in_a_league():
    friends, league = match_of("Bo"), short_table("AB", bots=1)
    for sitting, first in ((friends, "Ann"), (league, "A")):
        sitting.deal_again(*OUT_FIRST)
        sitting.move(first)
        assert not sitting.page(first).can_skip
        sitting.room.seats.filter(position=1).update(is_away=True)
    assert (friends.page("Ann").can_skip, league.page("A").can_skip) == (True, False)


def test_bots_have_their_own_names_and_faces_and_keep_them():
    sprite = Path(finders.find("games/faces.svg")).read_text()
    assert len(set(re.findall(r'id="bot-\d+"', sprite))) == len(set(BOT_NAMES)) > MOST_PLAYERS
    sitting = match_of()
    bots = [sitter.plate for sitter in sitting.page().dealt_in[1:]]
    assert [str(bot) for bot in bots] == [f"{BOT_NAMES[bot.face]} (beginner bot)" for bot in bots]
    play_deal(sitting)
    join(sitting, "Bo")
    sitting.wait()
    seats.leave_seat(sitting.room, sitting.visitors["Bo"])
    sitting.finish_deal()
    running.start(sitting.room, actor=None)
    assert [sitter.plate for sitter in sitting.page().dealt_in[1:]] == bots
    assert len(sitting.page().score.running) == 4


def test_a_league_bot_keeps_its_name_and_is_marked_if_that_does_not_say_so():
    sitting = online_table("A", bots=2)
    sitting.room.season.league.players.filter(name="Beginner bot 2").update(name="Hal")
    names = [sitter.name for sitter in sitting.page().dealt_in]
    assert names == ["A", "Beginner bot 1", "Hal (beginner bot)"]


def test_the_pages_lead_from_a_rematch_back_to_every_deal(client):
    client.post(reverse("practice"), {"size": 3, "length": "3-deals"})
    room = Room.objects.get()
    me = Visitor(Viewer(), client.session["browser"])
    sitting = Sitting(room, {"Guest 1": me})
    games = [play_deal(sitting, *SHORT_HANDS) for _ in range(3)]
    assert "You win the match!" in client.get(reverse("room", args=[room.pk])).text
    again = reverse("room-rematch", args=[room.pk])
    assert client.post(again, {"match_number": "x"}).status_code == 409
    assert "Deal 1 of 3" in client.post(again, {"match_number": 1}).text
    listed = client.get(reverse("room-scores", args=[room.pk]), {"match": 1}).text
    replays = [reverse("replay", args=[room.pk, game.pk]) for game in games]
    assert all(replay in listed for replay in replays)
    middle = client.get(replays[1])
    assert middle.context["result"].lines[0].total == 8
    assert replays[0] in middle.text
    assert replays[2] in middle.text
