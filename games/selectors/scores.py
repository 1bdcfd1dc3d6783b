"""Running totals: of a league's table, or of one match in a room that has no table."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from engine.rules import MOST_PLAYERS
from games.models import Game, Room, RoomSeat
from games.nameplates import BOT_NAMES, Nameplate, face_at
from games.selectors.rooms import finished_games
from league.models import DealResult, Player

SPARE_FACES = len(BOT_NAMES) - MOST_PLAYERS


class PlayedDeal(NamedTuple):
    number: int
    # None for a deal that was played with real cards.
    game_id: int | None
    # From first place down: players' ids at a league's table, and elsewhere seats' ids.
    order: list[int]
    # False if it had more bots than the season allows.
    counts: bool = True


class Standing(NamedTuple):
    who: int
    plate: Nameplate
    total: Fraction
    # Equal totals share one.
    rank: int
    has_left: bool


@dataclass(frozen=True)
class Scoreboard:
    """It reads nothing until it is asked, because a move must be quick."""

    room: Room
    match_number: int
    # Gives the totals as they stood after this game.
    until: Game | None = None
    known_seats: Mapping[int, RoomSeat] = field(default_factory=dict, compare=False)

    @cached_property
    def deals(self) -> list[PlayedDeal]:
        played, last = self._table_deals() if self.room.table else self._match_deals(), self.until
        if last is None:
            return played
        return [one for one in played if one.number < last.number or one.game_id == last.pk]

    @cached_property
    def totals(self) -> dict[int, Fraction]:
        scheme = self.room.season.scheme
        totals: dict[int, Fraction] = defaultdict(Fraction)
        for deal in self.deals:
            for place, who in enumerate(deal.order, 1):
                totals[who] += scheme.points(place, len(deal.order)) if deal.counts else 0
        return dict(totals)

    @cached_property
    def standings(self) -> list[Standing]:
        """Of all who have finished a deal. Of equals, the better in the latest deal comes first."""
        latest_first = dict.fromkeys(who for deal in reversed(self.deals) for who in deal.order)
        return self._ranked(latest_first)

    @cached_property
    def running(self) -> list[Standing]:
        """The standings, with those who sit here and have yet to finish a deal."""
        seated = (who for who, seat in self._seats.items() if not seat.has_left)
        return self._ranked(dict.fromkeys([*(line.who for line in self.standings), *seated]))

    @property
    def is_over(self) -> bool:
        """Whether the match has a winner. A league's table has none."""
        room = self.room
        if self.match_number < room.match_number:
            return True
        if room.match_deals and len(self.deals) >= room.match_deals:
            return True
        return bool(room.match_points and max(self.totals.values(), default=0) >= room.match_points)

    @property
    def is_level_at_the_top(self) -> bool:
        return sum(line.rank == 1 for line in self.standings) > 1

    def plate_of(self, who: int) -> Nameplate:
        return self._seats[who].nameplate if who in self._seats else self._recorded_plates[who]

    def plate_for(self, player: Player) -> Nameplate:
        """Also for one whose only deal here is void."""
        if player.pk in self._seats:
            return self._seats[player.pk].nameplate
        return self._seatless(player.pk, player.name, player.bot_level)

    def _seatless(self, player_id: int, name: str, bot_level: str) -> Nameplate:
        """Such as a stand-in that was given a result. It takes a face from the far end."""
        return Nameplate(name, bot_level, face_at(self.room.pk, -1 - player_id % SPARE_FACES))

    def _ranked(self, everybody: Iterable[int]) -> list[Standing]:
        totals = {who: self.totals.get(who, Fraction()) for who in everybody}
        return [
            Standing(
                who=who,
                plate=self.plate_of(who),
                total=total,
                rank=1 + sum(other > total for other in totals.values()),
                has_left=who in self._seats and self._seats[who].has_left,
            )
            for who, total in sorted(totals.items(), key=lambda item: -item[1])
        ]

    @cached_property
    def _seats(self) -> dict[int, RoomSeat]:
        """By the id that deals know them by."""
        seats = self.known_seats.values() or self.room.seats.select_related("player")
        in_order = sorted(seats, key=lambda seat: seat.position)
        if self.room.is_practice:
            return {seat.pk: seat for seat in in_order}
        return {seat.player_id: seat for seat in in_order if seat.player_id}

    def _match_deals(self) -> list[PlayedDeal]:
        games = finished_games(self.room).filter(match_number=self.match_number)
        rows = games.values_list("number", "pk", "seat_ids", "finish_order")
        return [PlayedDeal(n, pk, [ids[at] for at in order or ()]) for n, pk, ids, order in rows]

    @cached_property
    def _results(self) -> list[tuple[int, int | None, int, str, str]]:
        results = DealResult.objects.filter(deal__table=self.room.table, deal__is_void=False)
        columns = ("deal__number", "deal__game", "player", "player__name", "player__bot_level")
        return list(results.order_by("deal__number", "place").values_list(*columns))

    @cached_property
    def _recorded_plates(self) -> dict[int, Nameplate]:
        return {
            player: self._seatless(player, name, level)
            for _number, _game, player, name, level in self._results
        }

    def _table_deals(self) -> list[PlayedDeal]:
        assert self.room.table
        orders, scoring = defaultdict(list), self.room.season.scoring
        for number, game_id, player, _name, _level in self._results:
            orders[number, game_id].append(player)
        bots = {player for player, plate in self._recorded_plates.items() if plate.bot_level}
        # A friendly's own ranking counts its deals with bots too.
        is_friendly = not self.room.table.night.counts
        return [
            PlayedDeal(number, game_id, order, is_friendly or scoring.counts_deal(order, bots))
            for (number, game_id), order in orders.items()
        ]
