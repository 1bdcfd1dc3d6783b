"""Sheets as clubs keep them, through the command."""

import io

import pytest
from django.core.management import CommandError, call_command

from league.models import Adjustment, Deal, League, Player
from tests.league.spreadsheets.sheets import SAMPLES

HIGH, DAY = "--numbers=high-wins", "--date=2025-01-09"
ITALIAN = "Data=date Partita=deal Giocatore=player Posto=place"


def run(name, *options):
    out = io.StringIO()
    arguments = ("--league=c", "--season=S", "--create", *options)
    call_command("import_results", SAMPLES / "kinds" / name, *arguments, stdout=out)
    return out.getvalue()


def stored_deals():
    deals = Deal.objects.order_by("table__round__night__date", "number")
    return [
        f"{deal.table.night.date:%y-%m-%d} " + " ".join(r.player.name for r in deal.results.all())
        for deal in deals
    ]


def on(day, *orders):
    return [f"{day} {order}" for order in orders]


DEALS = {
    ("points-per-deal.csv", HIGH): on(
        "25-03-20", "Ann Bob Cat Dan", "Ann Cat Bob Dan", "Bob Ann Cat Dan", "Ann Bob Dan Cat"
    ),
    ("rank-is-turn-order.csv", HIGH, "--column=rank=ignore"): on(
        "26-03-05", "Cleo Bram Ada", "Bram Cleo Ada"
    ),
    ("unknown-title.csv",): on("25-01-09", "Ann Bob Cat Dan Eve", "Bob Ann Eve Cat Dan"),
    ("two-apostrophes.csv",): ["25-01-09 Jo O'Neil Bob Cat", "25-01-16 Jo O'Neil Cat Bob"],
    ("scores-long.csv", HIGH): on("26-03-05", "Bram Cleo Ada"),
    ("scores-long.csv", "--numbers=low-wins"): on("26-03-05", "Ada Cleo Bram"),
    ("scores-by-seat.csv", HIGH): on("26-03-05", "Dov Cleo Ada Bram", "Bram Ada Dov Cleo"),
    ("no-dates.csv", DAY): on("25-01-09", "Ada Bram Cleo"),
    ("role-letters.csv",): on("25-01-09", "Ann Bob Cat Dan Eve", "Bob Dan Eve Ann"),
    ("game-is-a-title.csv",): on("26-03-05", "Ada Bram Cleo"),
    ("german.csv",): on("25-03-09", "Łucja Jörg Ann"),
    ("foreign-header.csv", *(f"--column={one}" for one in ITALIAN.split())): on(
        "26-03-05", "Ada Bram Cleo"
    ),
    ("tab-per-night.xlsx",): [
        *on("25-01-09", "Ann Bob Cat Dan", "Bob Ann Cat Dan"),
        *on("25-01-23", "Ann Bob Cat Dan", "Bob Ann Cat Dan"),
    ],
    ("tab-per-night.xlsx", "--sheet=23 jan 2025"): on(
        "25-01-23", "Ann Bob Cat Dan", "Bob Ann Cat Dan"
    ),
    ("games-across.xlsx", DAY): on(
        "25-01-09", "Ann Bob Cat Dan", "Bob Ann Dan Cat", "Ann Cat Bob Dan"
    ),
    ("wrong-sheet-blamed.xlsx", DAY): on("25-01-09", "Ada Bram Cleo"),
    ("order.ods",): on("26-03-05", "Ada Bram Cleo"),
}


@pytest.mark.parametrize("arguments", DEALS, ids=" ".join)
def test_deals_are_read_rightly_and_once(db, arguments):
    run(*arguments)
    assert "Imported 0 deals" in run(*arguments)
    assert stored_deals() == DEALS[arguments]
    assert Player.objects.filter(name__startswith="Jo").count() <= 1


POINTS = {
    ("points-per-night.csv", "--numbers=night-points"): (
        2,
        "S Ann 21, S Bob 19, S Cat 10, S Dan 11",
    ),
    ("points-per-deal.csv", "--numbers=night-points"): (1, "S Ann 15, S Bob 12, S Cat 8, S Dan 5"),
    ("no-year.csv", DAY): (2, "S Ann 21, S Bob 19, S Cat 10"),
    ("league-table.csv",): (0, "S Ann 38, S Bob 36, S Cat 34"),
    ("tab-per-year.xlsx",): (
        0,
        "2022 Ann 12, 2022 Bob 11, 2022 Cat 6, 2023 Ann 13, 2023 Bob 11, 2023 Cat 7",
    ),
}


@pytest.mark.parametrize("arguments", POINTS, ids=" ".join)
def test_points_are_read_rightly(db, arguments):
    run(*arguments)
    sums, nights = {}, set()
    for one in Adjustment.objects.all():
        key = f"{one.season.name} {one.player.name}"
        sums[key] = sums.get(key, 0) + one.points
        nights |= {one.night_id} - {None}
    assert (len(nights), ", ".join(f"{key} {sums[key]}" for key in sorted(sums))) == POINTS[
        arguments
    ]


REFUSED = {
    ("rank-is-turn-order.csv",): "cell E2: The winner is “Cleo”, but cell D2 in “rank”.*“score”",
    ("rank-is-turn-order.csv", "--numbers=low-wins", "--column=rank=ignore"): "winner is “Cleo”",
    ("scores-long.csv",): "--numbers high-wins: Bram went out first, Ada last",
    ("points-per-night.csv",): "--numbers night-points: Ann gets 13",
    ("no-year.csv",): "“09 Jan” has no year.*--date",
    ("no-dates.csv",): "has no date.*--date",
    ("foreign-header.csv",): "“Data”, “Partita”, “Giocatore”, “Posto”.*--column",
    ("foreign-header.csv", "--column=Dato=date"): "no column “Dato”. The file has “Data”",
    ("foreign-header.csv", "--column=Data=when"): "one of date, season",
    ("seats-and-turn-counts.csv",): "holds no finishing order",
    ("wrong-sheet-blamed.xlsx",): "^(?!.*Kitty).*“Night 1” has no date",
    ("wrong-sheet-blamed.xlsx", "--sheet=Night 2"): "no sheet “Night 2”. The file has “Night 1”",
    ("no-dates.csv", "--date=2025-02-30"): "not a date",
    ("not-a-sheet.json",): "JSON",
}


@pytest.mark.parametrize("arguments", REFUSED, ids=" ".join)
def test_what_is_missing_or_wrong_is_named(db, arguments):
    with pytest.raises(CommandError, match="(?s)" + REFUSED[arguments]):
        run(*arguments)
    assert not League.objects.exists()


def test_what_is_assumed_without_options_is_said(db):
    said = run("points-per-deal.csv", "--dry-run")
    assert "taken for places. Dan went out first, Ann last. If not, use --numbers." in said
    assert "taken for" not in run("role-letters.csv", "--dry-run")
