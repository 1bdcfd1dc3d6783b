"""Going through the XML of a zipped workbook without parsing it."""

import re
import zipfile
from collections.abc import Iterator

ZIP_MARK = b"PK\x03\x04"
CHUNK = 1_000_000
# In XLSX, and in ODS.
_SHEET_PART = re.compile(r"(?:.*/)?worksheets/[^/]*|content\.xml")


def holds_cells(part: zipfile.ZipInfo) -> bool:
    return bool(_SHEET_PART.fullmatch(part.filename))


def pieces(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """The part's bytes, cut between rows wherever a row is shorter than a chunk."""
    rest = b""
    with archive.open(part) as stream:
        while chunk := stream.read(CHUNK):
            rows, end, after = chunk.rpartition(b"row>")
            yield b"".join((rest, rows, end))
            rest = after
    yield rest
