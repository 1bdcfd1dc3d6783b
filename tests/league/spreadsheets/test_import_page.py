from datetime import date, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from league.demo.services import remove_demo
from league.models import Deal, League, Night, Player, Season, Upload, UploadedBytes
from league.spreadsheets.importing import uploads
from tests.factories import LeagueFactory, SeasonFactory, organizer_of, players_named
from tests.league.spreadsheets.sheets import SAMPLES, orders, workbook

HEADER = "date,1st,2nd,3rd\n"
ONE_DEAL = HEADER + "2026-01-15,A,B,C\n"


class Organizer:
    """Posts each form as a browser would: what it shows, with some changes."""

    def __init__(self, client):
        self.client, self.league = client, LeagueFactory()
        client.force_login(organizer_of(self.league))
        self.start = reverse("league-import", args=[self.league.slug])

    def send(self, data):
        sent = {"cells": data}
        if isinstance(data, bytes):
            sent = {"file": SimpleUploadedFile("results", data)}
        self.page = self.client.post(self.start, sent, follow=True)
        return self.page.text

    def choose(self, labelled=None, **changes):
        form = self.page.context["form"]
        data = {field.name: field.value() for field in form if field.value() not in (None, False)}
        data |= {
            field.name: labelled[field.label] for field in form if field.label in (labelled or ())
        }
        url = self.page.context["upload"].get_absolute_url()
        self.page = self.client.post(url, data | changes, follow=True)
        return self.page.text

    def save(self, labelled=None, **changes):
        return self.choose(labelled, save="", **changes)


@pytest.fixture
def organizer(db, client):
    return Organizer(client)


def seasons():
    deals = Deal.objects.values_list("table__round__night__season__name", flat=True)
    return sorted(deals)


def test_pasted_cells_are_previewed_then_saved_then_undone(organizer):
    page = organizer.send("Date\t1st\t2nd\t3rd\r\n2026-01-15\tZoë\t<b>\tC\r\n")
    assert "Import 1 deal" in page
    assert "3 new players" in page
    assert "<b>" not in page
    (season,) = organizer.page.context["shown"]["seasons"]
    assert [line["score"] for line in season["standings"]] == ["4", "2", "0"]
    assert not Season.objects.exists()
    assert "Imported 1 deal" in organizer.save()
    assert (orders(), seasons(), UploadedBytes.objects.count()) == (["Zoë<b>C"], ["2026"], 0)
    batch = organizer.page.context["batch"]
    undo = reverse("import-undo", args=[organizer.league.slug, batch.pk])
    seen = {"seen": organizer.client.get(undo).context["lost"].digest}
    assert "Undone" in organizer.client.post(undo, seen, follow=True).text
    assert (orders(), Player.objects.count()) == ([], 0)
    assert "already undone" in organizer.client.post(undo, follow=True).text


def test_dates_that_read_both_ways_are_asked_about(organizer):
    assert 'name="save"' not in organizer.send(HEADER + "01/02/2026,A,B,C")
    assert "reads both ways" in organizer.save(leaves_out_errors="on")
    assert "1 Feb 2026" in organizer.save(dates="day")
    assert not orders()
    organizer.save()
    assert orders() == ["ABC"]


def test_errors_stop_the_import_until_they_are_left_out(organizer):
    organizer.send(ONE_DEAL + "2026-01-15,X,X,C\n2026-01-15,C,B,A")
    assert "Row 3, cell C3" in organizer.save()
    assert not orders()
    assert "were left out" in organizer.save(leaves_out_errors="on")
    assert (orders(), Player.objects.count()) == (["ABC", "CBA"], 3)
    organizer.send(ONE_DEAL + "2026-01-15,X,B,C\n2026-01-15,C,B,A")
    organizer.save()
    assert orders() == ["ABC", "XBC", "CBA"]


def test_matched_names_are_remembered(organizer):
    players_named(organizer.league, ["Robert", "Anna"])
    cells = HEADER + "2026-01-15,Bob,Annna,C"
    assert "The same player as Anna" in organizer.send(cells)
    assert "Choose both" in organizer.choose(written="Bob")
    organizer.choose(written="Bob", meant="Robert")
    organizer.save({"Annna": "Anna"})
    assert orders() == ["RobertAnnaC"]
    assert "nothing new" in organizer.send(cells)


def test_columns_that_were_not_recognized_can_be_mapped(organizer):
    assert "not known: “Jahr”" in organizer.send(
        "Jahr;Abend;Gold;Silber;Blech\nAlt;2026-01-15;A;B;C"
    )
    organizer.choose({"Jahr": "season", "Abend": "date", "Gold": "1", "Silber": "2", "Blech": "3"})
    organizer.save()
    assert (orders(), seasons()) == (["ABC"], ["Alt"])


