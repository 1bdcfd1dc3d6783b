import io
import re
import zipfile
from datetime import date, datetime
from fractions import Fraction

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from league.core.refusals import Refusal
from league.spreadsheets.reading import limits
from tests.league.spreadsheets.sheets import workbook
from tests.league.spreadsheets.test_reading import deals, read

DAY = date(2026, 1, 2)
HEADER = ["date", "1st", "2nd", "3rd"]


def with_sheet_xml(data, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return out.getvalue()


def points(data):
    results = read(data)
    assert not results.problems
    return {(key.player, key.date): total.points for key, total in results.totals.items()}


def test_date_cells_merged_cells_and_numbers_for_names():
    def format_cells(book):
        book["S"].merge_cells("A3:A4")
        book["S"]["B3"].number_format = "000"

    evening = datetime.fromisoformat("2026-01-02T19:30")
    rows = [["Our club"], HEADER, [evening, 7, "May", "None"], [None, "May", "None", "007"]]
    assert deals(workbook(format_cells, S=rows)) == {
        (DAY, 1, 1): ["007", "May", "None"],
        (DAY, 1, 2): ["May", "None", "007"],
    }


def test_a_formula_counts_by_its_saved_value_and_is_an_error_without_one():
    data = workbook(S=[["date", *"ABC"], [DAY, "=1+1", 1, 3], [DAY, 1, 2, 3]])
    (problem,) = read(data).problems
    assert str(problem).startswith("Row 2, cell B2: The formula has no saved value.")
    saved = with_sheet_xml(data, lambda xml: xml.replace(b"<v />", b"<v>2</v>"))
    assert deals(saved)[DAY, 1, 1] == ["B", "A", "C"]


def test_a_sheet_of_sums_beside_the_deals_is_not_counted_twice():
    results = read(workbook(Sums=[["player", "total"], ["A", 4]], Deals=[HEADER, [DAY, *"ABC"]]))
    assert (len(results.tables), results.totals) == (1, {})
    assert "Sheets not used: “Sums”." in results.notes


def test_an_error_names_its_sheet():
    data = workbook(One=[HEADER, [DAY, *"ABC"]], Two=[HEADER, ["2026-01-09", *"ABA"]])
    assert str(*read(data).problems).startswith("Sheet “Two”, row 2, cell D2")


@pytest.mark.parametrize(
    ("limit", "things"),
    [
        ("MOST_UNPACKED_BYTES", "bytes when unpacked"),
        ("MOST_ROWS", "rows"),
        ("MOST_COLUMNS", "columns"),
        ("MOST_CELLS", "cells"),
        ("MOST_DEALS", "deals"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(monkeypatch, limit, things):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(Refusal, match=f"more than 2 {things}"):
        read(workbook(S=[HEADER, *[[DAY, *"ABC"]] * 3]))


def test_a_damaged_workbook_is_refused():
    with pytest.raises(Refusal, match="damaged"):
        read(with_sheet_xml(workbook(S=[HEADER, [DAY, *"ABC"]]), lambda xml: xml[:-200]))


def test_totals_with_decimal_commas_a_sum_column_and_a_sum_row():
    text = "Name;02.01.2026;16.01.2026;Total\nA;1,5;-2;-0,5\nB;;1.000,25;1.000,25\nTotal;1,5;;\n"
    later = date(2026, 1, 16)
    assert points(text) == {("a", DAY): 1.5, ("a", later): -2, ("b", later): 1000.25}
    assert points(workbook(S=[["player", "total"], ["A", 1.125]])) == {("a", None): Fraction(9, 8)}


def test_a_league_table_is_totals_but_deals_without_a_date_are_not():
    assert points("Rank,Name,Nights,Games,Played,Points\n1,A,2,9,9,30") == {("a", None): 30}
    with pytest.raises(Refusal, match="has no date"):
        read("Game,Name,Rank,Points\n1,A,1,4")


def test_a_total_that_could_be_in_thousands_is_not_guessed():
    assert "thousands" in read("player;total\nA;1,250").problems.pop().cause


@pytest.mark.parametrize(
    ("cell", "is_saved"),
    [
        (b'<c r="E2" t="str"><f>Z1</f><v></v></c>', True),
        (b'<c r="E2" t="str"><f>Z1</f></c>', False),
        (b'<c r="E2"><f t="shared" si="0"/></c>', False),
    ],
)
def test_a_formula_that_gave_empty_text_is_told_from_one_never_calculated(cell, is_saved):
    data = workbook(S=[[*HEADER, "4th"], [DAY, *"ABC"]])
    end = b"</row></sheetData>"
    results = read(with_sheet_xml(data, lambda xml: xml.replace(end, cell + end)))
    assert [str(problem.cell) for problem in results.problems] == ([] if is_saved else ["E2"])


def test_cells_without_addresses_and_dates_counted_from_1904():
    def count_from_1904(book):
        book.epoch = CALENDAR_MAC_1904

    data = workbook(count_from_1904, S=[HEADER, [DAY, *"ABC"]])
    bare = with_sheet_xml(data, lambda xml: re.sub(rb' r="\w+"', b"", xml))
    assert deals(bare) == {(DAY, 1, 1): [*"ABC"]}


def test_rows_and_columns_that_a_workbook_skips_still_count():
    data = workbook(S=[[], [None, *HEADER], [], [], [None, DAY, *"ABA"]])
    assert str(*read(data).problems).startswith("Row 5, cell E5")


@pytest.mark.parametrize("label", ["Total points", "Season total", "Totals 2026"])
def test_a_row_of_sums_is_told_from_a_player_by_its_numbers(label):
    above = {("a", None): 5, ("b", None): 3}
    assert points(f"player,total\nA,5\nB,3\n{label},8") == above
    assert points(f"player,total\nA,5\nB,3\n{label},7") == above | {(label.lower(), None): 7}
