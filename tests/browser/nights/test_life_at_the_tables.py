"""Two phones at a night at which people come and go, and the Wi-Fi does too."""

from contextlib import closing

import pytest
from django.templatetags.static import static
from django.urls import reverse
from playwright.sync_api import expect

from league.deals.services import corrections
from league.models import Night, Round, Submission
from league.seating.services import attendance
from tests import factories
from tests.browser.live.link import Link
from tests.browser.nights.test_score_sheet import save, tap

# As the first release stored an entry.
LEAVE_OLD_ENTRY = """(entry) => localStorage.setItem(
  "peckingorder.entry.old", JSON.stringify({ ...entry, key: "old", sequence: 1 }))"""
# It runs in the page, which Playwright cannot reach while the next one loads.
REPORT_AFTER_THE_PUSH = """async (button, contact) => {
  const report = () => console.log(button.isConnected ? "the same button" : "another button");
  (await import(contact)).onCopy(({ page }) => {
    if (page?.body.textContent.includes("Start the timer")) setTimeout(report, 600);
  });
}"""
NAME_SPOTS = "(names) => names.map((name) => [name.offsetLeft, name.getBoundingClientRect().top])"


@pytest.fixture
def night(site):
    return factories.NightFactory(season__league__is_public=False, deals_per_round=4)


@pytest.fixture
def players(night):
    return factories.players_named(night.season.league, ["Ann", "Bartholomew", "Di", "Eve"])


@pytest.fixture
def table(night, players):
    return factories.start_tables(night, players)[0]


@pytest.fixture
def organizer(new_page, night):
    return new_page(factories.organizer_of(night.season.league), wifi=True)


def control_page(night):
    return reverse("night-run", args=[night.season.league.slug, night.pk])


def open_live(page, path):
    page.goto(path)
    page.wait_for_selector("html[data-live-state=live]")
    return page


def open_sheet(page, night):
    return open_live(page, f"/t/{night.table_links.get().token}/")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def wait_out_shields(page):
    """A test is quicker than a thumb, and Playwright scrolls to get past a shield."""
    expect(page.locator(".tap-shield")).to_have_count(0)


def double_tap(page, button):
    wait_out_shields(page)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _tap in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def orders(table):
    deals = table.deals.not_void()
    return [" ".join(result.player.name for result in deal.results.all()) for deal in deals]


def test_a_latecomer_added_in_mid_deal_joins_the_next(new_page, organizer, night, table):
    scorer = open_sheet(new_page(wifi=True), night)
    tap(scorer, "Eve Ann")
    organizer.goto(control_page(night))
    organizer.get_by_role("heading", name="Check-in").click()
    organizer.get_by_label("Add a walk-in").fill("Nia")
    press(organizer, "Add")
    press(organizer, "Add to Table 1")

    expect(scorer.locator("#line-up")).to_contain_text("Nia joins next deal")
    expect(scorer.locator("#names .name")).to_have_count(4)
    save(scorer, 1, "Di")
    expect(scorer.locator("#briefing")).to_contain_text("Nia deals and leads")
    scorer.get_by_text("Who is in this deal").click()
    press(scorer, "Take Ann out of this deal")
    save(scorer, 2, "Nia Di Eve")
    scorer.get_by_role("button", name="Fix deal 2").click()
    scorer.get_by_label("Add somebody who was").select_option(label="Ann (Table 1)")
    assert orders(table) == ["Eve Ann Di Bartholomew", "Nia Di Eve Bartholomew"]
    save(scorer, 2, "Ann Nia Di Eve")
    expect(scorer.locator("#said")).to_contain_text("Deal 2 fixed")
    assert orders(table)[1] == "Ann Nia Di Eve Bartholomew"
    assert not Submission.objects.waiting().exists()


def test_a_winner_who_goes_home_keeps_her_deal(new_page, organizer, night, table):
    scorer = open_sheet(new_page(wifi=True), night)
    tap(scorer, "Eve")
    organizer.goto(control_page(night))
    organizer.get_by_role("link", name="Move Eve").click()
    press(organizer, "Gone home")

    expect(scorer.locator("#line-up")).to_contain_text("Eve leaves after this deal")
    save(scorer, 1, "Di Ann")
    scorer.get_by_role("button", name="Fix deal 1").wait_for()
    expect(scorer.locator("#names .name")).to_have_count(3)
    assert orders(table) == ["Eve Di Ann Bartholomew"]


def test_people_find_their_chairs_before_the_timer_starts(new_page, organizer, night, players):
    Night.objects.update(minutes_per_round=40)
    attendance.check_in(night, players[1:], actor=None)
    door = open_live(new_page(wifi=True), reverse("night-door", args=[night.token]))
    press(door, "Check in Ann")
    expect(door.locator("#own")).to_contain_text("Checked in")
    projector = organizer.context.new_page()
    open_live(projector, reverse("night-projector", args=[night.season.league.slug, night.pk]))
    organizer.goto(control_page(night))
    press(organizer, "Seat round 1")
    press(organizer, "Show the seats")

    expect(door.locator("#own")).to_contain_text("Table 1")
    expect(projector.locator(".slide:visible")).to_contain_text("Find your table")
    assert Round.objects.get().ends_at is None
    press(organizer, "Start the timer")
    expect(projector.locator("header [role=timer]")).to_contain_text("39:")


