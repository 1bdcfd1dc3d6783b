"""Ranks players from finishing orders and adjustments. Players are ids here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import Any

from league.calc.scoring import Scoring
from league.calc.tally import Account, Results, Tally

FORM_NIGHTS = 5


@dataclass(slots=True)
class Line:
    """One player's row in a table of standings."""

    player_id: int
    # None for a provisional or an unranked player.
    rank: int | None = None
    score: Fraction = Fraction(0)
    deals: int = 0
    presidencies: int = 0
    last_places: int = 0
    # Times above minus times below those still tied at that step; 0 if it was not reached.
    head_to_head: int = 0
    # The latest nights played, oldest first: "+" above par, "=" at par, "-" below.
    form: str = ""
    # The rank after the night before the latest.
    previous_rank: int | None = None

    @property
    def movement(self) -> int:
        """Places gained."""
        return self.previous_rank - self.rank if self.previous_rank and self.rank else 0


@dataclass
class History:
    table: list[Line] = field(default_factory=list)
    # Night to the table after it, oldest first.
    after: dict[int, list[Line]] = field(default_factory=dict)


MERITS: dict[str, Callable[[Line], Any]] = {
    "min_deals": lambda line: line.rank is not None,
    # Floats compare fast and never disagree with the fractions, which settle what they cannot.
    "score": lambda line: (float(line.score), line.score),
    "presidencies": lambda line: line.presidencies,
    "last_places": lambda line: -line.last_places,
    "head_to_head": lambda line: line.head_to_head,
}


def rank_players(results: Results, scoring: Scoring) -> list[Line]:
    """The table from top to bottom. Players still tied share a rank and go by name."""
    return rank_history(results, scoring, nights_kept=0).table


def rank_history(results: Results, scoring: Scoring, nights_kept: int) -> History:
    """The table now, and as it stood after each of the latest nights."""
    played = [night.night_id for night in results.nights if night.night_id is not None]
    kept = set(played[max(0, len(played) - nights_kept) :])
    # Movement needs the table of the night before, too.
    ranked = set(played[-nights_kept - 2 :])
    tally, history = Tally(scoring, results.bots), History()
    before: dict[int, int | None] = {}
    latest: list[Line] = []
    for night in results.nights:
        tally.add(night)
        if night.night_id in ranked:
            before = {line.player_id: line.rank for line in latest}
            latest = _rank(tally, results, before)
            if night.night_id in kept:
                history.after[night.night_id] = latest
    ends_on_a_night = results.nights and results.nights[-1].night_id is not None
    history.table = latest if ends_on_a_night else _rank(tally, results, before)
    return history


def rank_groups(
    results: Results, scoring: Scoring, groups: Iterable[Iterable[int]]
) -> list[list[Line]]:
    """A table for each group of players, in which only its own members are rivals."""
    tally = Tally(scoring, results.bots)
    for night in results.nights:
        tally.add(night)
    return [_rank(tally, results, {}, group) for group in groups]


def standing_key(line: Line, tie_breaks: Sequence[str]) -> tuple[Any, ...]:
    """Sorts the better line first, and is the same for two that these steps leave tied."""
    return (line.rank is None, -line.score, *(-MERITS[step](line) for step in tie_breaks))


def deciding_step(one: Line, other: Line, tie_breaks: Sequence[str]) -> str:
    """The key in `MERITS` that separates two lines of one table, or "" if nothing does."""
    steps = ("min_deals", "score", *tie_breaks)
    return next((step for step in steps if MERITS[step](one) != MERITS[step](other)), "")


def _rank(
    tally: Tally, results: Results, before: dict[int, int | None], only: Iterable[int] | None = None
) -> list[Line]:
    accounts = tally.accounts if only is None else {pk: tally.accounts[pk] for pk in only}
    lines = [
        Line(
            player,
            # Any rank will do until the order is known.
            rank=1
            if tally.scoring.ranks(len(account.orders)) and player not in results.unranked
            else None,
            score=tally.score(account),
            deals=len(account.orders),
            presidencies=account.presidencies,
            last_places=account.last_places,
            form=_form(account),
            previous_rank=before.get(player),
        )
        for player, account in accounts.items()
    ]
    groups = [sorted(lines, key=lambda line: results.sort_keys[line.player_id])]
    for step in ("min_deals", "score", *tally.scoring.tie_breaks):
        groups = [part for tied in groups for part in _split(tied, step, tally)]
    table: list[Line] = []
    for tied in groups:
        for line in tied:
            line.rank = line.rank and len(table) + 1
        table += tied
    return table


def _form(account: Account) -> str:
    leads = (night.point_units - night.par_units for night in account.outings[-FORM_NIGHTS:])
    return "".join(["+" if lead > 0 else "-" if lead < 0 else "=" for lead in leads])


def _split(tied: list[Line], step: str, tally: Tally) -> list[list[Line]]:
    if len(tied) == 1:
        return [tied]
    if step == "head_to_head":
        rivals = {line.player_id for line in tied}
        for line in tied:
            line.head_to_head = _balance(line.player_id, rivals, tally)
    merit = MERITS[step]
    return [list(level) for _, level in groupby(sorted(tied, key=merit, reverse=True), merit)]


def _balance(player: int, rivals: set[int], tally: Tally) -> int:
    others = rivals - {player}
    return sum(
        1 if order.index(player) < order.index(other) else -1
        for order in tally.accounts[player].orders
        if not others.isdisjoint(order)
        for other in others.intersection(order)
    )