def kind(name):
    return (SAMPLES / "kinds" / name).read_bytes()


def test_numbers_are_asked_about_with_the_first_deal_under_each_reading(organizer):
    page = organizer.send(kind("points-per-deal.csv"))
    assert "Ann went out first, Dan last" in page
    assert "Dan went out first, Ann last" in page
    assert 'name="save"' not in page
    assert not organizer.page.context["form"]["numbers"].value()
    organizer.save(numbers="high-wins")
    assert not orders()
    organizer.save()
    assert [order[:3] for order in orders()] == ["Ann", "Ann", "Bob", "Ann"]


@pytest.mark.parametrize("name", ["role-letters.csv", "league-table.csv", "tab-per-night.xlsx"])
def test_a_file_that_settles_its_numbers_is_not_asked_about(organizer, name):
    assert 'name="save"' in organizer.send(kind(name))


def test_a_missing_date_is_asked_for_and_the_season_follows_its_correction(organizer):
    page = organizer.send(kind("games-across.xlsx"))
    assert "When was this played?" in page
    organizer.choose(day_0="2015-01-09", numbers="places")
    assert "9 Jan 2025" in organizer.choose(day_0="2025-01-09")
    organizer.save()
    assert seasons() == ["2025"] * 3


def test_each_undated_sheet_is_asked_for_its_own_date(organizer):
    rows = [["Place", "Player"], [1, "A"], [2, "B"], [3, "C"]]
    organizer.send(workbook(**{"Night 1": rows, "Night 2": rows}))
    assert 'name="save"' not in organizer.choose({"When was “Night 1” played?": "2026-01-08"})
    organizer.choose({"When was “Night 2” played?": "2026-01-15"})
    organizer.save()
    assert [night.date.day for night in Night.objects.order_by("date")] == [8, 15]


def test_a_missing_year_is_asked_for(organizer):
    assert "“09 Jan” has no year" in organizer.send(kind("no-year.csv"))
    organizer.choose(year=2024, numbers="night-points")
    organizer.save()
    assert {night.date for night in Night.objects.all()} == {date(2024, 1, 9), date(2024, 1, 23)}


def test_a_contradiction_cannot_be_left_out_but_its_column_can(organizer):
    page = organizer.send(kind("rank-is-turn-order.csv"))
    assert "Leave out the results with errors" not in page
    organizer.save(leaves_out_errors="on")
    assert not orders()
    organizer.choose({"rank": "ignore"})
    organizer.save()
    assert orders() == ["CleoBramAda", "BramCleoAda"]


def test_the_encoding_stands_beside_the_accented_names(organizer):
    page = organizer.send((HEADER + "2026-01-15,José,B,C").encode("mac-roman"))
    assert "Windows-1252" in page
    assert "JosŽ" in page.split("look garbled")[1][:100]
    organizer.choose(encoding="mac-roman")
    organizer.save()
    assert orders() == ["JoséBC"]


def test_a_date_to_come_and_undated_totals_for_a_running_season_are_warned_of(organizer):
    assert "still to come: 15 Jan 2152" in organizer.send(HEADER + "2152-01-15,A,B,C")
    organizer.send(f"{HEADER}{organizer.league.today()},A,B,C")
    organizer.save()
    assert "The totals have no date" in organizer.send("name,total\nD,4")


def test_results_that_may_count_twice_wait_for_an_answer(organizer):
    organizer.send(ONE_DEAL + "2026-01-15,B,A,C")
    organizer.save()
    page = organizer.send(HEADER + "2026-01-22,A,B,C\n2026-01-22,B,A,C")
    assert ("These may count twice" in page, 'name="save"' in page) == (True, False)
    organizer.save()
    assert "nothing new" in organizer.choose(repeats="skip")
    organizer.choose(repeats="add")
    organizer.save()
    assert len(orders()) == 4


def test_years_split_into_seasons_and_a_grown_file_is_split_alike(organizer):
    SeasonFactory(league=organizer.league, name="Now")
    cells = ONE_DEAL + "2025-01-15,A,B,C\n"
    organizer.send(cells)
    organizer.choose(season="year")
    organizer.save()
    assert "Import 1 deal" in organizer.send(cells + "2027-01-15,A,B,C")
    assert "Import 1 deal" in organizer.choose(season="new", season_name="Other")
    organizer.choose(season="year")
    organizer.save()
    assert seasons() == ["2025", "2026", "2027"]


