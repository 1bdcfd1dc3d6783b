"""A match alone against bots, from its first deal to the rematch."""

from playwright.sync_api import expect

from games.models import Room
from tests.browser.games.table import press, tap
from tests.games.playing import Sitting


def test_skipping_the_bots_winning_the_match_and_a_rematch(new_page, settings):
    settings.GAME_PACE = 1000  # Bots move only when they are skipped.
    page = new_page(reduced_motion="reduce")
    page.goto("/")
    press(page, "Practise against bots")
    page.wait_for_url("**/play/*/")
    expect(page.locator("#heading")).to_contain_text("Deal 1 of 5")
    Room.objects.update(match_deals=2)
    sitting, own_total = Sitting(Room.objects.get(), {}), page.locator("#score .me b")

    def go_out_first_and_skip():
        sitting.deal_again("3C", "4C 8C", "5D 9D", "6H TH")
        expect(page.locator("#hand .card")).to_have_count(1)
        tap(page, "3C")
        page.locator("#play").click()
        press(page, "Skip to the result")

    go_out_first_and_skip()
    expect(own_total).to_have_text("4")
    expect(page.locator("#between .bot-mark")).to_have_text(["club bot"] * 3)
    press(page, "Next deal")
    expect(page.locator(".bottom .chair")).to_contain_text("was ♛ President")
    go_out_first_and_skip()
    expect(page.get_by_role("heading", name="You win the match!")).to_be_visible()
    press(page, "Rematch")
    expect(own_total).to_have_text("0")
    expect(page.locator("#heading")).to_contain_text("Deal 1 of 2")
