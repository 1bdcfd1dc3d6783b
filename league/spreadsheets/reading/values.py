"""What the text of one cell means: a number, a place, a label."""

import re
from collections.abc import Mapping
from typing import TypeVar

from engine.roles import Role
from league.calc.names import name_key, search_key, tidy_name
from league.spreadsheets.reading import vocabulary
from league.spreadsheets.spreadsheet_text import unescape

T = TypeVar("T")
# A finishing place is written as its number or as the role that it earns.
Place = int | Role
# Role titles, by their `word_key`.
Titles = Mapping[str, Role]

# Stands for a formula that was never calculated. No workbook can hold its first character.
NO_SAVED_VALUE = "\0="

_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a "
_BLANKS = {"", "-", "--", "---", "–", "—", "n/a"}
_FORMULA_ERROR = re.compile(
    r"#(?:N/A|NAME\?|(?:DIV/0|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!|##+)|Err:\d+"
)
_SCIENTIFIC = re.compile(r"\d(?:\.\d{1,15})?e\+0\d")


def word_key(text: str) -> str:
    """Equal for headers and titles that differ only in case, accents, spacing or punctuation."""
    return "".join(filter(str.isalnum, search_key(text))) or name_key(text)


def keys_of(words: str) -> frozenset[str]:
    return frozenset(map(word_key, words.split()))


def by_word(lists: Mapping[T, str]) -> dict[str, T]:
    return {key: meaning for meaning, words in lists.items() for key in keys_of(words)}


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True))})"


YES, NO, _ABSENT = map(keys_of, (vocabulary.YES, vocabulary.NO, vocabulary.ABSENT))
INITIALS = by_word(vocabulary.INITIALS)
_PLACE_WORDS: dict[str, Place] = {
    **by_word(vocabulary.TITLES),
    **{word: at for words in vocabulary.ORDINALS for at, word in enumerate(words.split(), 1)},
    **dict.fromkeys(keys_of("winner " + vocabulary.HEADERS["winner"]), 1),
}
_WHOLE = re.compile(
    rf"[#+第]? ?(\d{{1,18}})(?:[.,]0{{0,2}}|\.?{_any_of(vocabulary.ORDINAL_ENDINGS)})?"
)
_NOUN = _any_of("place position pos rank rang platz plaats puesto lugar")
_PLACE_NOUN = re.compile(rf"^{_NOUN}[ _.]*|[ _]*(?:{_NOUN}|out)$")
_SUM_LABEL = re.compile(
    rf"(?:grand |sub-?|sous-|zwischen|(season |night ))?"
    rf"(?:{_any_of(vocabulary.SUMS)}|({_any_of(vocabulary.AVERAGES)}))\b ?:?(.*)",
    re.IGNORECASE,
)


def clean(text: str) -> str:
    """Without the spaces and marks that pasting or an export leaves around a value."""
    return unescape(tidy_name(text).strip(_INVISIBLE))


def is_blank(text: str) -> bool:
    """Empty, or one of the marks that people put in a cell to say so."""
    return text.lower() in _BLANKS


def is_absent(text: str) -> bool:
    return is_blank(text) or word_key(text) in _ABSENT


def is_formula_error(text: str) -> bool:
    return text == NO_SAVED_VALUE or bool(_FORMULA_ERROR.fullmatch(text))


def sum_label(text: str) -> str:
    """Gives "sum" or "average" for such a label, and "maybe" for one that could be a name."""
    if not (match := _SUM_LABEL.fullmatch(text)):
        return ""
    return "maybe" if match[1] or match[3] else "average" if match[2] else "sum"


def whole_number(text: str) -> int | None:
    """Reads 3, 03, 3.0, #3 and 3rd."""
    text = text.lower() if text.isascii() else search_key(text.replace("-", "_"))
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    match = _WHOLE.fullmatch(text.removeprefix("'"))
    return int(match[1]) if match else None


def read_place(text: str, titles: Titles) -> Place | None:
    if (key := word_key(text)) in titles:
        return titles[key]
    bare = _PLACE_NOUN.sub("", re.sub(r"(?<=\w)-", " ", text.lower()))
    if (number := whole_number(bare)) is not None:
        return number
    unnumbered = key.rstrip("0123456789")
    if Role.NEUTRAL in (titles.get(unnumbered), _PLACE_WORDS.get(unnumbered)):
        return Role.NEUTRAL
    return _PLACE_WORDS.get(word_key(bare)) or INITIALS.get(key)
