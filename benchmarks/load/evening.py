"""An invented club in the middle of a round, and the addresses that its people have open."""

from random import Random
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from benchmarks.public_pages import TABLE_SIZE, large_league_night
from engine.bots import make_bot
from games.access import BROWSER, Visitor
from games.models import Move, Room
from games.selectors.positions import position
from games.services import running, tables
from games.services.locks import lock_room, room_moved
from games.services.seats import take_seat
from games.services.turns import save_moves
from league.core.access import remember_link
from league.models import League, Night, Player, TableLink, User
from league.models.fields import new_token
from league.seating.services import rounds

PAST_NIGHTS, PAST_DEALS_PER_TABLE = 8, 10
ONLINE_SEATS = 4
# One watcher in so many has opened their private link, and so gets a page of their own.
KNOWN_WATCHER_EVERY = 4
MOST_MOVES_MADE = 80

Person = dict[str, Any]


def club_evening(number: int, watchers: int, real_tables: int, online_tables: int) -> list[Person]:
    """Each person has a `role`, a `page`, and perhaps a private `link` or a `session`."""
    sizes = [ONLINE_SEATS] * online_tables + [TABLE_SIZE] * real_tables
    people = sum(sizes) + -sum(sizes) % TABLE_SIZE
    season = large_league_night(PAST_NIGHTS, people, PAST_DEALS_PER_TABLE).season
    League.objects.filter(pk=season.league_id).update(slug=f"club-{number}", is_public=True)
    season.league.refresh_from_db()
    night = season.nights.create(date=timezone.localdate(), deals_per_round=1000)
    players = list(season.league.players.all())
    waiting = (player.pk for player in players)
    seating = [[next(waiting) for _ in range(size)] for size in sizes]
    draft = rounds.seat_round(night, actor=None, tables=seating)
    draft.tables.filter(number__lte=online_tables).update(is_online=True)
    rounds.start_round(night, actor=None)

    crowd = _organizers(night)
    for at in range(watchers):
        link = None if at % KNOWN_WATCHER_EVERY else _link(players[at % len(players)])
        crowd.append({"role": "Watcher", "page": season.get_absolute_url(), "link": link})
    for link in TableLink.objects.filter(night=night, number__gt=online_tables):
        crowd.append({"role": "Scorer", "page": reverse("table-link", args=[link.token])})
    for table in draft.tables.filter(is_online=True):
        room = tables.add_bots(table, "club", ONLINE_SEATS, actor=None)
        # Nobody may time out while the rest of the evening is set up.
        running.set_clock(room, running.LONGEST_TURN, actor=None)
        page = reverse("room", args=[room.pk])
        crowd += [
            {"role": "Player", "page": page, "session": _sit_down(room, seat.player)}
            for seat in room.seats.select_related("player")
        ]
        running.start(room, actor=None)
        _play_part_of_the_deal(room)
    return [person | {"club": number} for person in crowd]


def _link(player: Player) -> str:
    return reverse("player-link", args=[player.token])


def _sit_down(room: Room, player: Player) -> str:
    session = SessionStore()
    session[BROWSER] = new_token()
    remember_link(session, player)
    session.save()
    take_seat(room, Visitor.from_session(AnonymousUser(), session))
    return session.session_key


def _organizers(night: Night) -> list[Person]:
    league, client = night.season.league, Client()
    user = User.objects.create_user(f"organizer-{league.pk}")
    league.memberships.create(user=user, role="organizer")
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    session = client.cookies["sessionid"].value
    names = ("night-run", "night-projector")
    pages = (reverse(name, args=[league.slug, night.pk]) for name in names)
    return [{"role": "Organizer", "page": page, "session": session} for page in pages]


@transaction.atomic
def _play_part_of_the_deal(room: Room) -> None:
    """A deal outlasts a run, so without a head start none would end in it."""
    room = lock_room(room)
    game = room.games.get()
    deal, bot, moves = position(game), make_bot("beginner"), []
    for _ in range(Random(room.pk).randint(1, MOST_MOVES_MADE)):
        seat = deal.turn
        notation = str(bot.choose(deal.view(seat)))
        deal.apply(seat, notation)
        moves.append(Move(seat=seat, notation=notation, by=Move.By.PERSON))
        if deal.over:
            break
    save_moves(room, game, deal, moves)
    room_moved(room)
