"""Bringing out what a cell shows and calamine leaves out.

It gives as empty an error such as #REF!, and a formula that was never calculated. Either
would drop a player from a deal without a word. It gives no number formats either, and a player
who is shown as 007 must not become another, called 7.
"""

import io
import re
import struct
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

from league.spreadsheets.reading.files.archive import holds_cells, pieces
from league.spreadsheets.reading.values import NO_SAVED_VALUE

_UNSAVED = NO_SAVED_VALUE.encode()

_XLSX_ERROR = re.compile(rb"""\st=["']e["'](?=[^<>]*>\s*<)""")
_XLSX_TYPE = re.compile(rb"""\st=["'](\w*)["']""")
_XLSX_BARE_FORMULA = re.compile(
    rb"""<(?P<prefix>(?:\w+:)?)c\b(?P<attributes>[^<>]*+)>\s*+
    <(?P=prefix)f\b[^<>]*+>(?:[^<]*+</(?P=prefix)f>)?\s*+
    (?P<value><(?P=prefix)v\b[^<>]*+>(?:</(?P=prefix)v>)?)?\s*+
    </(?P=prefix)c>""",
    re.VERBOSE,
)
_XLSX_WHOLE = re.compile(rb'(<c r="\w+") s="(\d+)"(?: t="n")?><v>(\d+)</v>')
_ODS_VALUE = re.compile(rb'\s(?:office|calcext):[a-z-]*value(?:-type)?="[^"]*"')
_ODS_FORMULA = re.compile(
    rb"""<table:table-cell(?=[^<]*?\stable:formula=)(?P<attributes>(?:\s+[\w:.-]+="[^"]*")*+)\s*
    (?:/>|>(?P<content>.*?)</table:table-cell>)""",
    re.VERBOSE | re.DOTALL,
)
_ODS_ERROR = re.compile(rb"<text:p>(?:#[A-Z]|Err:)")

_XLS_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}
_XLS_ERRORS |= {42: "#N/A"}
_XLS_RECORD = re.compile(
    rb"""(?P<sheet>\x09\x08[\x08\x10]\0\0[\x05\x06]\x10\0)  # BOF, of a worksheet
    |\x05\x02\x08\0(...\0)..(.)\x01  # BOOLERR: row, column, format, error
    |\x06\0.[\0-\x20](...\0)..\x02.(.)...\xff\xff  # FORMULA, whose result is an error""",
    re.VERBOSE | re.DOTALL,
)


def with_lost_text(data: bytes) -> bytes:
    """An XLSX or ODS workbook in which those cells hold text."""
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        sheets, widths = filter(holds_cells, old.infolist()), _padded_styles(old)
        if all(_as_text(xml, widths) == xml for part in sheets for xml in pieces(old, part)):
            return data
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
            for part in old.infolist():
                with new.open(part.filename, "w") as stream:
                    for piece in pieces(old, part):
                        stream.write(_as_text(piece, widths) if holds_cells(part) else piece)
    return copy.getvalue()


def _padded_styles(book: zipfile.ZipFile) -> dict[int, int]:
    """The digits of each XLSX style with a format such as 000."""
    if "xl/styles.xml" not in book.namelist():
        return {}
    styles = ElementTree.fromstring(book.read("xl/styles.xml"))
    codes = {one.get("numFmtId"): one.get("formatCode") for one in styles.iterfind("*/{*}numFmt")}
    used = (codes.get(one.get("numFmtId")) for one in styles.iterfind("{*}cellXfs/*"))
    return {at: len(code) for at, code in enumerate(used) if code and not code.strip("0")}


def _as_text(xml: bytes, widths: dict[int, int]) -> bytes:
    def padded(cell: re.Match[bytes]) -> bytes:
        width = widths.get(int(cell[2]))
        return b'%b t="str"><v>%b</v>' % (cell[1], cell[3].zfill(width)) if width else cell[0]

    if widths:
        xml = _XLSX_WHOLE.sub(padded, xml)
    # Each plain search spares most sheets a slow one.
    if b":f" in xml or b"<f" in xml:
        xml = _ODS_FORMULA.sub(_ods_formula, _XLSX_BARE_FORMULA.sub(_xlsx_formula, xml))
    return _XLSX_ERROR.sub(b' t="str"', xml) if b"#" in xml else xml


def _xlsx_formula(cell: re.Match[bytes]) -> bytes:
    # A formula whose saved value is empty text has the type "str".
    if cell["value"] and _XLSX_TYPE.findall(cell["attributes"]) == [b"str"]:
        return cell[0]
    prefix, attributes = cell["prefix"], _XLSX_TYPE.sub(b"", cell["attributes"])
    value = b"<%bv>%b</%bv>" % (prefix, _UNSAVED, prefix)
    return b'<%bc%b t="str">%b</%bc>' % (prefix, attributes, value, prefix)


def _ods_formula(cell: re.Match[bytes]) -> bytes:
    attributes, content = cell["attributes"], cell["content"] or b""
    if b"<text:p" not in content and not _ODS_VALUE.search(attributes):
        content = b"<text:p>%b</text:p>" % _UNSAVED
    elif b'value-type="error"' not in attributes and not _ODS_ERROR.search(content):
        return cell[0]
    attributes = _ODS_VALUE.sub(b"", attributes) + b' office:value-type="string"'
    return b"<table:table-cell%b>%b</table:table-cell>" % (attributes, content)


def xls_errors(data: bytes) -> Iterator[tuple[int, int, int, str]]:
    """The worksheet, row, column and text of each error, by the look of its record.

    Other bytes may look the same, so only a cell that is otherwise empty should take one.
    """
    sheet = -1
    for record in _XLS_RECORD.finditer(data):
        if record["sheet"]:
            sheet += 1
            continue
        position, code = filter(None, record.groups())
        if code[0] in _XLS_ERRORS:
            row, column = struct.unpack("<HH", position)
            yield sheet, row, column, _XLS_ERRORS[code[0]]
