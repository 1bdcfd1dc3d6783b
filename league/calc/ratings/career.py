"""One player's figures over all their deals. Models read this, so it imports no NumPy."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Career:
    nights: int
    # How often the player finished in each role, from the top down.
    roles: list[int]
    starts_on_top: int
    stays_on_top: int
    starts_at_bottom: int
    escapes: int
    # From the bottom straight to the top.
    leaps: int
    # Deals in a row at one table, in first place and in last.
    longest_reign: int
    longest_slump: int
    # Deals in a row without a last place, over any tables and nights.
    longest_clean_run: int
    clean_run: int
    most_wins_in_a_night: int
