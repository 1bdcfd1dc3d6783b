import sys

import pytest

from league.spreadsheets.reading import limits
from tests.league.spreadsheets.files.opening import (
    ODS_TYPE,
    SAMPLES,
    ods,
    opened,
    refusal,
    rewritten,
    rows,
    zipped,
)
from tests.league.spreadsheets.sheets import workbook

capped = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps the memory.")


def with_stray_cell(address):
    def add(book):
        book["S"][address] = "x"

    return workbook(add, S=[["a"]])


@pytest.mark.parametrize(
    ("limit", "things"),
    [
        ("MOST_BYTES", "bytes"),
        ("MOST_UNPACKED_BYTES", "bytes when unpacked"),
        ("MOST_BYTES_HELD_WHOLE", "bytes of texts"),
        ("MOST_SHEETS", "sheets"),
        ("MOST_ROWS", "rows"),
        ("MOST_COLUMNS", "columns"),
        ("MOST_CELLS", "cells"),
    ],
)
@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_past_a_limit_is_refused(monkeypatch, kind, limit, things):
    monkeypatch.setattr(limits, limit, 2)
    assert f"more than 2 {things}" in str(refusal((SAMPLES / f"cells.{kind}").read_bytes()))


def test_a_sheet_that_is_too_wide_does_not_keep_the_others_from_being_read():
    file = opened(workbook(S=[["a"]], Wide=[[1] * (limits.MOST_COLUMNS + 1)]))
    assert [list(row) for row in file.readings("S")[0]] == [["a"]]


@capped
@pytest.mark.parametrize("address", ["XFD1048576", "CA1048576"])
def test_a_far_cell_is_refused_and_does_not_end_the_process(address):
    refused = refusal(with_stray_cell(address))
    assert refused.code == "file_too_large"
    assert "stray cells" in str(refused)


def test_a_stray_cell_in_the_last_row_of_a_narrow_sheet_is_read():
    assert len(opened(with_stray_cell("E1048576")).readings("S")[0]) == 1_048_576


@capped
def test_an_ods_cell_that_repeats_without_end_is_refused():
    row = (
        '<table:table-row table:number-rows-repeated="90000"><table:table-cell office:value="1"'
        ' table:number-columns-repeated="1000" office:value-type="float"/></table:table-row>'
    )
    assert refusal(ods(row)).code == "file_too_large"


def test_a_workbook_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_SECONDS", 0)
    assert "too long" in str(refusal(workbook(S=[["a"]])))


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_half_a_workbook_is_damaged(kind):
    data = (SAMPLES / f"cells.{kind}").read_bytes()
    assert "damaged" in str(refusal(data[: len(data) // 2]))


def test_a_sheet_that_breaks_off_is_damaged_and_nothing_is_printed(capfd):
    data = rewritten(workbook(S=[[1], [2]]), lambda xml: xml.partition('<row r="2"')[0])
    assert "damaged" in str(refusal(data))
    assert capfd.readouterr() == ("", "")


def test_a_password_is_named():
    manifest = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>"
    data = zipped({"mimetype": ODS_TYPE, "content.xml": b"\x9c", "META-INF/manifest.xml": manifest})
    assert "password" in str(refusal(data))


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b'{"plays":[{"players":["Ann","Bob"]}]}', "JSON"),
        (b'\xef\xbb\xbf[\n  {"date": "2026-01-02"}]', "JSON"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (b"{\\rtf1\\ansi", "text document"),
        (b"\n<!DOCTYPE html><table>", "web page"),
        (b'<?xml version="1.0"?><plays/>', "XML"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "text document"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "text document"),
        (zipped({"Index/Document.iwa": "", "preview.jpg": ""}), "Numbers"),
        (zipped({"results.csv": "date,1,2,3"}), "archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_sheet_is_named(data, kind):
    refused = refusal(data)
    assert refused.code == "not_a_sheet"
    assert kind in str(refused)


@pytest.mark.parametrize("title", ["BMX club", "[2026] results", "<3 President", "{club}"])
def test_a_title_is_not_taken_for_another_kind_of_file(title):
    assert rows(f"{title}\na,b".encode()) == [[title], ["a", "b"]]
