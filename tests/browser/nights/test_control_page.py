from playwright.sync_api import expect

from league.models import League, Table
from league.seating.selectors.tables import next_deal
from tests import factories


def test_an_organizer_taps_people_in_seats_a_latecomer_and_sees_deals_arrive(new_page, site):
    night = factories.NightFactory(deals_per_round=1)
    league = night.season.league
    factories.players_named(league, ["Ann", "Bo", "Cy", "Di"])
    page = new_page(factories.organizer_of(league))
    page.goto(f"/leagues/{league.slug}/nights/{night.pk}/run/")
    next_step = page.get_by_role("region", name="Next step")

    page.route("**/present/", lambda route: route.abort(), times=1)
    page.get_by_role("checkbox", name="Di").click()
    expect(page.get_by_text("That may not have gone through")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Di")).not_to_be_checked()

    # As signing in again in another tab does.
    page.context.add_cookies([{"name": "csrftoken", "value": "n" * 32, "url": site}])
    for here, name in enumerate(["Ann", "Bo", "Cy"], 1):
        page.get_by_role("checkbox", name=name).check()
        expect(page.get_by_text(f"{here} here")).to_be_visible()
    next_step.get_by_role("button", name="Seat round 1").click()
    page.get_by_role("heading", name="Check-in").click()
    page.get_by_role("checkbox", name="Di").check()
    next_step.get_by_role("button", name="Add to Table 1").click()
    next_step.get_by_role("button", name="Start round 1").click()
    expect(page.get_by_text("0 of 1 deal")).to_be_visible()

    table = Table.objects.get()
    assert len(factories.record(table, next_deal(table).players).order()) == 4
    next_step.get_by_role("button", name="Close the night").click()
    expect(next_step).to_contain_text("This night is over")


def test_keep_score_now_reaches_the_first_deal_on_the_third_screen(new_page):
    page = new_page(factories.UserFactory(), wifi=True, timezone_id="Europe/Oslo")
    page.goto("/")
    page.get_by_role("link", name="Keep score now").click()
    page.wait_for_url("**/keep-score/")
    page.get_by_label("Names").fill("Ann, Bo, Cy")
    page.get_by_role("button", name="Start scoring").click()
    expect(page.get_by_role("heading", name="Deal 1")).to_be_visible()
    assert League.objects.get().time_zone == "Europe/Oslo"
