"""Roles, and what a ranking means for the next deal. A ranking runs from President down."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

Who = TypeVar("Who")


class Role(StrEnum):
    PRESIDENT = "president"
    VICE_PRESIDENT = "vice_president"
    NEUTRAL = "neutral"
    VICE_ASSHOLE = "vice_asshole"
    ASSHOLE = "asshole"


class Tribute(NamedTuple, Generic[Who]):
    """The payer's best cards go to the receiver, who gives as many back."""

    payer: Who
    receiver: Who
    cards: int


def role_for(place: int, players: int) -> Role:
    """The role of a place, counted from 1."""
    if place == 1:
        return Role.PRESIDENT
    if place == players:
        return Role.ASSHOLE
    if players > 3 and place == 2:
        return Role.VICE_PRESIDENT
    if players > 3 and place == players - 1:
        return Role.VICE_ASSHOLE
    return Role.NEUTRAL


def tributes(ranking: Sequence[Who], exchange: str = "two_and_one") -> list[Tribute[Who]]:
    """The exchanges of a deal, in the order in which cards are given back."""
    if exchange == "none":
        return []
    owed = [Tribute(ranking[-1], ranking[0], 1 if exchange == "one" else 2)]
    if exchange == "two_and_one" and len(ranking) > 3:
        owed.append(Tribute(ranking[-2], ranking[1], 1))
    return owed


def next_ranking(finish_order: Sequence[Who], by_arrival: Sequence[Who]) -> list[Who]:
    """Those who stayed close up in order; newcomers follow, the last to arrive lowest."""
    stayed = [who for who in finish_order if who in by_arrival]
    return stayed + [who for who in by_arrival if who not in finish_order]
