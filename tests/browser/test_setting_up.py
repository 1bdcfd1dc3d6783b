from playwright.sync_api import expect

from engine import Rules
from league.models import Season
from tests.factories import UserFactory


def test_a_league_and_its_first_season_are_set_up_on_a_phone(new_page):
    page = new_page(UserFactory(), timezone_id="Europe/Dublin")
    page.goto("/new-league/")
    expect(page.get_by_label("Time zone")).to_have_value("Europe/Dublin")
    page.get_by_label("Name").fill("The Crown")
    page.get_by_role("button", name="Make the league").click()

    page.get_by_role("group", name="Points for each role").get_by_label("First out").fill("9")
    expect(page.get_by_text("favour a table size")).to_be_visible()
    page.get_by_label("Poker edition").check()
    expect(page.get_by_text("favour a table size")).to_be_hidden()
    page.get_by_text("Change some rules").click()
    page.get_by_text("What you may play").click()
    expect(page.get_by_label("Five-card poker hands")).to_be_checked()
    # Back to its classic value, which the server must not take for a switch left alone.
    page.get_by_label("Twos beat a larger set").check()
    page.get_by_role("button", name="Start the season").click()

    expect(page.get_by_text("The season is ready.")).to_be_visible()
    season = Season.objects.get(league__time_zone="Europe/Dublin")
    assert season.rules == Rules.preset("poker", power_twos=True)
