"""An invented club, and the tables that its organizer opens, each on a night of its own."""

from datetime import date

from games.models import Room
from games.services import running, tables
from league.accounts.services import claims, tokens
from league.models import Night, Table, User
from league.players.services import roster
from league.schedule.services import nights
from league.seasons.services import leagues, seasons
from league.seating.services import rounds

DEALS_WITH_PEOPLE = 2
DEALS_OF_BOTS = 10
NAMES = ("Ann", "Bo", "Cy", "Di")
TABLE_SIZE = len(NAMES)
BOT_LEVEL = "beginner"


class Club:
    def __init__(self) -> None:
        self.organizer = User.objects.create_user("organizer")
        self.league = leagues.create_league("Faults", actor=self.organizer)
        self.season = seasons.create_season(self.league, "Faults", actor=None, bot_deals="all")

    def open_real_table(self) -> tuple[Table, list[int]]:
        """The table, and its players' ids."""
        night, ids = self._night(), self._new_players(TABLE_SIZE)
        table = rounds.seat_round(night, actor=None, tables=[ids]).tables.get()
        rounds.start_round(night, actor=None)
        return table, ids

    def open_online_table(self) -> tuple[Room, list[str]]:
        """A room of two people and two bots, and the people's API tokens."""
        night, ids = self._night(deals_per_round=DEALS_WITH_PEOPLE), self._new_players(2)
        table = rounds.seat_round(night, actor=None, tables=[ids]).tables.get()
        room = tables.add_bots(table, BOT_LEVEL, actor=None)
        rounds.start_round(night, actor=None)
        users = []
        for player in self.league.players.filter(pk__in=ids):
            users.append(User.objects.create_user(f"player-{player.pk}"))
            claims.claim_player(self.league, player.token, users[-1])
        return room, list(map(token_of, users))

    def open_bot_table(self) -> Room:
        night = self._night(deals_per_round=DEALS_OF_BOTS)
        return running.start_bot_round(night, BOT_LEVEL, actor=None)

    def _night(self, **details: int) -> Night:
        day = date(2026, 1, 15)
        return nights.schedule_night(self.season, day, actor=None, table_size=TABLE_SIZE, **details)

    def _new_players(self, count: int) -> list[int]:
        names = [f"{name}{self.season.nights.count()}" for name in NAMES[:count]]
        return [player.pk for player in roster.add_players(self.league, names, actor=None).new]


def token_of(user: User) -> str:
    return tokens.create_token(user, "Faults", can_write=True)
