from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from games.access import Visitor
from games.models import Move, Room
from games.services import dealing, running, seats
from games.services.casual import practice
from league.core.access import Viewer
from league.models import AuditEntry, Deal
from peckingorder.celery import app
from tests import factories
from tests.games.playing import SHORT_HANDS, Sitting, online_table, short_table, visitor_of
from tests.refusals import refused

pytestmark = pytest.mark.django_db


def stranger(browser, *rooms):
    return Visitor(Viewer(), browser, tuple(room.token for room in rooms))


def practise(name="Ann"):
    host = stranger(name)
    room = practice.start_practice(host, size=3, bot_level="beginner", name=name)
    sitting = Sitting(room, {name: host})
    sitting.deal_again(*SHORT_HANDS)
    return sitting


def join(sitting, name):
    sitting.visitors[name] = stranger(name, sitting.room)
    practice.join_practice(sitting.room, sitting.visitors[name], name=name)
    if sitting.game and sitting.game.sequence == 0:  # As if they had met in a lobby.
        room = sitting.room
        dealing.void_running_game(room)
        dealing.deal_or_rest(room)
        room.save()


def dealt(sitting):
    return ["a bot" if one.bot_level else one.name for one in sitting.page().dealt_in]


def test_practice_scores_its_own_points_and_never_reaches_a_league():
    sitting = practise()
    assert sitting.room.due_at is None  # Nobody else is waiting, so there is no clock.
    sitting.finish_deal()
    lines = sitting.page("Ann").last_result.lines
    assert (lines[0].name, [line.total for line in lines]) == ("Ann", [4, 2, 0])
    running.start(sitting.room, actor=None)
    assert sitting.game.ranking == [0, 1, 2]
    assert not Deal.objects.exists()
    assert not AuditEntry.objects.exists()


def test_friends_who_have_the_link_take_the_bots_seats_at_the_next_deal():
    sitting = practise()
    sitting.move("Ann")
    sitting.play_until("Ann")
    before = dealt(sitting)
    join(sitting, "Bo")
    join(sitting, "Cy")
    assert (dealt(sitting), sitting.room.due) == (before, Room.Due.TIME_OUT)
    sitting.finish_deal()
    sitting.wait()
    assert (dealt(sitting), sitting.game.ranking) == (["Ann", "Bo", "Cy"], [0, 1, 2])


def test_the_next_person_runs_the_room_when_its_host_leaves():
    sitting = practise()
    join(sitting, "Bo")
    assert (sitting.page("Ann").can_manage, sitting.page("Bo").can_manage) == (True, False)
    seats.leave_seat(sitting.room, sitting.visitors["Ann"])
    assert sitting.page("Bo").can_manage
    seats.leave_seat(sitting.room, sitting.visitors["Bo"])
    assert (sitting.game, sitting.room.due_at) == (None, None)


def test_changing_the_options_deals_again():
    sitting = practise()
    with refused("table_size"):
        practice.change_practice(sitting.room, edition="poker", size=3, bot_level="beginner")
    practice.change_practice(sitting.room, edition="poker", size=4, bot_level="expert")
    page = sitting.page("Ann")
    assert (page.rules.five_card_hands, page.view.counts) == (True, (13, 13, 13, 13))
    assert [sitter.bot_level for sitter in page.dealt_in] == ["", "expert", "expert", "expert"]


def test_visitors_can_be_kept_from_starting_practice(settings):
    settings.VISITORS_MAY_PRACTISE = False
    with refused("practice_closed"):
        practise()
    assert practice.start_practice(visitor_of(factories.PlayerFactory())).is_under_way


def test_the_cap_counts_neither_idle_rooms_nor_ones_own(settings):
    settings.MOST_PRACTICE_ROOMS = 1
    practise("Ann")
    practise("Ann")
    with refused("practice_full"):
        practise("Bo")
    Room.objects.update(changed_at=timezone.now() - practice.IDLE)
    practise("Bo")


