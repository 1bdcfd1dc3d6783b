"""The club's weights, for the cells of `kernel.features`. `scripts/fit_bots.py` fits them."""

import json
from functools import cache, lru_cache
from pathlib import Path

from engine.bots.kernel.features import SHAPES
from engine.rules import PRESETS, Rules

FOLDER = Path(__file__).with_name("fitted")
# Fitted on random mixes, for rules that are far from every preset.
MIXED = "mixed"
MOST_DIFFERENCES = 2
# These change little in how a hand is best played.
IGNORED = {
    *("min_players", "max_players", "social", "open_with_lowest", "president_leads"),
    *("exchange", "opening_card", "high_two_straight", "president_falls"),
}


@cache
def fitted(name: str) -> tuple[int, ...]:
    tables = json.loads((FOLDER / f"{name}.json").read_text())
    return (0, *[weight for table in SHAPES for weight in tables[table]])


@lru_cache(maxsize=64)
def weights_for(rules: Rules) -> tuple[int, ...]:
    """Those of the nearest preset, if one is near."""

    def differences(name: str) -> int:
        switches = rules.as_dict().keys() - IGNORED
        return sum(getattr(rules, one) != getattr(PRESETS[name], one) for one in switches)

    nearest = min(PRESETS, key=differences)
    return fitted(nearest if differences(nearest) <= MOST_DIFFERENCES else MIXED)
