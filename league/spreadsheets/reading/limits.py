"""The most that one results file may hold."""

from django.utils.translation import gettext as _

from league.core.refusals import Refusal

MOST_BYTES = 100_000_000
MOST_UNPACKED_BYTES = 600_000_000
# Of one part of a workbook that is not a sheet, such as its texts or its styles.
MOST_BYTES_HELD_WHOLE = 30_000_000
MOST_SHEETS = 200
MOST_ROWS = 2_000_000
MOST_COLUMNS = 1000
# From A1 to the last row and column of each of a workbook's sheets.
MOST_CELLS = 20_000_000
# What reading a workbook may take: so much for any, and more by its unpacked size.
WORKBOOK_MEMORY, WORKBOOK_MEMORY_PER_BYTE = 500_000_000, 4
WORKBOOK_SECONDS, WORKBOOK_BYTES_PER_SECOND = 60, 5_000_000
MOST_DEALS = 250_000
# Over all deals. This one bounds how long the save keeps other writers waiting.
MOST_PLACES = 2_000_000
MOST_TOTALS = 250_000
MOST_NAMES = 20_000
MOST_SEASONS = 200
# Past this many errors, the rest of the file is not worth reading.
MOST_PROBLEMS = 1000
# Titles and empty rows may push the header this far down.
LAST_HEADER_ROW = 100


def require_within(count: int, most: int, things: str) -> None:
    if count > most:
        message = _("The file has more than %(most)s %(things)s, the limit for one import.")
        raise Refusal("file_too_large", message % {"most": f"{most:,}", "things": things})
