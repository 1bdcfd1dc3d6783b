"""A club's workbook comes in on a phone, through the real worker, and goes out again."""

from playwright.sync_api import expect

from league.spreadsheets.importing import uploads
from tests.factories import LeagueFactory, organizer_of, players_named
from tests.league.spreadsheets.sheets import sample_rows, workbook


def test_a_workbook_is_previewed_imported_and_downloaded(new_page, monkeypatch):
    monkeypatch.setattr(uploads, "LARGEST_SMALL_FILE", 0)
    league = LeagueFactory()
    players_named(league, ["Rosalind"])
    rows = [*sample_rows("order"), ["2026-02-05", 1, 1, "Rosalnd", "Al", "Cy"], ["", 1, 2, "Al"]]
    data = workbook(Results=rows, Notes=[["Bring cards"]])
    page = new_page(organizer_of(league))
    page.goto(league.get_absolute_url())
    page.get_by_role("link", name="Or bring in your spreadsheet").click()
    file = {"name": "club.xlsx", "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label("A CSV, XLSX, XLS or ODS file").set_input_files(file)
    page.get_by_role("button", name="Show the preview").click()

    page.get_by_label("Leave out the results with errors").check()
    page.get_by_label("Rosalnd", exact=True).select_option("Rosalind")
    page.get_by_label("The new season’s name").fill("Winter")
    page.get_by_role("button", name="Import 25 deals").click()
    page.get_by_role("link", name="Standings of Winter").click()
    expect(page.locator("table.standings")).to_contain_text("Rosalind")

    page.get_by_text("Download", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Every deal, CSV").click()
    assert "2026-02-05,1,1,Rosalind,1" in download.value.path().read_text("utf-8-sig")
