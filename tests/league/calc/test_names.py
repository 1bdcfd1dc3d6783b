import pytest
from hypothesis import given
from hypothesis import strategies as st

from league.calc.names import (
    NameIndex,
    control_character,
    is_invisible,
    match_key,
    name_key,
    search_words,
    sort_key,
)
from tests.names import BAD_NAMES, IN_ORDER, REAL_NAMES


def test_case_spacing_and_unicode_form_do_not_make_another_spelling():
    assert name_key("  Zoë   Straße ") == name_key("ZOE\u0308 STRASSE")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("O'Neil", "o\u2019neil"),
        ("O'Neil", "O\xb4Neil"),
        ("O'Neil", "O`Neil"),
        ("O'Neil", "\uff2f\uff07\uff2e\uff45\uff49\uff4c"),
        ("Anne-Marie", "Anne\u2013Marie"),
        ("Anne-Marie", "Anne\u2011Marie"),
        ('Al "Ace" Roy', "Al \u201cAce\u201d Roy"),
        ("Ben", "Ben\u200b"),
        ("Ben \u2764", "Ben \u2764\ufe0f"),
        ("ケン", "\uff79\uff9d"),
    ],
)
def test_another_keyboard_types_the_same_name(one, other):
    assert match_key(one) == match_key(other)
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize(
    "pair", ["Zoë/Zoe", "Łucja/Lucja", "O'Neil/ONeil", "Jo-Ann/Jo Ann", "\u200b/\u200c"]
)
def test_accents_and_marks_tell_names_apart(pair):
    one, other = pair.split("/")
    assert match_key(one) != match_key(other)


@given(st.text())
def test_a_stored_key_matches_and_sorts_like_its_name(name):
    assert match_key(name_key(name)) == match_key(name)
    assert sort_key(name_key(name)) == sort_key(name)


def test_accents_do_not_count_in_the_order():
    assert sorted(set(IN_ORDER), key=sort_key) == IN_ORDER


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("zoe", "Zoë Müller"),
        ("MÜL zoë", "Zoe Muller"),
        ("luc", "Łucja"),
        ("soren", "Søren"),
        ("oneil", "O\u2019Neil"),
        ("o'n", "O\u2019Neil"),
        ("isik", "Iş\u0131k"),
    ],
)
def test_a_search_finds(typed, name):
    assert all(word in sort_key(name) for word in search_words(typed))


@pytest.mark.parametrize("name", [*BAD_NAMES, "A\ud800", "A\U0010ffff", "\u0301", "\u2800"])
def test_a_name_that_cannot_be_shown_is_known(name):
    assert control_character(name) or is_invisible(name)


@pytest.mark.parametrize("name", REAL_NAMES)
def test_a_real_name_passes(name):
    assert not control_character(name)
    assert not is_invisible(name)


def test_an_index_takes_the_exact_spelling_first():
    index = NameIndex([("O'Neil", 1), ("O\u2019Neil", 2), ("D'Arcy", 3), ("D`Arcy", 3)])
    assert index.find("o'neil") == [1]
    assert index.find("o\u2019neil") == [2]
    assert index.find("O`Neil") == [1, 2]
    assert index.find("D\u2019Arcy") == [3]
    assert "Neil" not in index
