"""The few steps that `engine.bots.compiled` spells otherwise for Numba."""

from copy import copy
from typing import TypeVar

Record = TypeVar("Record")


def count_bits(mask: int) -> int:
    return mask.bit_count()


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest_bit(mask: int) -> int:
    return mask.bit_length() - 1


def clone(record: Record) -> Record:
    twin = copy(record)
    vars(twin).update({name: row[:] for name, row in vars(record).items() if type(row) is list})
    return twin
