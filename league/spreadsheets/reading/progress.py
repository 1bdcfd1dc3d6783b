"""Telling whoever waits for a long import how far it has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
# Takes the stage's name, how much of it is done, and of how much; 0 where that is not known.
Progress = Callable[[str, int, int], None]

STEP = 5000


def unwatched(stage: str, done: int, total: int) -> None:
    """For callers with nobody to tell."""


def counted(things: Iterable[T], progress: Progress, stage: str, total: int) -> Iterator[T]:
    for done, thing in enumerate(things):
        if done % STEP == 0:
            progress(stage, min(done, total), total)
        yield thing
