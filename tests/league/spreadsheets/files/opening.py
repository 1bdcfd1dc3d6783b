"""Opening a file in a test, and making the archives that no library would write."""

import io
import zipfile
from pathlib import Path

import pytest

from league.core.refusals import Refusal
from league.spreadsheets.reading.files import open_file
from league.spreadsheets.reading.progress import unwatched

SAMPLES = Path(__file__).parent / "samples"
ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"


def opened(data, encoding=None):
    return open_file(data, encoding, unwatched)


def rows(data, encoding=None):
    file = opened(data, encoding)
    return [list(row) for row in file.readings(file.names[0])[0]]


def refusal(data, encoding=None):
    with pytest.raises(Refusal) as caught:
        rows(data, encoding)
    return caught.value


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def rewritten(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        return zipped({name: change(old.read(name).decode()) for name in old.namelist()})


def ods(rows_xml):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="S">{rows_xml}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": ODS_TYPE, "content.xml": content, "META-INF/manifest.xml": "<m/>"})
