import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.spreadsheets.spreadsheet_text import escape, unescape


@pytest.mark.parametrize("text", ["=1+1", "+1", "-Al-", "@SUM(A1)", " =1", "\tx", "\uff1d1", "'=1"])
def test_what_could_be_a_formula_gains_an_apostrophe(text):
    assert escape(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "Ada", "'t Hart", "Jo-Jo", "A=B", "'"])
def test_other_text_is_left_alone_both_ways(text):
    assert escape(text) == unescape(text) == text


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("'=+-@ \tA", max_size=5))
def test_escaping_can_be_reversed(text):
    assert unescape(escape(text)) == text
