"""The switches that make a preset or a house rule. Knows nothing of cards in play."""

import re
from dataclasses import asdict, dataclass, fields, replace
from functools import partial
from typing import Any, Literal, get_args

Trick = Literal["once_around", "pass_binds", "open"]
Equal = Literal["never", "allowed", "skips", "or_pass"]
TwosClear = Literal["never", "same_count", "any_set"]
Exchange = Literal["two_and_one", "two", "one", "none"]

FEWEST_PLAYERS = 3
MOST_PLAYERS = 18
PLAYERS_PER_DECK = 6
MOST_JOKERS = 12

_RANGES = {
    "min_players": (FEWEST_PLAYERS, MOST_PLAYERS),
    "max_players": (FEWEST_PLAYERS, MOST_PLAYERS),
    "jokers": (0, MOST_JOKERS),
    "max_set": (1, 4),
}
# A switch that is on needs another to have this value.
NEEDS: dict[str, tuple[str, Any]] = {
    "jump_in": ("four_clears", True),
    "revolution": ("max_set", 4),
    "spade_three": ("wild_jokers", True),
}
# The first rank by suit, which leaves no room for the second.
RANK_BY_SUIT = ("five_card_hands", "top_spade", "suits_rank")
NOT_WITH_RANK_BY_SUIT = (
    *("equal", "bigger_sets", "twos_clear", "revolution", "jack_back"),
    *("wild_jokers", "runs", "suit_lock"),
)


class BadMix(ValueError):
    """Two switches that do not work together."""

    def __init__(self, message: str, one: str = "", other: str = "") -> None:
        super().__init__(message)
        self.switches = (one, other)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One mix of switches. Each default is the classic edition's, and never changes.

    So rules that were stored before a switch existed still mean what they meant.
    """

    min_players: int = FEWEST_PLAYERS
    max_players: int = MOST_PLAYERS
    jokers: int = 2
    max_set: int = 3
    power_twos: bool = True
    top_spade: bool = False
    five_card_hands: bool = False
    high_two_straight: bool = False
    suits_rank: bool = False
    trick: Trick = "once_around"
    social: bool = True
    open_with_lowest: bool = False
    must_play: bool = False
    president_leads: bool = False
    equal: Equal = "never"
    bigger_sets: bool = False
    twos_clear: TwosClear = "never"
    eights_clear: bool = False
    four_clears: bool = False
    jump_in: bool = False
    revolution: bool = False
    jack_back: bool = False
    wild_jokers: bool = False
    spade_three: bool = False
    runs: bool = False
    suit_lock: bool = False
    foul_finish: bool = False
    president_falls: bool = False
    exchange: Exchange = "two_and_one"
    opening_card: str | None = None

    def __post_init__(self) -> None:
        self._check_values()
        self._check_mix()

    def is_on(self, switch: str) -> bool:
        return getattr(self, switch) not in (False, "never")

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def preset(edition: str, **switches: Any) -> "Rules":
        """The rules of one of the `PRESETS`, with any switches changed."""
        if not isinstance(edition, str) or edition not in PRESETS:
            raise ValueError(f"Unknown edition {edition!r}: choose one of {', '.join(PRESETS)}.")
        if unknown := switches.keys() - {field.name for field in fields(Rules)}:
            raise ValueError(f"Unknown switch: {', '.join(sorted(unknown))}.")
        return replace(PRESETS[edition], **switches)

    def _check_values(self) -> None:
        for name, (low, high) in _RANGES.items():
            if type(value := getattr(self, name)) is not int or not low <= value <= high:
                raise ValueError(f"{name} must be a whole number from {low} to {high}.")
        for name in _YES_OR_NO:
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be true or false.")
        for name, choices in CHOICES.items():
            if getattr(self, name) not in choices:
                raise ValueError(f"{name} must be one of {', '.join(choices)}.")
        card = self.opening_card
        if card is not None and not (type(card) is str and re.fullmatch("[2-9TJQKA][CDHS]", card)):
            raise ValueError("opening_card must be None or a card such as QH, and not a joker.")

    def _check_mix(self) -> None:
        if self.min_players > self.max_players:
            message = "The fewest players at a table cannot be more than the most."
            raise BadMix(message, "min_players", "max_players")
        for one in filter(self.is_on, RANK_BY_SUIT):
            for other in filter(self.is_on, NOT_WITH_RANK_BY_SUIT):
                raise BadMix(f"{one} ranks by suit, so it cannot go with {other}.", one, other)
        if self.five_card_hands and (self.max_players > PLAYERS_PER_DECK or self.jokers):
            raise BadMix(
                "Five-card hands need one deck (at most 6 players) and no jokers: five_card_hands "
                f"cannot go with this {(other := 'jokers' if self.jokers else 'max_players')}.",
                "five_card_hands",
                other,
            )
        for one, (other, value) in NEEDS.items():
            if self.is_on(one) and getattr(self, other) != value:
                needed = other if value is True else f"{other} {value}"
                raise BadMix(f"{one} needs {needed}.", one, other)


_YES_OR_NO = [field.name for field in fields(Rules) if field.type is bool]
# The switches whose values are words.
CHOICES: dict[str, tuple[str, ...]] = {
    field.name: get_args(field.type) for field in fields(Rules) if isinstance(field.default, str)
}

_regional = partial(Rules, max_set=4, power_twos=False, social=False)
PRESETS = {
    "classic": Rules(),
    "poker": Rules(
        min_players=4,
        max_players=4,
        jokers=0,
        power_twos=False,
        top_spade=True,
        five_card_hands=True,
        trick="pass_binds",
        social=False,
        open_with_lowest=True,
    ),
    "plain": _regional(jokers=0, trick="open", president_leads=True),
    "american": _regional(
        jokers=0,
        trick="open",
        equal="skips",
        twos_clear="any_set",
        four_clears=True,
        jump_in=True,
        foul_finish=True,
        president_leads=True,
    ),
    "french": _regional(
        jokers=0,
        trick="pass_binds",
        equal="or_pass",
        twos_clear="same_count",
        four_clears=True,
        revolution=True,
        foul_finish=True,
        opening_card="QH",
    ),
    "dutch": _regional(trick="pass_binds", equal="allowed", bigger_sets=True, wild_jokers=True),
    "daifugo": _regional(
        trick="pass_binds",
        wild_jokers=True,
        spade_three=True,
        runs=True,
        revolution=True,
        eights_clear=True,
        suit_lock=True,
        foul_finish=True,
        president_falls=True,
        opening_card="3D",
    ),
}
