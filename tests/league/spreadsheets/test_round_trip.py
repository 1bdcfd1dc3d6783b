"""Random seasons, written in each layout by code that shares nothing with the product's."""

import csv
import io
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.league.spreadsheets.sheets import workbook
from tests.league.spreadsheets.test_reading import deals, read

NAMES = ["007", "None", "May", "Li, B.", "Zoë", "Иван", "李明", "O'Hara", '"Ace" Jo', "A;B", "1e3"]
QUICK = settings(max_examples=25, derandomize=True, deadline=None, database=None)

days = st.dates(date(1990, 1, 1), date(2060, 1, 1))
keys = st.tuples(days, st.integers(1, 3), st.integers(0, 20))
orders = st.lists(st.sampled_from(NAMES), min_size=3, unique=True)
seasons = st.dictionaries(keys, orders, min_size=1, max_size=8)
formats = st.sampled_from(["xlsx", ",", ";", "\t"])


def saved(header, rows, kind, shuffler):
    shuffler.shuffle(rows)
    if kind == "xlsx":
        return workbook(Results=[header, *rows])
    text = io.StringIO()
    csv.writer(text, delimiter=kind).writerows([header, *rows])
    return text.getvalue().encode(shuffler.choice(["utf-8", "utf-8-sig", "utf-16"]))


def order(season):
    return range(1, len(NAMES) + 1), [[*key, *names] for key, names in season.items()]


def long(season):
    rows = [[*key, name, at] for key in season for at, name in enumerate(season[key], 1)]
    return ["player", "place"], rows


def grid(season):
    places = {key: {name: at for at, name in enumerate(season[key], 1)} for key in season}
    return NAMES, [[*key, *map(places[key].get, NAMES)] for key in season]


@pytest.mark.parametrize("layout", [order, long, grid])
@QUICK
@given(seasons, formats, st.randoms())
def test_deals_are_read_back(layout, season, kind, shuffler):
    columns, rows = layout(season)
    assert deals(saved(["date", "table", "deal", *columns], rows, kind, shuffler)) == season


def scored(season, sign):
    """Each deal's names in another order than they finished in, with their scores."""
    return {
        key: sorted((name, sign * (40 - 7.5 * at)) for at, name in enumerate(names))
        for key, names in season.items()
    }


def scores_long(scores):
    return ["player", "score"], [[*key, *pair] for key in scores for pair in scores[key]]


def scores_grid(scores):
    return NAMES, [[*key, *map(dict(scores[key]).get, NAMES)] for key in scores]


def scores_by_seat(scores):
    header = [f"{word} {seat}" for seat in range(1, 12) for word in ("Player", "Score")]
    return header, [[*key, *(cell for pair in scores[key] for cell in pair)] for key in scores]


@pytest.mark.parametrize("layout", [scores_long, scores_grid, scores_by_seat])
@QUICK
@given(seasons, formats, st.sampled_from([1, -1]), st.randoms())
def test_scores_are_read_back(layout, season, kind, sign, shuffler):
    columns, rows = layout(scored(season, sign))
    data = saved(["date", "table", "deal", *columns], rows, kind, shuffler)
    assert deals(data, numbers="high-wins" if sign > 0 else "low-wins") == season


@QUICK
@given(st.lists(orders, min_size=1, max_size=5), formats, st.randoms())
def test_deals_in_columns_are_read_back(played, kind, shuffler):
    header = ["Name", *(f"Game {number}" for number in range(1, len(played) + 1))]
    rows = [[n, *(one.index(n) + 1 if n in one else None for one in played)] for n in NAMES]
    found = deals(saved(header, rows, kind, shuffler), dates={"": "2026-01-15"})
    assert [found[key] for key in sorted(found)] == played


@QUICK
@given(
    st.dictionaries(
        st.tuples(st.sampled_from(NAMES), days), st.decimals(-999, 999, places=2), min_size=1
    ),
    formats,
    st.randoms(),
)
def test_totals_are_read_back(totals, kind, shuffler):
    dates = sorted({day for _name, day in totals})
    rows = [[name, *(totals.get((name, day)) for day in dates)] for name in NAMES]
    results = read(saved(["player", *dates], rows, kind, shuffler))
    assert not results.problems
    assert totals == {
        (results.names["player"][key.player].text, key.date): total.points
        for key, total in results.totals.items()
    }
