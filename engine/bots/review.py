"""A seat's costliest decisions in a deal, each judged from what that seat knew at the time.

A first look at every decision names suspects. Each is then tried again in fresh worlds, against
its one rival move, so that having been picked as the worst cannot inflate its cost.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine.bots.candidates import Candidate, candidates
from engine.bots.estimates import COMPILED, UNCOMPILED, Budget, estimates_of
from engine.bots.runners import Runner
from engine.deal import Deal
from engine.moves import Move, parse_move
from engine.view import View

MOST_SHOWN = 3
MOST_SUSPECTS = 5
# In places. A smaller cost is within what play-outs get wrong about real players.
LEAST_COST = 0.1
# A cost must be this many standard errors: about one chance in 200 for moves that are equal.
ERRORS = 3
FEWEST_CHAINS = 8


class Effort(NamedTuple):
    """Work is counted as in `Budget`. A review spends `first_looks`, and `second_look` on each."""

    first_looks: int
    # The most for one decision.
    first_look: Budget
    second_look: Budget


FULL = Effort(
    8_000_000,
    COMPILED._replace(work=600_000, chains=4),
    COMPILED._replace(work=2_000_000, chains=16),
)
ROUGH = Effort(40_000, UNCOMPILED, UNCOMPILED._replace(work=10_000))


class Decision(NamedTuple):
    view: View
    made: Move


class Mistake(NamedTuple):
    sequence: int
    made: Move
    better: Move
    # In expected places, from the second look alone.
    cost: float
    error: float


class _Suspect(NamedTuple):
    cost: float
    view: View
    made: Candidate
    better: Candidate


def decisions(whole: Deal, sequences: Collection[int]) -> list[Decision]:
    """Those of these moves that were made in turn, with another to choose."""
    deal, found = Deal(whole.rules, whole.dealt, whole.ranking), []
    for sequence, (seat, notation) in enumerate(whole.moves):
        if notation == "leave":
            deal.leave(seat)
            continue
        if sequence in sequences and seat == deal.turn and len(deal.legal_moves()) > 1:
            found.append(Decision(deal.view(seat), parse_move(notation)))
        deal.apply(seat, notation)
    return found


def mistakes(judged: Sequence[Decision], seed: int, kernel: Runner) -> list[Mistake]:
    """The costliest first."""
    effort = FULL if kernel.is_compiled else ROUGH
    suspects = sorted(_suspects(judged, 2 * seed, effort, kernel), key=lambda one: -one.cost)
    looks = (_confirmed(one, 2 * seed + 1, effort, kernel) for one in suspects[:MOST_SUSPECTS])
    return sorted(filter(None, looks), key=lambda one: -one.cost)[:MOST_SHOWN]


def _suspects(
    judged: Sequence[Decision], seed: int, effort: Effort, kernel: Runner
) -> Iterator[_Suspect]:
    most = effort.first_look
    work = min(most.work, effort.first_looks // max(len(judged), 1))
    budget = most._replace(work=work, chains=max(1, most.chains * work // most.work))
    for view, move in judged:
        tried = candidates(view, budget.moves, extra=move)
        found = estimates_of(view, tried, seed, budget, kernel)
        places = {one: estimate.place for one, estimate in zip(tried, found, strict=True)}
        made = next(one for one in tried if one.move == move)
        best = min(tried, key=places.__getitem__)
        # Half, since this look is noisy and may understate.
        if (cost := places[made] - places[best]) >= LEAST_COST / 2:
            yield _Suspect(cost, view, made, best)


def _confirmed(suspect: _Suspect, seed: int, effort: Effort, kernel: Runner) -> Mistake | None:
    pair = [suspect.made, suspect.better]
    made, better = estimates_of(suspect.view, pair, seed, effort.second_look, kernel)
    cost, error = made.place - better.place, made.error_against(better)
    if len(made.places) < FEWEST_CHAINS or cost < max(LEAST_COST, ERRORS * error):
        return None
    return Mistake(suspect.view.sequence, made.move, better.move, cost, error)
