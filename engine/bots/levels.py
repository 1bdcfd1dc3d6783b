"""The three levels of bot, by name."""

from collections.abc import Callable
from typing import Protocol

from engine.bots.beginner import Beginner
from engine.bots.club import Club
from engine.bots.expert import Expert
from engine.moves import Move
from engine.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """The move of the seat on turn, which may be a jump."""

    def jump(self, view: View) -> Move | None:
        """The jump that a seat out of turn makes, if it has one and wants to."""


LEVELS: dict[str, Callable[[int], Bot]] = {
    "beginner": lambda seed: Beginner(),
    "club": lambda seed: Club(),
    "expert": Expert,
}


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"Unknown bot {level!r}: choose {', '.join(LEVELS)}.")
    return LEVELS[level](seed)
