"""From a text file's bytes to its text."""

import codecs
import re

import charset_normalizer
from django.utils.translation import gettext as _

from league.core.refusals import Refusal
from league.spreadsheets.reading.problems import quoted

# Left to choose among all encodings, the library garbles half of small Windows-1252 files.
USUAL_ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]
# The library's 0.2 refuses sheets of short, accented names; its 1.0 lets Cyrillic pass for Latin.
MOST_DISORDER = 0.5
# UTF-16 without its byte-order mark, by where its zeros stand. The library misses some.
_BARE_UTF_16 = {"utf-16-le": rb"(?:[^\0]\0){4}", "utf-16-be": rb"(?:\0[^\0]){4}"}
# A few names are too little for the library to rank by, and most bytes pass for these two.
_LAST_RESORTS = {"cp932": 1, "cp1252": 2}
# Accents that are misread as Shift JIS give kanji too, but amid Latin letters.
_JAPANESE_WORD = re.compile(r"(?<![A-Za-z])[ぁ-ー一-鿿々]{2,}+(?![A-Za-z])")


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and Python's own name for the encoding that was named or found."""
    encoding = encoding or _likeliest_encoding(data)
    try:
        return data.decode(encoding), codecs.lookup(encoding).name
    except UnicodeError as error:
        message = _("The file is not in %(name)s: %(cause)s.") % {"name": encoding, "cause": error}
        raise Refusal("bad_encoding", message) from error
    except (LookupError, ValueError) as error:
        message = _("%s is not the name of an encoding.") % quoted(encoding)
        raise Refusal("bad_encoding", message) from error


def _likeliest_encoding(data: bytes) -> str:
    for name, start in _BARE_UTF_16.items():
        if re.match(start, data):
            return name
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=USUAL_ENCODINGS, threshold=MOST_DISORDER
    )
    for match in sorted(matches, key=lambda match: _LAST_RESORTS.get(match.encoding, 0)):
        if match.encoding != "cp932" or _JAPANESE_WORD.search(str(match)):
            return match.encoding
    message = _(
        "The file is not text in UTF-8, UTF-16, Windows-1252 or Shift JIS. Name its encoding."
    )
    raise Refusal("unknown_encoding", message)