def test_any_page_sends_what_waits_and_closing_says_what_is_left(new_page, organizer, night, table):
    watcher = open_sheet(new_page(wifi=True), night)
    open_sheet(organizer, night).route("**/entries/", lambda route: route.abort())
    save(organizer, 1, "Ann Di Eve")
    save(organizer, 2, "Di Ann Eve")
    organizer.goto(control_page(night))
    expect(organizer.locator("#waiting-deals")).to_contain_text("Deals waiting on this phone: 2")
    # An open dialog would keep the click from ending.
    organizer.once("dialog", lambda dialog: dialog.dismiss())
    with organizer.expect_event("dialog") as asked:
        press(organizer, "Close the night")
    assert "waiting on this phone: 2" in asked.value.message

    organizer.unroute("**/entries/")
    organizer.goto("/")
    watcher.get_by_role("button", name="Fix deal 2").wait_for()
    assert Night.objects.get().status == "open"
    assert len(orders(table)) == 2


@pytest.mark.parametrize("address", ["/", "/api/v1/reference/"])
def test_an_entry_that_the_first_release_left_waiting_arrives(
    phone, night, players, table, address
):
    phone.goto(address)
    entry = {
        "url": reverse("table-entry", args=[night.season.league.slug, table.pk]),
        "link": night.table_links.get().token,
        "label": "Table 1",
        "number": 1,
        "order": [player.pk for player in players],
        "names": [player.name for player in players],
    }
    phone.evaluate(LEAVE_OLD_ENTRY, entry)
    phone.reload()
    expect(phone.locator("#waiting-deals")).to_contain_text("Deal 1 saved")
    assert orders(table) == ["Ann Bartholomew Di Eve"]


def test_a_voided_deal_stays_void_and_the_notice_ends_with_the_decision(
    new_page, organizer, night, table
):
    online, offline = (open_sheet(new_page(wifi=True), night) for _ in range(2))
    offline.context.set_offline(True)
    for page in (online, offline):
        save(page, 1, "Ann Di Eve")
    online.get_by_role("button", name="Fix deal 1").wait_for()
    corrections.void_deal(table.deals.get(), actor=None, reason="Misdeal")
    offline.context.set_offline(False)
    expect(offline.locator("#outbox")).to_contain_text("kept for the organizer")

    organizer.goto(control_page(night))
    press(organizer, "Dismiss")
    expect(offline.locator("#said")).to_contain_text("The organizer dismissed your entry")
    expect(offline.locator("#outbox")).to_be_empty()
    assert orders(table) == []


def test_offline_nothing_moves_under_a_finger_and_a_double_tap_undoes_one_deal(
    new_page, night, table
):
    Night.objects.update(minutes_per_round=40)
    page = open_sheet(new_page(wifi=True), night)
    names = page.locator("#names .name")
    spots = names.evaluate_all(NAME_SPOTS)
    page.context.set_offline(True)
    save(page, 1, "Bartholomew Di Eve")
    wait_out_shields(page)
    save(page, 2, "Ann Di Eve")
    expect(page.locator("#connection")).to_have_text("Offline · 2 waiting")
    assert names.evaluate_all(NAME_SPOTS) == spots

    double_tap(page, page.locator("#outbox").get_by_role("button", name="Undo deal 2"))
    page.context.set_offline(False)
    expect(page.locator("#outbox")).to_be_empty()
    expect(page.locator("#names [aria-pressed=true]")).to_have_count(0)
    assert orders(table) == ["Bartholomew Di Eve Ann"]


def test_a_double_tap_on_save_confirms_no_preview(organizer, night, players, table):
    factories.record(table, players)
    season = night.season
    organizer.goto(reverse("season-settings", args=[season.league.slug, season.slug]))
    organizer.locator("[name=rank_by][value=above_par]").check()
    button = organizer.get_by_role("button", name="Save", exact=True)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    spot = (box["x"] + 20, box["y"] + 20)
    organizer.clock.install()
    organizer.clock.pause_at(organizer.evaluate("Date.now() / 1000 + 5"))
    with organizer.expect_navigation():
        organizer.touchscreen.tap(*spot)
    expect(organizer.locator(".tap-shield")).to_have_count(1)
    organizer.touchscreen.tap(*spot)
    organizer.clock.resume()
    expect(organizer.locator(".tap-shield")).to_have_count(0)
    expect(organizer.locator("#preview")).to_be_visible()
    season.refresh_from_db()
    assert season.rank_by == "total"


def test_on_a_slow_link_the_buttons_stay_as_they_were_until_the_next_page_comes(new_page, site):
    night = factories.NightFactory(minutes_per_round=20)
    league = night.season.league
    attendance.check_in(night, factories.players_named(league, "ABCDEFGH"), actor=None)
    with closing(Link(site)) as link:
        page = new_page(factories.organizer_of(league), base_url=link.url)
        page.goto(control_page(night))
        press(page, "Seat round 1")
        button, said = page.get_by_role("button", name="Show the seats"), []
        button.evaluate(REPORT_AFTER_THE_PUSH, static("league/live/contact.js"))
        page.wait_for_selector("html[data-live-state=live]")
        page.on("console", lambda message: said.append(message.text))
        link.holds = lambda request: request.startswith(f"GET {control_page(night)}") and not said
        with page.expect_navigation():
            button.click(no_wait_after=True)
        assert said[0] == "the same button"
        expect(page.get_by_role("button", name="Start the timer")).to_be_visible()


def test_a_deal_that_outlasts_its_round_can_still_be_scored(
    new_page, organizer, night, table, players
):
    scorer = open_sheet(new_page(wifi=True), night)
    factories.start_tables(night, players[:3])
    scorer.get_by_role("link", name="Score a last deal of round 1").click()
    save(scorer, 1, "Eve Ann Di")
    scorer.get_by_role("link", name="Go to this table's next round").click()
    expect(scorer.locator("#names .name")).to_have_count(3)
    expect(scorer.locator("#late-deal")).to_be_hidden()

    organizer.goto(control_page(night))
    press(organizer, "Accept")
    expect(organizer.locator("#entries")).to_have_count(0)
    assert orders(table) == ["Eve Ann Di Bartholomew"]
