"""Keeps people's text from running as a formula when a spreadsheet opens a CSV file."""

import re

# Spreadsheets skip leading space, and some read the full-width signs as the plain ones.
# Apostrophes are looked past so that "'=1" gains one too, and `unescape` can tell it from "=1".
_LOOKS_LIKE_A_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def escape(text: str) -> str:
    """The cell to write for this text. It is for text alone: a number such as -2 needs none."""
    return f"'{text}" if _LOOKS_LIKE_A_FORMULA.match(text) else text


def unescape(cell: str) -> str:
    """The text that `escape` was given. Any other cell, such as 't Hart, is left as it is."""
    return cell[1:] if cell.startswith("'") and _LOOKS_LIKE_A_FORMULA.match(cell, 1) else cell
