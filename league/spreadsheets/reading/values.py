"""What the text of one cell means: a number, a place, a label."""

import re
import unicodedata
from collections.abc import Mapping

from engine.roles import Role
from league.calc.names import name_key, tidy_name
from league.spreadsheets.spreadsheet_text import unescape

# A finishing place is written as its number or as the role that it earns.
Place = int | Role
# Role titles, by their `word_key`.
Titles = Mapping[str, Role]

# Stands for a formula that was never calculated. No workbook can hold its first character.
NO_SAVED_VALUE = "\0="

_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a "
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_ORDINALS += ["tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth"]
_ORDINALS += ["sixteenth", "seventeenth", "eighteenth"]
_PLACE_WORDS: dict[str, Place] = {
    **{word: place for place, word in enumerate(_ORDINALS, 1)},
    **dict.fromkeys(["last", "loser"], Role.ASSHOLE),
    "winner": 1,
    "vp": Role.VICE_PRESIDENT,
    "pres": Role.PRESIDENT,
    "neutrals": Role.NEUTRAL,
}
_BLANKS = {"", "-", "--", "---", "–", "—", "n/a"}
_FORMULA_ERROR = re.compile(
    r"#(?:N/A|NAME\?|(?:DIV/0|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!|##+)|Err:\d+"
)
_WHOLE = re.compile(r"[#'+]? ?(\d{1,18})(?:[.,]0{0,2}|st|nd|rd|th|º|°)?")
_SCIENTIFIC = re.compile(r"\d(?:\.\d{1,15})?e\+0\d")
_PLACE_NOUN = re.compile(r"^(?:place|position|pos|rank)[ _.]*|[ _-]*(?:place|position|out)$")


def clean(text: str) -> str:
    """Without the spaces and marks that pasting or an export leaves around a value."""
    return unescape(tidy_name(text).strip(_INVISIBLE))


def is_blank(text: str) -> bool:
    """Empty, or one of the marks that people put in a cell to say so."""
    return text.lower() in _BLANKS


def is_formula_error(text: str) -> bool:
    return text == NO_SAVED_VALUE or bool(_FORMULA_ERROR.fullmatch(text))


def word_key(text: str) -> str:
    """Equal for headers and titles that differ only in case, spacing or punctuation."""
    folded = name_key(unicodedata.normalize("NFKC", text))
    return "".join(filter(str.isalnum, folded)) or folded


def whole_number(text: str, noun: str = "") -> int | None:
    """Reads 3, 03, 3.0, #3 and 3rd, and with the noun "table" also Table 3."""
    text = text.lower().removeprefix(noun).lstrip()
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    match = _WHOLE.fullmatch(text)
    return int(match[1]) if match else None


def read_place(text: str, titles: Titles) -> Place | None:
    if (key := word_key(text)) in titles:
        return titles[key]
    bare = _PLACE_NOUN.sub("", text.lower())
    if (number := whole_number(bare)) is not None:
        return number
    if titles.get(key.rstrip("0123456789")) is Role.NEUTRAL:
        return Role.NEUTRAL
    return _PLACE_WORDS.get(word_key(bare))