@pytest.mark.parametrize(
    ("days", "proposed"),
    [
        (["2024-11-15", "2025-02-15"], ["2024", "2025"]),
        (["2025-02-15"], ["2025"]),
        (["2024-11-15", "2026-02-15"], ["2024", "2026"]),
        (["2025-11-15", "2026-02-15"], ["May League"] * 2),
        (["2025-12-15"], ["May League"]),
    ],
)
def test_an_empty_season_is_not_proposed_for_past_years(organizer, monkeypatch, days, proposed):
    monkeypatch.setattr(League, "today", lambda league: date(2026, 5, 1))
    SeasonFactory(league=organizer.league, name="May League")
    organizer.send(HEADER + "".join(f"{day},A,B,C\n" for day in days))
    organizer.save()
    assert seasons() == proposed


@pytest.mark.parametrize("cells", [ONE_DEAL, "player,2026-01-15\nA,3\nB,1\n"])
def test_deleting_what_was_imported_points_to_the_undo(organizer, cells):
    organizer.send(cells)
    organizer.save()
    for name, row in [("season", Season.objects.get().slug), ("night", Night.objects.get().pk)]:
        page = organizer.client.get(reverse(f"{name}-delete", args=[organizer.league.slug, row]))
        assert "“Undo this import”" in page.context["obstacle"]


def test_sheets_are_picked_and_become_seasons(organizer):
    sheets = {
        name: [["date", 1, 2, 3], [f"2026-0{month}-15", *"ABC"]]
        for month, name in enumerate(["Winter", "Spring", "Trial"], 1)
    }
    data = workbook(Notes=[["Bring cards"]], **sheets)
    assert "Import 3 deals" in organizer.send(data)
    organizer.choose(sheets=[1, 2], season="sheet")
    organizer.save()
    assert seasons() == ["Spring", "Winter"]
    assert "Import 1 deal" in organizer.send(data)
    assert "at least one sheet" in organizer.choose(sheets=[])


def test_another_encoding_can_be_named(organizer):
    organizer.send((HEADER + "2026-01-15,Иван,B,C").encode("cp1251"))
    assert "Иван" in organizer.choose(encoding="cp1251")


def test_a_second_press_or_an_old_tab_imports_nothing(organizer):
    organizer.send(ONE_DEAL)
    old_tab = organizer.page
    organizer.choose(season_name="Other")
    organizer.page = old_tab
    assert "has moved on" in organizer.save()
    assert not orders()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(" ", "one of the two"), (b"", "empty"), (b"PK\x03\x04", "damaged"), (b"\0\1\2", "header")],
)
def test_what_is_no_sheet_is_refused_with_the_cause(organizer, data, cause):
    assert cause in organizer.send(data)


def test_a_header_that_is_an_unsaved_formula_is_an_error_like_any(organizer):
    rows = [["date", 1, 2, 3, "=A1"], ["2026-01-15", *"ABC"]]
    assert "cell E1: The formula has no saved value" in organizer.send(workbook(Results=rows))


def test_a_large_file_waits_for_a_worker_which_takes_it_once(organizer, monkeypatch):
    monkeypatch.setattr(uploads, "LARGEST_SMALL_FILE", 0)
    assert "Waiting for its turn" in organizer.send(ONE_DEAL)
    upload = Upload.objects.get()
    uploads.work_on_upload(upload.pk, 1)
    organizer.page = organizer.client.get(upload.get_absolute_url())
    assert "<progress" in organizer.save()
    uploads.work_on_upload(upload.pk, 1)
    assert not orders()
    uploads.work_on_upload(upload.pk, 2)
    uploads.work_on_upload(upload.pk, 2)
    assert "Imported 1 deal" in organizer.client.get(upload.get_absolute_url()).text


def test_the_sweep_frees_a_file_whose_worker_stopped_and_drops_it_after_a_day(organizer):
    organizer.send(ONE_DEAL)
    url = Upload.objects.get().get_absolute_url()
    Upload.objects.update(status="saving", touched_at=timezone.now() - timedelta(hours=1))
    uploads.sweep_uploads()
    organizer.page = organizer.client.get(url)
    assert "interrupted" in organizer.page.text
    assert "Import 1 deal" in organizer.choose()
    Upload.objects.update(touched_at=timezone.now() - timedelta(hours=25))
    uploads.sweep_uploads()
    assert "no longer here" in organizer.client.get(url, follow=True).text


def test_the_demo_is_removed_with_its_files(organizer):
    organizer.send(ONE_DEAL)
    organizer.save()
    organizer.send(ONE_DEAL)
    organizer.league.is_demo = True
    organizer.league.save()
    remove_demo()
    assert not UploadedBytes.objects.exists()


def test_a_paste_past_the_limit_is_told_to_come_as_a_file(organizer, client):
    # In a browser, the check against forgery is the first to read the form.
    client.handler.enforce_csrf_checks = True
    client.get(organizer.start)
    assert "save them as a CSV or XLSX file" in organizer.send(ONE_DEAL * 100_000)
    assert organizer.page.status_code == 413
    assert not Upload.objects.exists()
