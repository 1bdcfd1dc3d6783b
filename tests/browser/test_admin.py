from playwright.sync_api import expect

from league.schedule.services.nights import update_night
from tests.played_night import played_night


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_organizer_finds_and_corrects_a_deal_on_a_phone(new_page):
    club = played_night(["Ann", "Bob", "Cy", "Di", "Eve" * 30])
    page = new_page(club.organizer)
    page.goto("/admin/")
    page.get_by_label("Player").fill("bob")
    page.get_by_role("button", name="Find deals").click()
    expect(page.get_by_text("2 found")).to_be_visible()
    assert_fits(page)
    page.get_by_role("link", name="Deal 2").click()
    page.get_by_role("link", name="Correct the order or players").click()
    page.wait_for_url("**/correct/")
    page.get_by_role("button", name="Move number 2 up").click()
    page.get_by_role("button", name="Take number 3 out").click()
    page.get_by_label("Place 4").select_option(str(club.ids[4]))
    page.get_by_label("Reason").fill("Misheard")
    assert_fits(page)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("row", name="Ann 8 → 7")).to_be_visible()
    assert_fits(page)
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("The deal is corrected.")).to_be_visible()
    expect(page.get_by_text("After Bob, Ann, Di, Eve")).to_be_visible()
    assert_fits(page)


def test_back_after_confirm_shows_the_form_as_things_stand(new_page):
    club = played_night()
    page = new_page(club.organizer)
    page.goto(f"/admin/league/deal/{club.deal.pk}/void/")
    page.get_by_label("Reason").fill("Misdeal")
    for button in ["Preview", "Edit", "Preview", "Confirm"]:
        with page.expect_navigation():
            page.get_by_role("button", name=button).click()
    expect(page.get_by_text("The deal is void.")).to_be_visible()
    for _ in range(3):
        page.go_back()
        expect(page.get_by_text("This is done, or no longer possible.")).to_be_visible()
    assert club.league.audit_entries.filter(action="deal.void").count() == 1


def test_an_organizer_chooses_which_texts_lose_a_name(new_page):
    club = played_night(["May Müller", "Bob", "Cy", "Di"], name="May League")
    update_night(club.night, actor=None, place="May Muller’s flat", note="Ask May for the key.")
    page = new_page(club.organizer)
    page.goto(f"/admin/league/player/{club.ids[0]}/anonymize/")
    page.get_by_label("Reason").fill("She asked")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("listitem").filter(has_text="Ask May").get_by_role("checkbox").check()
    assert_fits(page)
    page.get_by_role("button", name="Edit").click()
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("The player is anonymized.")).to_be_visible()
    night = club.season.nights.get()
    assert (club.league.seasons.get().name, night.place) == ("May League", "Former player 1’s flat")
    assert night.note == "Ask Former player 1 for the key."