def test_a_paused_room_cannot_be_woken_past_the_cap(settings):
    settings.MOST_PRACTICE_ROOMS = 1
    paused, playing = practise("Ann"), practise("Ann")
    options = {"edition": "poker", "size": 4, "bot_level": "club"}
    for wake in (
        lambda: seats.come_back(paused.room, paused.visitors["Ann"]),
        lambda: running.start(paused.room, actor=None),
        lambda: practice.change_practice(paused.room, **options),
    ):
        with refused("practice_full"):
            wake()
    join(playing, "Bo")
    assert dealt(playing) == ["Ann", "Bo", "a bot"]


def test_old_practice_is_deleted_and_a_leagues_games_stay():
    table, old = online_table(), practise("Ann")
    old.move("Ann")
    Room.objects.update(changed_at=timezone.now() - timedelta(days=8))
    recent = practise("Bo")
    practice.delete_old_practice()
    assert list(Room.objects.all()) == [table.room, recent.room]


def test_only_those_who_belong_may_watch_a_room():
    sitting, table = practise(), online_table(season__league__is_public=False)
    assert sitting.visitors["Ann"].can_watch(sitting.room)
    assert stranger("", sitting.room).can_watch(sitting.room)
    assert table.visitors["A"].can_watch(table.room)
    for room in (sitting.room, table.room):
        assert not stranger("Eve").can_watch(room)
    with refused("not_invited"):
        practice.join_practice(sitting.room, stranger("Eve"))


def test_friends_are_told_when_the_host_deals_again():
    alone, together = practise("Ann"), practise("Bo")
    join(together, "Cy")
    for sitting in alone, together:
        practice.change_practice(sitting.room, edition="poker", size=4, bot_level="club")
    assert (alone.room.notice, together.room.notice) == ("", Room.Notice.NEW_OPTIONS)


def test_strangers_cannot_use_up_the_clubs_practice(settings):
    settings.MOST_PRACTICE_ROOMS = 2
    practise("Ann")
    practise("Bo")
    with refused("practice_full"):
        practice.start_practice(Visitor(Viewer(factories.UserFactory()), "in no league"))
    player = factories.PlayerFactory()
    member = Visitor(Viewer(factories.organizer_of(player.league)), "member")
    assert practice.start_practice(member).is_under_way
    assert practice.start_practice(visitor_of(player)).is_under_way
    with refused("practice_full"):
        practice.start_practice(visitor_of(factories.PlayerFactory()))


def test_strangers_games_do_not_push_out_the_clubs_old_ones(settings, monkeypatch):
    monkeypatch.setattr(practice, "KEPT_PER_RUNNING", 1)
    own = practice.start_practice(visitor_of(factories.PlayerFactory()))
    rooms = [own, practise("Ann").room, practise("Bo").room]
    for hours, room in zip((3, 2, 1), rooms, strict=True):
        Room.objects.filter(pk=room.pk).update(changed_at=timezone.now() - timedelta(hours=hours))
    settings.MOST_PRACTICE_ROOMS = 1
    practice.delete_old_practice()
    assert list(Room.objects.all()) == [own, rooms[2]]


def test_a_leagues_bot_moves_before_a_strangers_whose_task_came_first():
    first, second, table = practise("Ann"), practise("Bo"), short_table("A", bots=2)
    for sitting, name in (first, "Ann"), (second, "Bo"), (table, "A"):
        sitting.move(name)
    first.wait()
    moved = Move.objects.filter(by=Move.By.BOT).order_by("pk").values_list("game__room", flat=True)
    assert list(moved) == [table.room_id, first.room_id]


def test_a_refused_attempt_leaves_no_session(client, settings):
    table = online_table(season__league__is_public=True)
    assert client.post(reverse("room-sit", args=[table.room_id])).json()["code"] == "not_seated"
    settings.MOST_PRACTICE_ROOMS = 0
    assert "tables are in use" in client.post(reverse("practice")).text
    settings.VISITORS_MAY_PRACTISE = False
    assert "Sign in" in client.post(reverse("practice")).text
    assert not Session.objects.exists()


def test_expired_sessions_are_cleared_on_a_timer():
    for key, days in ("old", -1), ("live", 1):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days=days))
    app.loader.import_default_modules()
    app.tasks[app.conf.beat_schedule["clear-expired-sessions"]["task"]].run()
    assert list(Session.objects.values_list("pk", flat=True)) == ["live"]
