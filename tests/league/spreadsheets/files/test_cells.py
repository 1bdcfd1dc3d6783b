import re
from datetime import date

import pytest

from league.spreadsheets.reading.files import archive
from league.spreadsheets.reading.values import NO_SAVED_VALUE
from tests.league.spreadsheets.files.opening import SAMPLES, ods, opened, rewritten, rows
from tests.league.spreadsheets.sheets import workbook


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_each_format_gives_the_same_text_in_the_same_cells(kind):
    file = opened((SAMPLES / f"cells.{kind}").read_bytes())
    assert (file.names, file.visible) == (["Deals", "Hidden", "Empty"], ["Deals", "Empty"])
    assert file.encoding == ""
    (sheet,) = file.readings("Deals")
    assert len(sheet) == 6
    for _again in range(2):
        assert [list(row) for row in sheet] == [
            ["", "", "", "", ""],
            ["", "date", "1st", "2nd", "3rd"],
            ["", "2026-01-02", "007", "007" if kind == "xlsx" else "7", "José"],
            ["", "", "1.1250", "1" if kind == "ods" else "TRUE", "2"],
            ["", "2026-01-09", "#DIV/0!", "", "Ann"],
            ["", "19:30:00", "#N/A", "a\nb", "  x  y"],
        ]
    assert [list(row) for row in file.readings("Hidden")[0]] == [["x"]]
    assert list(file.readings("Empty")[0]) == []


def test_numbers_are_written_in_full_and_true_is_not_one():
    values = [1, True, 0, False, -3, 1234567890123456, 0.1 + 0.2, 2.5]
    texts = ["1", "TRUE", "0", "FALSE", "-3", "1234567890123456", "0.3", "2.5"]
    assert rows(workbook(S=[values])) == [texts]


def test_strict_open_xml_is_read():
    def dates_as_text(book):
        book.iso_dates = True

    def strict(xml):
        old, new = "http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/"
        xml = xml.replace(old + "spreadsheetml/2006/", new + "spreadsheetml/")
        return xml.replace(old + "officeDocument/2006/", new + "officeDocument/")

    data = workbook(dates_as_text, S=[[date(2026, 1, 2), "Ann", 1]])
    assert rows(rewritten(data, strict)) == [["2026-01-02", "Ann", "1"]]


@pytest.mark.parametrize("prefix", ["", "x:"])
@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('<c r="C1"><f>Z1</f><v>2</v></c>', "2"),
        ('<c r="C1" t="str"><f>Z1</f><v>Bo</v></c>', "Bo"),
        ('<c r="C1" t="str"><f>Z1</f><v></v></c>', ""),
        ('<c r="C1" t="str"><f>Z1</f></c>', NO_SAVED_VALUE),
        ('<c r="C1"><f>Z1&gt;1</f><v/></c>', NO_SAVED_VALUE),
        ('<c r="C1" s="0">\n <f t="shared" si="0"/>\n</c>', NO_SAVED_VALUE),
        ('<c r="C1" t="e"><v>#REF!</v></c>', "#REF!"),
        ("<c t='e' r='C1'><f>Z1</f><v>#SPILL!</v></c>", "#SPILL!"),
        ('<c r="C1" t="inlineStr"><is><t>a_x000D_b t="e" #</t></is></c>', 'a\rb t="e" #'),
    ],
)
def test_an_xlsx_formula_gives_its_saved_value_or_says_that_it_has_none(cell, text, prefix):
    def with_cell(xml):
        if "<sheetData>" not in xml:
            return xml
        xml = xml.replace('<c r="D1"', cell + '<c r="D1"')
        if prefix:
            xml = re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x=")
        return xml

    data = workbook(S=[[1, None, None, 4]])
    assert rows(rewritten(data, with_cell)) == [["1", "", text, "4"]]


def test_no_formula_is_missed_where_a_long_sheet_is_cut_into_pieces():
    count = archive.CHUNK // 40
    assert rows(workbook(S=[["=1+1", "#REF!"]] * count)) == [[NO_SAVED_VALUE, "#REF!"]] * count


def test_an_ods_formula_without_a_value_says_so_in_each_of_its_repeats():
    row = (
        '<table:table-row><table:table-cell table:formula="of:=1>0"'
        ' table:number-columns-repeated="2"/><table:table-cell table:formula="of:=1/0"'
        ' office:value-type="float" office:value="0"><text:p>#DIV/0!</text:p></table:table-cell>'
        "</table:table-row>"
    )
    assert rows(ods(row)) == [[NO_SAVED_VALUE, NO_SAVED_VALUE, "#DIV/0!"]]


def test_cells_without_addresses_follow_each_other():
    data = rewritten(workbook(S=[[1, 2], [3, 4]]), lambda xml: re.sub(r' r="\w+"', "", xml))
    assert rows(data) == [["1", "2"], ["3", "4"]]
