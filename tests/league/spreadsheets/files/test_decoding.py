import pytest

from tests.league.spreadsheets.files.opening import opened, refusal, rows


def sheet(names, encoding):
    return f"date,1st,2nd,3rd\r\n2026-01-15,{names}\r\n".encode(encoding)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Ann,Bob,Cat", "utf-8"),
        ("O'Hara,007,Иван", "utf-8"),
        ("田中,佐藤,さくら", "utf-8"),
        ("José,Zoë,Łukasz", "utf-16"),
        ("ÅÄÖ,É,Þór", "utf-16-le"),
        ("Ann,Bob,Cat", "utf-16-be"),
        ("ÅÄÖ,É,Þór", "cp1252"),
        ("José,Ann,Bob", "cp1252"),
        # These bytes are sound Shift JIS too.
        ("Hélène,Inés,O’Neil", "cp1252"),
        ("田中,佐藤,さくら", "cp932"),
    ],
)
def test_the_usual_encodings_are_read_and_named(names, encoding):
    data = sheet(names, encoding)
    assert (opened(data).encoding, rows(data)[1][1:]) == (encoding, names.split(","))


def test_a_byte_order_mark_is_not_part_of_the_first_cell():
    assert rows(sheet("A,B,C", "utf-8-sig"))[0][0] == "date"


def test_another_alphabet_is_refused_until_its_encoding_is_named():
    data = sheet("Иван,Ольга,Пётр", "cp1251")
    assert refusal(data).code == "unknown_encoding"
    assert opened(data, "Windows-1251").encoding == "cp1251"
    assert rows(data, "Windows-1251")[1][1] == "Иван"


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "zlib", "a\0"])
def test_a_wrong_encoding_is_refused(encoding):
    assert refusal(sheet("José,Ann,Bob", "cp1252"), encoding).code == "bad_encoding"
