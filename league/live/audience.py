"""Counts this process's sockets, to tell a crowd of pages how far to spread its fetches."""

from collections import Counter

# Up to this many pages on one topic fetch at once.
FEW = 12
MS_PER_SOCKET = 70
LONGEST_SPREAD_MS = 30_000


class Audience:
    """For the event loop alone. All crowds count together, as they share one interpreter."""

    def __init__(self) -> None:
        self._listeners: Counter[str] = Counter()
        self._in_crowds = 0

    def join(self, topic: str) -> None:
        self._listeners[topic] += 1
        self._in_crowds += self._listeners[topic] > FEW

    def leave(self, topic: str) -> None:
        self._in_crowds -= self._listeners[topic] > FEW
        self._listeners[topic] -= 1
        if not self._listeners[topic]:
            del self._listeners[topic]

    def spread_ms(self, topic: str) -> int:
        if self._listeners[topic] <= FEW:
            return 0
        return min(MS_PER_SOCKET * self._in_crowds, LONGEST_SPREAD_MS)


audience = Audience()
