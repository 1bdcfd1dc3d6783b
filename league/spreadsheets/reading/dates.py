"""Reading a file's dates together, since one of them can settle how to read the rest."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime

from dateutil import parser
from django.utils.translation import gettext as _

from league.spreadsheets.reading.problems import quoted

YEARS = range(1900, 2200)
LONGEST_DATE = 60

_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ", re.IGNORECASE)
_TIME = re.compile(r"(?:,? |T)\d\d?:\d\d[\d:.]* ?(?:[ap]m)? ?(?:Z|UTC|[+-][\d:]+)?$", re.IGNORECASE)
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. ] ?(\d\d?)[-/. ] ?(\d\d?)\.?|(\d\d)(\d\d))")
_YEAR_LAST = re.compile(r"(\d\d?)([-/. ]) ?(\d\d?)[-/. ] ?(\d{4}|\d\d)\.?")
_DATE_LIKE = re.compile(
    r"\d+[-/.] ?\d+(?:[-/.] ?\d+)?\.?|\d{5}|\d{8}"
    r"|(?=.*\d)[-\d/., ]*(?:st|nd|rd|th)?[- ]?"
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-\d/., thsnrd]*",
    re.IGNORECASE,
)


class EitherWay(ValueError):
    """Only the user can say whether the day or the month is first."""


def looks_like_a_date(text: str) -> bool:
    """Also true of one that cannot be read, so that it is reported and not passed over."""
    return len(text) <= LONGEST_DATE and bool(_DATE_LIKE.fullmatch(_bare(text)))


class Dates:
    """`day_first` is the user's word; without it, only the file's own evidence counts."""

    def __init__(self, texts: Collection[str], day_first: bool | None) -> None:
        self.is_told = day_first is not None
        # Month names settle nothing, and are slow to read.
        numeric = (text for text in texts if _YEAR_LAST.fullmatch(_bare(text[:LONGEST_DATE])))
        orders = {way for ways in map(_readings, numeric) if len(ways) == 1 for way in ways} - {
            None
        }
        self.is_mixed = len(orders) > 1
        self.day_first = orders.pop() if len(orders) == 1 and not self.is_told else day_first

    def read(self, text: str) -> date:
        """Raises ValueError with the cause."""
        ways = _readings(text)
        if re.fullmatch(r"\d{5}", text):
            # Spreadsheets count days from 1900 or from 1904, and a CSV file does not say which.
            raise ValueError(_("%s is a count of days. Format the column as dates.") % quoted(text))
        if not ways:
            raise ValueError(_("%s is not a date. Write it like 2026-01-15.") % quoted(text))
        if None in ways:
            return ways[None]
        if not self.is_told and re.fullmatch(r"\d\d-\d\d-\d\d", _bare(text)):
            cause = _("%s could begin or end with the year. Write the year in full.")
        elif self.day_first in ways:
            return ways[self.day_first]
        elif self.day_first is not None:
            cause = (
                _("%s is not a date with the day first.")
                if self.day_first
                else _("%s is not a date with the month first.")
            )
        elif self.is_mixed:
            cause = _("%s is among dates of which some have the day first and some the month.")
        else:
            cause = _("%s reads both ways. Say which is meant: --day-first or --month-first.")
            raise EitherWay(cause % quoted(text))
        raise ValueError(cause % quoted(text))


def _bare(text: str) -> str:
    return _TIME.sub("", _WEEKDAY.sub("", text.removeprefix("'")))


def _readings(text: str) -> dict[bool | None, date]:
    """The dates that the text can mean, by whether the day is first; None if that is no issue."""
    if len(text) > LONGEST_DATE:
        return {}
    text = _bare(text)
    ways: dict[bool | None, tuple[int, ...]] = {}
    if match := _YEAR_FIRST.fullmatch(text):
        ways[None] = tuple(int(part) for part in match.groups() if part)
    elif match := _YEAR_LAST.fullmatch(text):
        one, two, year = int(match[1]), int(match[3]), int(match[4])
        if len(match[4]) == 2:
            year += 2000 if year < 69 else 1900  # The POSIX rule.
        ways = {True: (year, two, one), False: (year, one, two)}
        if one == two:
            ways = {None: (year, one, two)}
    elif re.search(r"[A-Za-z]{3}", text):
        ways = _with_month_name(text)
    dates = {}
    for way, parts in ways.items():
        with suppress(ValueError):
            if parts[0] in YEARS:
                dates[way] = date(*parts)
    return dates


def _with_month_name(text: str) -> dict[bool | None, tuple[int, ...]]:
    # The parser fills missing parts from a default, so a whole date reads alike under two.
    defaults = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
    try:
        one, two = (parser.parse(text, default=default, ignoretz=True) for default in defaults)
    except (ValueError, OverflowError):
        return {}
    return {None: (one.year, one.month, one.day)} if one == two else {}
