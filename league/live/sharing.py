"""Lets the pages that are all drawn after one change share the work."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from threading import Lock
from time import monotonic
from typing import Any, TypeVar

from django.db.models import Model
from django.utils.translation import get_language

Value = TypeVar("Value")

# No longer than this can a change that moves no version go unseen.
SHARED_FOR_SECONDS = 20


def shared(name: Hashable, rows: Sequence[Model | None], make: Callable[[], Value]) -> Value:
    """What `make` returned lately in this process, while `rows` and their versions were the same.

    Check access first, read `rows` before anything that `make` reads, and do not alter the value.
    """
    state = repr([row and [getattr(row, f.attname) for f in row._meta.fields] for row in rows])
    making, slot = _slot(name, state, get_language(), monotonic() // SHARED_FOR_SECONDS)
    with making:
        if not slot:
            slot.append(make())
    return slot[0]


@lru_cache(maxsize=128)
def _slot(*key: Hashable) -> tuple[Lock, list[Any]]:
    return Lock(), []
