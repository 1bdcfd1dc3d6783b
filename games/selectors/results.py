"""A room's finished deals as its players see them: places, roles and points."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from engine.roles import Role, role_for
from games.models import Game, Room
from games.selectors.positions import fates, position
from games.selectors.rooms import dealt_in, finished_games
from league.models import Deal, DealResult

FIRST_REVISION = Deal().revision


@dataclass(frozen=True)
class ResultLine:
    place: int
    name: str
    role: Role
    title: str
    points: Fraction
    # Over all the deals at this table that count.
    total: Fraction
    finished_by_bot: bool
    # "foul" or "fall", if that gave the place.
    fate: str


@dataclass(frozen=True)
class Scores:
    # Every finishing order that counts: of players' ids at a table, and of seats' ids in practice.
    orders: list[list[int]]
    # The ids of the deals that bots kept from counting.
    left_out: set[int]


@dataclass(frozen=True)
class Result:
    room: Room
    game: Game

    @property
    def game_id(self) -> int:
        return self.game.pk

    @property
    def number(self) -> int:
        return self.game.number

    @cached_property
    def counts(self) -> bool:
        """False if it had more bots than the season allows."""
        return self.game.deal_id is None or self.game.deal_id not in self._scores.left_out

    @cached_property
    def lines(self) -> list[ResultLine]:
        """At a league's table it is the result that counts, with any correction."""
        game, season, lines = self.game, self.room.season, []
        if game.deal_id:
            results = DealResult.objects.filter(deal=game.deal_id).select_related("player")
            finishers = [(row.player_id, row.player.name, row.finished_by_bot) for row in results]
        else:
            seats = dealt_in(game)
            finishers = [(seats[n].pk, str(seats[n]), False) for n in game.finish_order]
        scheme, size = season.scheme, len(finishers)
        totals: dict[int, Fraction] = defaultdict(Fraction)
        for order in self._scores.orders:
            for place, who in enumerate(order, 1):
                totals[who] += scheme.points(place, len(order))
        for place, (who, name, by_bot) in enumerate(finishers, 1):
            role = role_for(place, size)
            points = scheme.points(place, size) if self.counts else Fraction()
            title = season.title_for(role)
            fate = self._fates.get(place, "")
            lines.append(ResultLine(place, name, role, title, points, totals[who], by_bot, fate))
        return lines

    @cached_property
    def _fates(self) -> dict[int, str]:
        """By place. Once a result is corrected, the cards no longer explain its places."""
        game = self.game
        if not (game.switches.get("foul_finish") or game.switches.get("president_falls")):
            return {}
        if game.deal and game.deal.revision != FIRST_REVISION:
            return {}
        by_seat = fates(position(game).view(None))
        return {place: by_seat.get(seat, "") for place, seat in enumerate(game.finish_order, 1)}

    @cached_property
    def _scores(self) -> Scores:
        """Only when shown: this reads every deal of the table, and a move must be quick."""
        return _scores(self.room)


def last_finished(room: Room) -> Game | None:
    return finished_games(room).exclude(deal__is_void=True).last()


def _scores(room: Room) -> Scores:
    if room.table is None:
        games = finished_games(room).values_list("seat_ids", "finish_order")
        return Scores([[ids[number] for number in order or ()] for ids, order in games], set())
    orders, bots = defaultdict(list), set()
    results = DealResult.objects.filter(deal__table=room.table, deal__is_void=False)
    for deal, player, bot_level in results.values_list("deal", "player", "player__bot_level"):
        orders[deal].append(player)
        if bot_level:
            bots.add(player)
    scoring, left_out = room.season.scoring, set()
    # A friendly's own ranking counts its deals with bots too.
    if room.table.night.counts:
        left_out = {deal for deal, order in orders.items() if not scoring.counts_deal(order, bots)}
    return Scores([order for deal, order in orders.items() if deal not in left_out], left_out)
