"""How a search is handed to the kernel, and the way that needs no compiler."""

from collections.abc import Callable, Sequence
from typing import Protocol

from engine.bots.kernel.primitives import clone
from engine.bots.kernel.records import Clues, Desk, Hand, Table, Trial
from engine.bots.kernel.search import run_trial
from engine.bots.kernel.styles import Weights

# Takes a fresh desk and the hidden cards. Gives the worlds, the totals of places, and the work.
RunChain = Callable[[Desk, list[int]], tuple[int, list[int], int]]


class Runner(Protocol):
    is_compiled: bool

    def prepare(
        self,
        tables: list[Table],
        hands: list[Hand],
        weights: Weights,
        clues: Clues,
        trial: Trial,
        owners: Sequence[int],
    ) -> RunChain:
        """`kernel.search.run_trial` says what these are."""


class Uncompiled:
    is_compiled = False

    def prepare(
        self,
        tables: list[Table],
        hands: list[Hand],
        weights: Weights,
        clues: Clues,
        trial: Trial,
        owners: Sequence[int],
    ) -> RunChain:
        def run_chain(desk: Desk, hidden: list[int]) -> tuple[int, list[int], int]:
            done, fresh = clone(trial), [*map(clone, hands)]
            run_trial(tables, fresh, [desk], weights, [clues], [done], hidden, owners)
            return done.worlds, done.place_totals, desk.work

        return run_chain
