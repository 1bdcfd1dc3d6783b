"""Names that are not the same but may be meant to be: likely misspellings and duplicates."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from league.calc.names import match_key, search_key

# In a shorter name, one letter is the whole difference between Tim and Tom.
SHORTEST_WITH_A_SLIP = 4
MOST_FOR_ONE_NAME = 3


def lookalikes(names: Iterable[str], among: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    """Each name with the ones it resembles, of `among` and of the names before it.

    Two names resemble each other when only accents, punctuation, the order of their words or one
    slip of the hand tells them apart. The time grows with the number of names, not of pairs.
    """
    index: dict[str, list[str]] = defaultdict(list)
    for name in among:
        for key in _keys(name):
            index[key].append(name)
    for name in names:
        keys = _keys(name)
        near = dict.fromkeys(other for key in keys for other in index[key][:MOST_FOR_ONE_NAME])
        alike = [other for other in near if other != name and _are_alike(name, other)]
        yield from ((name, other) for other in alike[:MOST_FOR_ONE_NAME])
        for key in keys:
            index[key].append(name)


def _words(name: str) -> list[str]:
    words = ("".join(filter(str.isalnum, search_key(word))) for word in name.split())
    return [word for word in words if word] or [match_key(name)]


def _keys(name: str) -> list[str]:
    """Names that resemble each other share one of these."""
    words = _words(name)
    letters = "".join(words)
    keys = [letters, "".join(sorted(words))]
    if len(letters) >= SHORTEST_WITH_A_SLIP:
        keys += [letters[:at] + letters[at + 1 :] for at, c in enumerate(letters) if c.isalpha()]
    return list(dict.fromkeys(keys))


def _are_alike(name: str, other: str) -> bool:
    one, two = _words(name), _words(other)
    if "".join(one) == "".join(two) or sorted(one) == sorted(two):
        return True
    return _marks(one) == _marks(two) and _is_one_slip("".join(one), "".join(two))


def _marks(words: list[str]) -> list[str]:
    """Numbers and initials, which people add on purpose to tell namesakes apart."""
    return re.findall(r"\d+|\b\w\b", " ".join(words))


def _is_one_slip(one: str, two: str) -> bool:
    """A letter added, dropped or changed, or two neighbours swapped."""
    pairs = enumerate(zip(one, two, strict=False))
    start = next((at for at, (a, b) in pairs if a != b), min(len(one), len(two)))
    one, two = one[start:], two[start:]
    swapped = one[1::-1] + one[2:]
    return one[1:] in (two, two[1:]) or two[1:] == one or two == swapped
