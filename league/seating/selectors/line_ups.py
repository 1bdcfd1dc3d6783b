"""Who is in the deal that a real table is playing, which only the people there can know."""

from collections.abc import Collection
from dataclasses import dataclass

from league.models import Player, Round, SeatChange, Table
from league.seating.selectors.tables import NextDeal, next_deal


@dataclass(frozen=True)
class LineUp:
    table: Table
    deal: NextDeal
    changes: list[SeatChange]

    @property
    def players(self) -> list[Player]:
        """Those taken to be in the deal, clockwise."""
        changed = {change.player_id for change in self.changes}
        chairs: list[tuple[int, Player]] = [
            *(
                (one.position, one.player)
                for one in self.deal.seats
                if one.player_id not in changed
            ),
            *((one.position, one.player) for one in self.changes if one.is_dealt_in),
        ]
        return [player for _, player in sorted(chairs, key=lambda chair: chair[0])]

    @property
    def may_be_in_play(self) -> bool:
        round_ = self.table.round
        if round_.status != Round.Status.PLAYING or self.table.is_online:
            return False
        is_sitting_down = round_.timer_waits and self.deal.previous is None
        has_enough = len(self.players) >= self.table.night.season.rules.min_players
        return has_enough and not (is_sitting_down or self.deal.limit_reached)

    def allows(self, players: Collection[int]) -> bool:
        """Whether these differ from those seated only by people who came or went meanwhile."""
        seated = {seat.player_id for seat in self.deal.seats}
        return seated.symmetric_difference(players) <= {one.player_id for one in self.changes}


def line_up(table: Table, *, may_have_changes: bool = True) -> LineUp:
    deal = next_deal(table)
    if table.is_online or not may_have_changes:
        return LineUp(table, deal, [])
    changes = table.seat_changes.filter(deal_number=deal.number).select_related("player")
    return LineUp(table, deal, list(changes))
