"""A room's finished deals as its players see them: places, roles and points."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from engine.roles import Role, role_for
from games.models import Game, Room
from games.nameplates import Nameplate
from games.selectors.positions import fates, position
from games.selectors.rooms import finished_games
from games.selectors.scores import Scoreboard
from league.models import Deal, DealResult

FIRST_REVISION = Deal().revision


@dataclass(frozen=True)
class ResultLine:
    place: int
    who: int
    plate: Nameplate
    role: Role
    title: str
    points: Fraction
    # Of the match or the league's table, up to and with this deal.
    total: Fraction
    finished_by_bot: bool
    # "foul" or "fall", if that gave the place.
    fate: str

    @property
    def name(self) -> str:
        return str(self.plate)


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
    def board(self) -> Scoreboard:
        """The totals as they stood after this deal."""
        return Scoreboard(self.room, self.game.match_number, until=self.game)

    @cached_property
    def counts(self) -> bool:
        """False if it had more bots than the season allows."""
        return all(deal.counts for deal in self.board.deals if deal.game_id == self.game.pk)

    @cached_property
    def lines(self) -> list[ResultLine]:
        """At a league's table it is the result that counts, with any correction."""
        season, finishers, lines = self.room.season, self._finishers(), []
        for place, (who, plate, by_bot) in enumerate(finishers, 1):
            role = role_for(place, len(finishers))
            line = ResultLine(
                place=place,
                who=who,
                plate=plate,
                role=role,
                title=season.title_for(role),
                points=season.scheme.points(place, len(finishers)) if self.counts else Fraction(),
                total=self.board.totals.get(who, Fraction()),
                finished_by_bot=by_bot,
                fate=self._fates.get(place, ""),
            )
            lines.append(line)
        return lines

    def _finishers(self) -> list[tuple[int, Nameplate, bool]]:
        game, board = self.game, self.board
        if game.deal_id is None:
            order = [game.seat_ids[number] for number in game.finish_order]
            return [(who, board.plate_of(who), False) for who in order]
        results = DealResult.objects.filter(deal=game.deal_id).select_related("player")
        return [
            (row.player_id, board.plate_for(row.player), row.finished_by_bot) for row in results
        ]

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


def last_finished(room: Room) -> Game | None:
    return finished_games(room).exclude(deal__is_void=True).last()
