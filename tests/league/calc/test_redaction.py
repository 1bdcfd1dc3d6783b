import pytest

from league.calc.redaction import Likeness, NameFinder, redact


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Ann", "ann, Anna, Ann Lee and Ann’s", "X, Anna, Ann Lee and X’s"),
        ("Zoë", "ZOE\N{COMBINING DIAERESIS} won", "X won"),
        ("Strauß", "STRAUSS and Strauß", "X and X"),
        ("李明", "是李明赢了", "是X赢了"),
        ("김민수", "김민수가 이겼다", "X가 이겼다"),
        ("J. (Jo)", "by J. (Jo)!", "by X!"),
        ("7", "7 points", "7 points"),
        ("Zoë Müller", "Zoe Muller, Zoe Mueller, zoe_muller.csv", "X, X, X.csv"),
        ("Łucja Sørli", "Lucja Sorli won", "X won"),
        ("Sean O'Neil", "Sean O’Neil or Sean ONeil", "X or X"),
        ("Jo Smith-Hay", "Jo Smith–Hay and Ｊｏ Smith Hay", "X and X"),
        ("Ann Hale", "Ann Lee told Ann, not Annette", "Ann Lee told X, not Annette"),
    ],
)
def test_a_name_is_found_as_whole_words_in_any_spelling(name, text, expected):
    assert redact(text, NameFinder([name, " "], ["Ann Lee"]).find(text), "X") == expected


@pytest.mark.parametrize(
    ("name", "text", "likeness", "namesakes", "is_common", "is_sure"),
    [
        ("Zoë Müller", "ZOË MÜLLER", Likeness.SAME, (), False, True),
        ("Zoë Müller", "Zoe Muller", Likeness.NEAR, (), False, True),
        ("Zoë Müller", "Zoë won", Likeness.PART, (), False, False),
        ("Bob", "Bob won", Likeness.SAME, ("Bob", "Bob Day"), False, False),
        ("René Roy", "Rene Roy won", Likeness.NEAR, ("Rene Roy",), False, False),
        ("May", "May League", Likeness.SAME, (), True, False),
        ("Ernst", "das ist ernst", Likeness.SAME, (), True, False),
        ("Al Ways", "always late", Likeness.SAME, (), True, False),
    ],
)
def test_a_find_that_may_mean_something_else_is_not_sure(
    name, text, likeness, namesakes, is_common, is_sure
):
    (found,) = NameFinder([name], ["Bob", "Bob Day", "Rene Roy"]).find(text)
    assert (found.likeness, found.namesakes) == (likeness, namesakes)
    assert (found.is_common_word, found.is_sure) == (is_common, is_sure)
