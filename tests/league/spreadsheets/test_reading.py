import re
from datetime import date

import pytest

from engine.roles import Role
from league.core.refusals import Refusal
from league.spreadsheets.reading import limits
from league.spreadsheets.reading.choices import Choices, Unclear
from league.spreadsheets.reading.reader import Reader
from tests.league.spreadsheets.sheets import SAMPLES

WORDS = ["president", "vicepresident", "neutral", "viceasshole", "asshole"]
TITLES = dict(zip(WORDS, Role, strict=True))


def read(text, **options):
    return Reader(TITLES, Choices(**options)).read(
        text if isinstance(text, bytes) else text.encode()
    )


def deals(text, **options):
    results = read(text, **options)
    assert not results.problems
    return {
        (key.date, key.table, number): [results.names["player"][name].text for name in deal.order]
        for key, table in results.tables.items()
        for number, deal in table.items()
    }


SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 with tabs": lambda text: text.replace(",", "\t").encode("utf-16"),
    "UTF-16 without its mark": lambda text: text.encode("utf-16-le"),
    "big-endian UTF-16 without its mark": lambda text: text.encode("utf-16-be"),
    "Windows": lambda text: text.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "title and empty rows": lambda text: "Our club, 2026\n,,\n" + text.replace("\n", "\n\n"),
    "totals row": lambda text: text + "Total,,24\n",
    "synonyms": lambda text: text.replace("deal", " HAND no.").replace("player", "Name"),
    "dotted dates": lambda text: re.sub(r"2026-(..)-(..)", r"\2.\1.2026", text),
    "American dates": lambda text: re.sub(r"2026-0(.)-(..)", r"\1/\2/26 7:30 PM", text),
    "month names": lambda text: re.sub(r"2026-01-(..)", r"\1 Jan 2026", text),
    "decimals": lambda text: re.sub(r",(\d)\b", r",\1.0", text),
    "dashes for nobody": lambda text: text.replace(",\n", ",-\n"),
    "date written once": lambda text: text.replace("\n2026-01-15,2", "\n,2"),
}


@pytest.mark.parametrize("layout", ["order", "long", "grid"])
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(layout, way):
    clean = (SAMPLES / f"club-{layout}.csv").read_text(encoding="utf-8")
    assert deals(SAVED_AS[way](clean)) == deals(clean)


def test_names_stay_as_first_typed():
    text = 'date,1,2,3,4\n2026-01-15,007,None,"Li, B.",\'=1+1\n,NONE,007,May\n'
    assert list(deals(text).values()) == [["007", "None", "Li, B.", "=1+1"], ["None", "007", "May"]]


def test_roles_give_places_with_neutrals_as_written():
    roles = ["Asshole", "Neutral", "President", "Vice Asshole", "neutral", "Vice-President"]
    order = f"date,{','.join(roles)}\n2026-01-15,F,C,A,E,D,B\n"
    rows = [f"2026-01-15,1,{name},{role}" for name, role in zip("FCAEDB", roles, strict=True)]
    for text in (order, "\n".join(["date,deal,player,role", *rows])):
        assert list(deals(text).values()) == [list("ABCDEF")]
        assert "order written" in read(text).notes[0]


def test_a_date_that_reads_both_ways_is_never_guessed():
    text = "date,1st,2nd,3rd\n01/02/2026,A,B,C\n"
    with pytest.raises(Unclear, match="Row 2, cell A2: “01/02/2026” reads both ways"):
        read(text)
    assert list(deals(text, day_first=True)) == [(date(2026, 2, 1), 1, 1)]
    assert list(deals(text, day_first=False)) == [(date(2026, 1, 2), 1, 1)]
    assert len(read(text + "13/02/2026,A,B,C\n02/13/2026,A,B,C").problems) == 3


def test_every_error_is_listed_with_its_cell_and_cause():
    rows = {
        "2026-02-30,1,1,A,B,C": ("A2", "not a date"),
        "2026-01-15,1,2,A,B,a": ("F3", "twice"),
        "2026-01-15,1,3,A,B,,D": ("G4", "nobody has place 3"),
        "2026-01-15,1,4,A,B": ("D5", "not 2"),
        "2026-01-15,1,4,A,B,C": ("C6", "see also: Row 5"),
        "2026-01-15,1,99999999999,A,B,C": ("C7", "whole number"),
        "2026-01-15,1,7,A,B,#REF!": ("F8", "spreadsheet's error"),
        "2026-01-15,1,8,A,B,C,D,E": ("H9", "one more player"),
        "2026-01-15,n/a,9,A,B,C": ("B10", "whole number"),
        "2026-01-15;1;10;A;B;C": ("A11", "not split"),
    }
    problems = sorted(read("\n".join(["date,table,deal,1st,2nd,3rd,4th", *rows])).problems)
    for problem, (cell, cause) in zip(problems, rows.values(), strict=True):
        assert str(problem.cell) == cell
        assert cause in problem.cause


def test_a_row_of_counts_needs_no_label():
    assert len(deals("date,1st,2nd,3rd,4th\n2026-01-15,A,B,C\n,C,B,A\n,2,2,2,0")) == 2


def test_a_tie_is_an_error():
    (problem,) = read("date,deal,player,place\n2026-01-15,1,A,1\n,,B,2\n,,C,2\n,,D,4").problems
    assert str(problem) == "Row 4, cell D4: Place 2 is a tie with cell D3. A deal has no ties."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04", "workbook"),
        (b"a,b\n1,2", "not known: “a”, “b”"),
        (b'a,b\n"Li, B.",2', "not known: “a”, “b”"),
        (b"Ann\nBob", "no table"),
        (b"2026-01-15,A,B,C\n2026-01-16,B,A,C", "row of headers"),
        (b"date,player,wins\n2026-01-15,A,1", "no column holds their places"),
        (b"date,game,hand,player,place\n2026-01-15,1,1,A,1", "could both be"),
        (b"date,1,2,3\n", "no deals"),
        (b'date,1,2,3,note\n2026-01-15,A,B,C,"oh\n2026-01-15,A,B,C,\n', "Row 2 has a stray"),
        (b"x," * (limits.MOST_COLUMNS + 1), "1,000 columns"),
        (b"\n" * (limits.MOST_ROWS + 1), "2,000,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read(data)


def test_utf_8_that_could_pass_for_windows_1252_is_utf_8():
    header = ";".join(["date;table;deal", *map(str, range(1, 12))])
    text = f"{header}\r\n2000-01-01;1;0;O'Hara;007;Иван\r\n"
    for delimiter in ",;\t":
        assert list(deals(text.replace(";", delimiter)).values()) == [["O'Hara", "007", "Иван"]]


def test_short_accented_names_are_read_but_another_alphabet_is_not_taken_for_them():
    header, names = "date,1st,2nd,3rd\n2026-01-15,", ["ÅÄÖ", "É", "Þór"]
    assert [*deals((header + ",".join(names)).encode("cp1252")).values()] == [names]
    with pytest.raises(Refusal, match="Name its encoding"):
        read((header + "Иван,Ольга,Пётр").encode("cp1251"))


def test_a_sum_small_enough_for_a_place_is_not_one():
    text = "date,deal,player,place\n2026-01-15,1,A,1\n,,B,2\n,,Total,3\n,,Total,6\n"
    assert [*deals(text).values()] == [["A", "B", "Total"]]
