import csv
import io
from datetime import date

import openpyxl
import pytest
from django.core.management import call_command
from django.urls import reverse

from league.deals.services import corrections
from league.models import Season
from league.spreadsheets.exporting.blanks import LAYOUT_NAMES
from league.spreadsheets.exporting.listings import results_listing, standings_listing
from league.spreadsheets.exporting.writing import FORMATS, Listing
from tests import factories
from tests.league.spreadsheets.test_reading import deals, read

AWKWARD = ["=1+1", "@home", "'=1", "-", "+44", "007", "N/A", "#1", "Li, B.", "李明", "Total"]
AWKWARD += ["A_x0042_"]


def played(names, **night):
    night = factories.NightFactory(**night)
    players = factories.players_named(night.season.league, names)
    (table,) = factories.start_tables(night, players)
    return table, players


def cells(response, kind):
    if kind == "csv":
        return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))
    return list(openpyxl.load_workbook(io.BytesIO(response.content)).active.values)


@pytest.mark.parametrize("kind", FORMATS)
def test_an_export_imports_again_to_the_same_results(db, tmp_path, kind):
    table, players = played(AWKWARD)
    season = table.night.season
    factories.record(table, players)
    corrections.void_deal(factories.record(table, players), actor=None, reason="Misdeal")
    factories.record(table, players[::-1])
    friendly, others = played("ABC", season=season, date=table.night.date, counts=False)
    factories.record(friendly, others)
    others[0].bot_level = "expert"
    others[0].save()

    file = tmp_path / f"results.{kind}"
    call_command("export_results", league=season.league.slug, season=season.name, output=file)
    said = io.StringIO()
    call_command("import_results", file, league=season.league.slug, season=season.name, stdout=said)
    assert "0 to add, 3 already stored" in said.getvalue()
    call_command("import_results", file, league="copy", season="Copy", create=True, stdout=said)
    copy = Season.objects.get(name="Copy")
    assert results_listing(copy).header[-2:] == ["bot", "counts"]
    for listing in (results_listing, standings_listing):
        season.refresh_from_db()
        assert list(listing(copy).groups) == list(listing(season).groups)


def test_no_name_becomes_a_formula():
    listing = Listing("Results", AWKWARD, [[AWKWARD, [-2, date(2026, 1, 15), "a\x07"]]])
    text = FORMATS["csv"].write(listing)
    assert text.startswith("\ufeff'=1+1,'@home,''=1,'-,'+44,".encode())
    assert b"\r\n-2,2026-01-15," in text
    header, names, values = openpyxl.load_workbook(
        io.BytesIO(FORMATS["xlsx"].write(listing))
    ).active
    assert {cell.data_type for cell in (*header, *names)} == {"s"}
    assert [cell.value for cell in names[:2]] == ["=1+1", "@home"]
    assert [cell.data_type for cell in values[:3]] == ["n", "d", "s"]


@pytest.mark.parametrize("kind", FORMATS)
def test_downloads_show_a_correction_while_the_worker_is_stopped(db, client, kind):
    table, (a, b, c) = played("ABC")
    season, deal = table.night.season, factories.record(table, [a, b, c])
    call_command("standings", league=season.league.slug, season=season.name, stdout=io.StringIO())
    corrections.correct_deal(deal, [b.pk, a.pk, c.pk], actor=None, reason="Swapped", revision=0)
    client.force_login(factories.organizer_of(season.league))
    for name in ("results", "standings"):
        response = client.get(reverse(f"{name}-file", args=[season.league.slug, season.slug, kind]))
        assert response["Content-Disposition"].endswith(f'-{name}.{kind}"')
        header, *rows = cells(response, kind)
        assert [row[header.index("player")] for row in rows] == ["B", "A", "C"]


@pytest.mark.parametrize("layout", LAYOUT_NAMES)
def test_a_blank_sheet_imports_once_it_is_filled_in(db, client, layout):
    league = factories.LeagueFactory()
    factories.players_named(league, "ABC")
    client.force_login(factories.organizer_of(league))
    blank = client.get(reverse("blank-file", args=[league.slug, layout, "csv"])).content.decode()
    filled = {
        "order": "2026-01-15,1,1,B,A,C",
        "long": "2026-01-15,1,1,B,1\n,,,A,2\n,,,C,3",
        "grid": "2026-01-15,1,1,2,1,3",
    }
    if layout == "totals":
        assert len(read(blank.replace("\nB", "\nB,4,,2")).totals) == 2
    else:
        assert list(deals(blank + filled[layout]).values()) == [["B", "A", "C"]]
