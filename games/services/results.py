"""Handing a finished game to the league. For services that hold the room's and season's lock."""

from collections import defaultdict

from games.models import Game, Move, RoomSeat
from games.selectors.rooms import dealt_in
from games.services.bot_players import stand_in_for
from league.deals.services.recording import record_deal
from league.models import Deal, Player, Table


def record_game(table: Table, game: Game) -> Deal:
    seats, movers = dealt_in(game), _movers(game)
    credited, finished_by_bot = [], []
    for number, seat in enumerate(seats):
        player = _player(seat)
        stand_in = stand_in_for(table, number) if _missed_it(seat, movers[number]) else None
        if stand_in != seat.stand_in:
            seat.stand_in = stand_in
            seat.save(update_fields=["stand_in"])
        if not stand_in and movers[number][-1:] == [Move.By.STAND_IN]:
            finished_by_bot.append(player.pk)
        credited.append((stand_in or player).pk)
    deal = record_deal(
        table,
        [credited[number] for number in game.finish_order],
        [credited[number] for number in game.ranking or ()],
        actor=None,
        source=Deal.Source.ONLINE,
        finished_by_bot=finished_by_bot,
    )
    table.night.refresh_from_db(fields=["version"])
    _settle_stays(table, deal.number, seats)
    return deal


def _player(seat: RoomSeat) -> Player:
    assert seat.player
    return seat.player.merged_into or seat.player


def _movers(game: Game) -> dict[int, list[str]]:
    """Who made each seat's moves, in order."""
    movers = defaultdict(list)
    for seat, by in game.moves.exclude(notation=Move.LEAVE).values_list("seat", "by"):
        movers[seat].append(by)
    return movers


def _missed_it(seat: RoomSeat, movers: list[str]) -> bool:
    """Whether a stand-in played the seat's deal from start to finish."""
    return set(movers) == {Move.By.STAND_IN} if movers else seat.is_away


def _settle_stays(table: Table, number: int, seats: list[RoomSeat]) -> None:
    """The league takes all coming and going to be between deals, and this one was under way."""
    positions = {_player(seat).pk: seat.position for seat in seats}
    stays = list(table.seats.all())
    for stay in stays:
        if stay.player_id not in positions and stay.first_deal == number and not stay.last_deal:
            stay.first_deal = number + 1
            stay.save(update_fields=["first_deal"])
    for player_id in positions.keys() - {stay.player_id for stay in stays if stay.covers(number)}:
        just_ended = table.seats.filter(player=player_id, last_deal=number - 1)
        if not just_ended.update(last_deal=number):
            table.seats.create(
                player_id=player_id,
                position=positions[player_id],
                first_deal=number,
                last_deal=number,
            )
