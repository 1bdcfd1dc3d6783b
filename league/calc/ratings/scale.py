"""What a rating's number means. Pages read this, so it imports no NumPy."""

from math import exp
from math import log as ln

AVERAGE = 1500


# As in chess: 400 points ahead is ten to one to finish above the other, from equal starts.
POINTS_PER_SKILL = 400 / ln(10)


SETTLED_AFTER_DEALS = 30


def chance_above(rating: float, other: float) -> float:
    """Of finishing above the other in a deal that both start without a role."""
    return 1 / (1 + exp((other - rating) / POINTS_PER_SKILL))
