"""One mix of rules, explained to its players."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine import Rules
from league.models import Season
from league.seasons.rulebook.entries import Group, Meaning, blanks
from league.seasons.rulebook.examples import Example
from league.seasons.rulebook.switches import SWITCHES


class Rule(NamedTuple):
    switch: str
    text: str
    example: Example | None


def explained(rules: Rules, season: Season) -> dict[Group, list[Rule]]:
    """With `season`'s role titles. A group that has nothing to say is left out."""
    groups: dict[Group, list[Rule]] = {}
    words, examples = blanks(rules, season), _true_examples(rules)
    for name, meaning in _in_force(rules):
        if meaning.sentence:
            sentences = [meaning.sentence, *(more for when, more in meaning.also if when(rules))]
            text = " ".join(sentence % words for sentence in sentences)
            groups.setdefault(SWITCHES[name].group, []).append(Rule(name, text, examples[name]))
    return groups


def where_groups_differ(rules: Rules, season: Season) -> list[str]:
    words = blanks(rules, season)
    return [meaning.elsewhere % words for _name, meaning in _in_force(rules) if meaning.elsewhere]


def _in_force(rules: Rules) -> Iterator[tuple[str, Meaning]]:
    for name, switch in SWITCHES.items():
        if (meaning := switch.values[getattr(rules, name)]).when(rules):
            yield name, meaning


@lru_cache(maxsize=64)
def _true_examples(rules: Rules) -> dict[str, Example | None]:
    """Another switch can make an example untrue, so each is played under this very mix."""
    return {
        name: next((one for one in meaning.examples if one.is_true_under(rules)), None)
        for name, meaning in _in_force(rules)
    }
