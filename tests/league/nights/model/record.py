"""What really happened at the table. It knows nothing of the site, and counts by hand."""

from collections import Counter
from dataclasses import dataclass, field

POINTS = {
    3: [4, 2, 0],
    4: [4, 3, 1, 0],
    5: [4, 3, 2, 1, 0],
    6: [4, 3, 2, 2, 1, 0],
}
SIT_OUT_PAY = 2


@dataclass(eq=False)
class Seating:
    seated: list[int]
    # Those for whom the rules had no chair.
    sitters: list[int]


@dataclass(eq=False)
class Played:
    number: int
    # First to last. It is settled as the cards are dealt, and comes out as people finish.
    order: list[int]
    # None if its round ended before it did.
    seating: Seating | None
    is_void: bool = False
    # Who was in the room as it ended.
    present: frozenset[int] = frozenset()

    def __repr__(self):
        return f"<{'void ' if self.is_void else ''}deal {self.number} of the night: {self.order}>"


@dataclass
class Record:
    present: list[int] = field(default_factory=list)
    # The rounds begun and not taken back.
    rounds: list[Seating] = field(default_factory=list)
    deals: list[Played] = field(default_factory=list)
    in_play: Played | None = None
    is_closed: bool = False

    @property
    def is_playing(self):
        return bool(self.rounds) and not self.is_closed

    @property
    def seated(self):
        return self.rounds[-1].seated if self.is_playing else []

    def counting(self):
        return [deal for deal in self.deals if not deal.is_void]

    def deal(self, pace):
        """The lowest `pace` goes out first. With none, the last deal's order repeats."""
        before = self.deals[-1].order if self.deals else []
        order = [one for one in dict.fromkeys(before + self.seated) if one in self.seated]
        if pace:
            order = [one for _, one in sorted(zip(pace, order, strict=False))]
        self.in_play = Played(len(self.deals) + 1, order, self.rounds[-1])

    def finish(self):
        deal, self.in_play = self.in_play, None
        deal.present = frozenset(self.present)
        if deal.seating not in self.rounds[-1:]:
            deal.seating = None
        self.deals.append(deal)
        return deal

    def leave(self, player):
        self.present.remove(player)
        if player in self.seated:
            self.seated.remove(player)

    def take_back(self):
        self.rounds.pop()
        self.seated[:] = [one for one in self.seated if one in self.present]

    def standings(self, counted):
        """Each player's points, deals, presidencies and last places in these deals."""
        points, deals, firsts, lasts = Counter(), Counter(), Counter(), Counter()
        for deal in counted:
            points.update(dict(zip(deal.order, POINTS[len(deal.order)], strict=True)))
            deals.update(deal.order)
            firsts[deal.order[0]] += 1
            lasts[deal.order[-1]] += 1
            for sitter in deal.seating.sitters if deal.seating else ():
                if sitter in deal.present and sitter not in deal.order:
                    points[sitter] += SIT_OUT_PAY
        return {one: (points[one], deals[one], firsts[one], lasts[one]) for one in points}
