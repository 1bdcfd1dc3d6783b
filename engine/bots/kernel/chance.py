"""Random numbers that are the same compiled and uncompiled: Park and Miller's generator."""

from engine.bots.kernel.records import Desk

MODULUS = 2**31 - 1
MULTIPLIER = 48271


def below(desk: Desk, limit: int) -> int:
    desk.seed = desk.seed * MULTIPLIER % MODULUS
    return desk.seed * limit >> 31


def fraction(desk: Desk) -> float:
    return below(desk, MODULUS) / MODULUS
