"""Finding a person's names in free text, and saying which finds may mean something else."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from league.calc.name_words import COMMON_WORDS
from league.calc.names import name_key, search_key

LETTER_OR_DIGIT = r"[^\W_]"
APOSTROPHES = "'`\u00b4\u2018\u2019\u02bc"
# File names join words with other marks than a space.
BETWEEN_WORDS = r"[\s_.-]*"
# How German is typed on a keyboard without its letters.
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
SHORTEST_PART = 2


class Likeness(Enum):
    SAME = auto()
    # But for accents, apostrophes and the like.
    NEAR = auto()
    # One word of a longer name.
    PART = auto()


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    likeness: Likeness
    # The other players whom it may mean.
    namesakes: tuple[str, ...]
    is_common_word: bool

    @property
    def is_sure(self) -> bool:
        return not (self.likeness is Likeness.PART or self.namesakes or self.is_common_word)


class NameFinder:
    """Finds whole words in any case. "Ann" is not in "Anna", nor in another's "Ann Lee"."""

    def __init__(self, names: Iterable[str], others: Iterable[str]) -> None:
        # A name without a letter identifies nobody, and would match dates and points.
        own = [name for name in names if any(map(str.isalpha, name))]
        self._spellings = {_joined(name_key(name)) for name in own}
        self._is_capitalized = any(name != name.lower() for name in own)
        self._whole = {form for name in own for form in _forms(name)}
        wanted = self._whole | {part for form in self._whole for part in _parts(form)}
        self._own = _any_of(wanted)
        self._namesakes: dict[str, list[str]] = defaultdict(list)
        spared = set()
        for other in others:
            for form in (form for form in _forms(other) if self._own.search(form)):
                for word in {form, *_parts(form)}:
                    self._namesakes[_joined(word)].append(other)
                if not self._own.fullmatch(form):
                    spared.add(form)
        self._either, self._all_of_it = _any_of(wanted | spared), _any_of(self._whole)

    def find(self, text: str) -> list[Mention]:
        folded, origins = _fold(text)
        return [
            self._judge(text, match[0], origins[match.start()], origins[match.end()])
            for match in self._either.finditer(folded)
            if self._own.fullmatch(match[0])
        ]

    def _judge(self, text: str, folded: str, start: int, end: int) -> Mention:
        written = text[start:end]
        likeness = Likeness.NEAR if self._all_of_it.fullmatch(folded) else Likeness.PART
        if _joined(name_key(written)) in self._spellings:
            likeness = Likeness.SAME
        # In any language, a lone word in small letters is seldom a name.
        is_small = written.isalpha() and written.islower() and self._is_capitalized
        namesakes = tuple(dict.fromkeys(self._namesakes.get(_joined(folded), ())))
        return Mention(start, end, likeness, namesakes, is_small or folded in COMMON_WORDS)


def pieces(text: str, mentions: Sequence[Mention]) -> Iterator[tuple[str, bool]]:
    """The whole text in order, each piece with whether it is one of the mentions."""
    at = 0
    for mention in sorted(mentions, key=lambda mention: mention.start):
        yield text[at : mention.start], False
        yield text[mention.start : mention.end], True
        at = mention.end
    yield text[at:], False


def redact(text: str, mentions: Sequence[Mention], stand_in: str) -> str:
    return "".join(stand_in if is_name else piece for piece, is_name in pieces(text, mentions))


def _fold(text: str) -> tuple[str, list[int]]:
    """The text as it is searched, and where in the original each letter and its end lie."""
    letters = [_fold_letter(letter) for letter in text]
    origins = [at for at, folded in enumerate(letters) for _letter in folded]
    return "".join(letters), [*origins, len(text)]


@cache
def _fold_letter(letter: str) -> str:
    category = unicodedata.category(letter)
    if letter in APOSTROPHES:
        return "'"
    if category == "Pd":
        return "-"
    if unicodedata.combining(letter) or category == "Cf":
        return ""
    return search_key(letter) if letter.isalnum() else letter


def _forms(name: str) -> set[str]:
    key = name_key(name)
    return {form for spelling in (key, key.translate(UMLAUTS)) if (form := _fold(spelling)[0])}


def _parts(form: str) -> list[str]:
    words = re.findall(r"[^\s_.,()-]+", form)
    return [word for word in words if sum(map(str.isalpha, word)) >= SHORTEST_PART]


def _joined(name: str) -> str:
    return re.sub(r"[\s_.-]", "", name)


def _any_of(forms: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(forms, key=lambda form: (-len(form), form))
    return re.compile("|".join(map(_pattern, longest_first)) or "(?!)")


def _pattern(form: str) -> str:
    words = (re.escape(word).replace("'", "'?") for word in re.findall(r"[^\s-]+", form))
    start = f"(?<!{LETTER_OR_DIGIT})" if _stands_apart(form[0]) else ""
    end = f"(?!{LETTER_OR_DIGIT})" if _stands_apart(form[-1]) else ""
    return start + (BETWEEN_WORDS.join(words) or re.escape(form)) + end


def _stands_apart(letter: str) -> bool:
    """Whether its script ends a word with a space: East Asian scripts and Thai do not."""
    is_wide = unicodedata.east_asian_width(letter) == "W"
    script = unicodedata.name(letter, "").partition(" ")[0]
    return letter.isalnum() and not is_wide and script not in ("THAI", "HANGUL")
