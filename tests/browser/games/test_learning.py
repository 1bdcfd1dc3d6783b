"""The guided deal and a review, as a player meets them."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.games.table import cards, press
from tests.browser.test_every_page import faults
from tests.games.test_learning import blundered, uncompiled  # noqa: F401
from tests.games.test_night_runs_itself import phone_of

STEPS = ("Be first", "cheaply", "tap Pass", "A 2 is high", "go together", "hand is empty")


def test_a_newcomer_is_guided_to_the_presidency(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/")
    press(page, "Teach me")
    expect(page.locator("#coach")).to_contain_text("Be first")
    assert list(faults(page)) == []
    for words in STEPS:
        expect(page.locator("#coach")).to_contain_text(words)
        page.locator("#hint").click()
        expect(page.locator("#said")).to_contain_text("Hint:")
        page.locator("#pass" if words == "tap Pass" else "#play").click()
    expect(page.locator("#coach")).to_contain_text("you are President")


def test_a_review_arrives_by_itself_and_leads_back_to_the_table(new_page, site, settings):
    sitting, game = blundered()
    page = new_page(reduced_motion="reduce")
    cookie = phone_of(sitting, "B").cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": site}])
    page.goto(reverse("replay", args=[sitting.room_id, game.pk]))
    page.get_by_role("link", name="Review my decisions").click()
    expect(page.locator("#verdict")).to_contain_text("The expert judged")
    expect(page.locator(".turns")).to_contain_text("Pass")
    assert list(faults(page)) == []
    page.get_by_role("button", name="Play on from here").first.click()
    expect(page.locator("#coach")).to_contain_text("back at that turn")
    expect(page.locator("#hand .card")).to_have_count(2)
    assert cards(page) == ["4C", "JK"]
