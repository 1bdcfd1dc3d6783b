"""Telling a file that is no sheet, in order to say what it is and what to send instead."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.refusals import Refusal

_JSON = gettext_lazy("This file is JSON. Export the results from its app as CSV or XLSX.")
_PDF = gettext_lazy("This file is a PDF. Send the spreadsheet that it was made from.")
_PICTURE = gettext_lazy("This file is a picture. Type its results into a spreadsheet.")
_DOCUMENT = gettext_lazy("This file is a text document. Copy its table, and paste the cells.")
_WEB_PAGE = gettext_lazy("This file is a web page. Open it, copy its table, and paste the cells.")
_XML = gettext_lazy("This file is XML. Open it in its program, and save it as CSV or XLSX.")
_NUMBERS = gettext_lazy("This file is from Apple's Numbers or Pages. Export it as CSV or XLSX.")
_ARCHIVE = gettext_lazy("This file is an archive. Unpack it, and send the spreadsheet inside.")

# The libraries for this go by as little as two letters, and take a title "BMX club" for a picture.
_BY_START = {
    rb'\s*(?:\{\s*["}]|\[\s*[\[\]{"])': _JSON,
    rb"%PDF-": _PDF,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|\0...ftyp(?:hei|avi)": _PICTURE,
    rb"\{\\rtf": _DOCUMENT,
    rb"(?i:\s*<(?:!doctype html|html|head|meta|body|table|div|style)\b)": _WEB_PAGE,
    rb"\s*<\?xml": _XML,
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": _ARCHIVE,
}
_BY_PART = {
    "word/document.xml": _DOCUMENT,
    "application/vnd.oasis.opendocument.text": _DOCUMENT,
    "Index/Document.iwa": _NUMBERS,
}
_WORKBOOK_PART = re.compile(
    r"(?i:.*workbook[^/]*\.(?:xml|bin)|xl/.*)|application/vnd\.oasis\.opendocument\.spreadsheet.*"
)
_OLD_WORD_STREAM = "WordDocument\0".encode("utf-16-le")


def refuse_by_start(data: bytes) -> None:
    start = data[:1000].removeprefix(b"\xef\xbb\xbf")
    for mark, message in _BY_START.items():
        if re.match(mark, start, re.DOTALL):
            raise Refusal("not_a_sheet", str(message))


def refuse_by_parts(parts: Iterable[str]) -> None:
    """Takes the names in a zip archive, with the media type that it states."""
    message = _ARCHIVE
    for part in parts:
        if _WORKBOOK_PART.fullmatch(part):
            return
        message = _BY_PART.get(part, message)
    raise Refusal("not_a_sheet", str(message))


def unreadable(data: bytes) -> Refusal:
    """For a file that began like a workbook, as an old Word document does."""
    if _OLD_WORD_STREAM in data:
        return Refusal("not_a_sheet", str(_DOCUMENT))
    message = _("The file is damaged, or is not a workbook. Save it as XLSX or CSV.")
    return Refusal("bad_workbook", message)
