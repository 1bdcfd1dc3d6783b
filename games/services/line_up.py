"""Who is dealt in next, and in which ranking. For services that hold the room's lock."""

from collections.abc import Iterator
from itertools import count, islice

from engine.roles import next_ranking
from games.models import Room, RoomSeat
from games.selectors.matches import match_games
from games.selectors.rooms import seated
from games.services.bot_players import free_bots
from league.models import Table, User
from league.seating.selectors.tables import next_deal
from league.seating.services.seats import join_table


def mirror_seats(room: Room, table: Table) -> list[RoomSeat]:
    """Gives the room the table's seating, and returns the seats that were left just now."""
    stays = {stay.player_id: stay for stay in next_deal(table).seats}
    known = {seat.player_id: seat for seat in room.seats.all()}
    for player_id, stay in stays.items():
        seat = known.get(player_id)
        if seat is None:
            level = stay.player.bot_level
            room.seats.create(player_id=player_id, position=stay.position, bot_level=level)
        elif seat.has_left or seat.position != stay.position:
            seat.has_left, seat.position = False, stay.position
            seat.save(update_fields=["has_left", "position"])
    leavers = [seat for pk, seat in known.items() if pk not in stays and not seat.has_left]
    if leavers:
        room.seats.filter(pk__in=[seat.pk for seat in leavers]).update(has_left=True)
    return leavers


def seat_bots(table: Table, level: str, size: int, actor: User | None) -> int:
    """Fills a league's table up to `size`, and returns how many bots that took."""
    missing = max(0, size - len(next_deal(table).seats))
    for bot in islice(free_bots(table, level), missing):
        join_table(table, bot, actor=actor)
    if missing:
        table.night.refresh_from_db(fields=["version"])
    return missing


def fit_practice_bots(room: Room) -> None:
    """Bots take the seats that people leave free, and give them up again."""
    seats = seated(room)
    people = [seat for seat in seats if not seat.is_bot]
    wanted = set(islice(free_positions(people), (room.size or 0) - len(people)))
    bots = room.seats.bots()
    bots.exclude(position__in=wanted).update(has_left=True)
    for position in sorted(wanted - {seat.position for seat in seats if seat.is_bot}):
        # A bot that gave up this seat comes back with its total.
        earlier = room.seats.filter(position=position).exclude(bot_level="").last()
        seat = earlier or RoomSeat(room=room, position=position)
        seat.bot_level, seat.has_left = room.bot_level, False
        seat.save()


def free_positions(seats: list[RoomSeat]) -> Iterator[int]:
    taken = {seat.position for seat in seats}
    return (position for position in count() if position not in taken)


def ranked(room: Room, seats: list[RoomSeat]) -> list[RoomSeat] | None:
    """The seats from President down; None in a table's first deal."""
    if room.table is None:
        last = match_games(room).last()
        order = [last.seat_ids[number] for number in last.finish_order] if last else None
        by_arrival = {seat.pk: seat for seat in seats}
    else:
        upcoming = next_deal(room.table)
        order = upcoming.previous.order() if upcoming.previous else None
        by_player = {seat.player_id: seat for seat in seats}
        arrived = [by_player[stay.player_id] for stay in upcoming.seats]
        # A stand-in keeps the place that it earned. Its person comes back as a newcomer.
        by_arrival = {_ranked_as(seat): seat for seat in arrived}
    return [by_arrival[who] for who in next_ranking(order, list(by_arrival))] if order else None


def _ranked_as(seat: RoomSeat) -> int:
    return (seat.stand_in_id if seat.is_away else None) or seat.player_id or 0
