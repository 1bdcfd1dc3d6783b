"""On a bad link a page is right, or says that it is out of touch.

The page's own clock stands still unless a test moves it, so no test depends on the machine's speed.
"""

import re
import threading
from contextlib import closing
from datetime import timedelta

import pytest
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from games.services import running
from games.views.feed import TableFeed
from league.players.services.roster import replace_link
from league.schedule.services import nights
from league.seating.services import attendance
from league.standings import paging
from league.standings.services import refresh_standings
from tests import factories
from tests.browser.games.table import raised, sit_down, tap
from tests.browser.live.link import Link
from tests.games.playing import SHORT_HANDS, online_table, short_table

WITHIN_MS = 3000
SHOW_COPIES_AS_TITLE = """async (contact) =>
  (await import(contact)).onCopy(({ page }) => (document.title = page.body.textContent))"""


@pytest.fixture
def link(site):
    with closing(Link(site)) as link:
        yield link


@pytest.fixture
def phone(new_page, link):
    page = new_page(base_url=link.url, reduced_motion="reduce")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    return page


@pytest.fixture
def sitting(site):
    sitting = short_table(season__league__is_public=True)
    running.set_clock(sitting.room, None, actor=None)
    return sitting


def expect_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-live-state", state)


def watch_table(phone, sitting):
    phone.goto(reverse("room", args=[sitting.room_id]))
    expect_state(phone, "live")
    expect(phone.locator("#prompt")).to_contain_text("A to lead")


def expect_the_move(phone):
    expect(phone.locator("#prompt")).to_contain_text("B to play")


def test_a_move_made_while_the_scripts_load_is_shown(phone, link, sitting):
    link.holds = lambda request: "games/table.js" in request
    phone.goto(reverse("room", args=[sitting.room_id]), wait_until="commit")
    expect_state(phone, "starting")
    phone.evaluate(SHOW_COPIES_AS_TITLE, static("league/live/contact.js"))
    sitting.move("A", "play 3C")
    expect(phone).to_have_title(re.compile("B to play"))
    expect_not_started(phone)
    link.holds = lambda request: False
    expect_the_move(phone)
    expect_state(phone, "live")
    expect(phone.get_by_text("Out of touch")).to_be_hidden()
    assert link.sockets_opened == 1


def expect_not_started(page):
    """The stylesheet's wait is on no clock that a test can move, so it is cut short."""
    notice = page.locator("#not-started")
    page.wait_for_function("document.getElementById('not-started')?.getAnimations().length")
    ends_at = notice.evaluate("(n) => n.getAnimations()[0].effect.getComputedTiming().endTime")
    assert WITHIN_MS / 2 < ends_at <= WITHIN_MS
    notice.evaluate("(n) => n.getAnimations()[0].finish()")
    expect(notice).to_be_visible()
    expect(notice).to_contain_text("Out of touch")


def lose(page, scripts, **how_often):
    page.route(scripts, lambda route: route.abort(), **how_often)


def test_a_page_that_lost_a_script_reloads_once_the_site_answers(phone, link, sitting):
    for lost in ("**/hand.js", "**/starting.js"):
        lose(phone, lost, times=1)
        phone.goto(reverse("room", args=[sitting.room_id]))
        expect_not_started(phone)
        link.cut()
        with phone.expect_event("requestfailed", lambda request: request.method == "HEAD"):
            phone.clock.run_for(500)
        link.mend()
        expect_state(phone, "starting")
        with phone.expect_event("load"):
            phone.clock.run_for(1000)
        expect_state(phone, "live")


def test_a_script_that_is_broken_for_good_ends_the_reloads(phone, sitting):
    lose(phone, "**/hand.js")
    phone.goto(reverse("room", args=[sitting.room_id]))
    for wait in (500, 2000, 10_000):
        with phone.expect_event("load"):
            phone.clock.fast_forward(wait)
    asked = []
    phone.on("request", lambda request: asked.append(request.method))
    phone.clock.fast_forward(60_000)
    expect_not_started(phone)
    assert "HEAD" not in asked


def test_a_live_page_with_no_script_at_all_says_so(phone, sitting):
    phone.goto(reverse("player-link", args=[sitting.player("A").token]))
    for path in (reverse("room", args=[sitting.room_id]), sitting.room.season.get_absolute_url()):
        lose(phone, "**/*.js")
        phone.goto(path)
        expect_not_started(phone)
        expect_banner_to_hide_nothing(phone, "#not-started")
        phone.unroute("**/*.js")
        phone.get_by_role("link", name="Reload").click()
        expect_state(phone, "live")


def expect_banner_to_hide_nothing(page, banner):
    heading = page.locator("#heading, .site-header .account span").locator("visible=true")
    for words in heading.all():
        assert words.bounding_box()["y"] >= page.locator(banner).bounding_box()["height"]


def test_a_socket_that_dies_silently_is_noticed_and_replaced(phone, link, sitting):
    watch_table(phone, sitting)
    link.silence_sockets()
    sitting.move("A", "play 3C")
    link.holds = lambda request: "/parts/ " in request
    phone.wait_for_timeout(300)  # For a beat that was on its way.
    phone.clock.run_for(WITHIN_MS)
    expect(phone.get_by_text("Out of touch")).to_be_visible()
    link.holds = lambda request: False
    expect_the_move(phone)
    phone.clock.run_for(2 * WITHIN_MS)
    expect_state(phone, "live")
    expect(phone.get_by_text("Out of touch")).to_be_hidden()


@pytest.fixture
def leader(phone, site):
    sitting = online_table(absent="A", start=False)
    running.set_clock(sitting.room, None, actor=None)
    sit_down(phone, sitting.player("A"))
    expect_state(phone, "live")
    running.start(sitting.room, actor=None)
    sitting.deal_again(*SHORT_HANDS)
    expect(phone.locator(".card[data-card]")).to_have_count(len(SHORT_HANDS[0].split()))
    expect(phone.locator("#prompt.mine")).to_be_visible()
    return phone


def lead(phone):
    tap(phone, "3C")
    assert raised(phone) == ["3C"]
    with phone.expect_response("**/move/"):
        phone.locator("#play").click(force=True)


def test_a_mover_whose_socket_died_just_now_fetches_their_move(leader, link):
    link.silence_sockets()
    leader.wait_for_timeout(300)
    leader.clock.run_for(100)
    lead(leader)
    leader.wait_for_timeout(300)
    leader.clock.run_for(2000)
    expect_the_move(leader)


def test_a_mover_adds_no_fetch_to_a_busy_site(leader, monkeypatch):
    has_time, draw, asked = threading.Event(), TableFeed.draw, []
    monkeypatch.setattr(TableFeed, "draw", lambda *args: has_time.wait(30) and draw(*args))
    leader.on("request", lambda request: asked.append(request.url))
    lead(leader)
    expect_state(leader, "late")
    leader.clock.run_for(2000)
    has_time.set()
    expect_the_move(leader)
    assert not [url for url in asked if url.endswith("/parts/")]


def test_a_phone_that_wakes_catches_up_at_once(phone, link, sitting):
    watch_table(phone, sitting)
    link.silence_sockets()
    sitting.move("A", "play 3C")
    phone.wait_for_timeout(300)
    phone.clock.set_system_time(2000)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_the_move(phone)
    expect_state(phone, "live")


def test_a_page_that_is_cut_off_says_so_and_is_right_when_the_link_is_back(phone, link, sitting):
    watch_table(phone, sitting)
    link.cut()
    expect_state(phone, "polling")
    sitting.move("A", "play 3C")
    phone.clock.run_for(WITHIN_MS)
    expect(phone.get_by_text("Out of touch")).to_be_visible()
    for _ in range(20):
        phone.clock.run_for(1000)
        phone.wait_for_timeout(50)
    link.mend()
    for _ in range(3):
        phone.wait_for_timeout(200)
        phone.clock.run_for(WITHIN_MS // 3)
    expect_the_move(phone)


def test_a_player_keeps_their_own_row_and_line_until_their_link_goes(new_page, monkeypatch):
    monkeypatch.setattr(paging, "ROWS_PER_PAGE", 6)
    night = factories.NightFactory(season__league__is_public=False)
    players = factories.players_named(night.season.league, "ABCDEFG")
    earlier = factories.NightFactory(season=night.season, date=night.date - timedelta(days=7))
    factories.record(factories.start_tables(earlier, players)[0], players)
    (table,) = factories.start_tables(night, players)
    factories.record(table, players)
    refresh_standings(night.season_id)
    phone = new_page()
    phone.goto(reverse("player-link", args=[players[6].token]))
    phone.goto(night.season.get_absolute_url())
    expect_state(phone, "live")
    for order, rank in [(players, "7"), *[(players[::-1], "")] * 3, (players[::-1], "1")]:
        factories.record(table, order)
        expect(phone.locator("tr.me .num").nth(1)).to_have_text(str(table.deals.count() + 1))
        expect(phone.locator("tr.me .rank")).to_contain_text(rank)
    phone.get_by_text("The figures as a table").click()
    score = phone.locator("tr.me .score").inner_text()
    expect(phone.locator("#race tbody tr").last).to_contain_text(score)

    replace_link(players[6], actor=None)
    expect(phone.get_by_text("This page no longer updates.")).to_be_visible()


def test_a_cursor_in_the_walk_in_box_holds_up_no_table(new_page):
    night = factories.NightFactory()
    league = night.season.league
    players = factories.players_named(league, "ABCD")
    (table,) = factories.start_tables(night, players)
    control = new_page(user=factories.organizer_of(league))
    control.goto(reverse("night-run", args=[league.slug, night.pk]))
    expect_state(control, "live")
    control.get_by_role("heading", name="Check-in").click()
    control.get_by_label("Add a walk-in").fill("Zo")
    for played in ("1 deal", "2 deals"):
        factories.record(table, players)
        expect(control.locator(f"#table-{table.pk}")).to_contain_text(played)
    expect(control.get_by_label("Add a walk-in")).to_be_focused()
    control.get_by_role("button", name="Add", exact=True).click()
    expect(control.get_by_text("5 here")).to_be_visible()


def test_a_door_page_follows_a_night_that_closes_and_reopens(new_page):
    night = factories.NightFactory(date=timezone.localdate())
    factories.start_tables(night, factories.players_named(night.season.league, "ABC"))
    door = new_page()
    door.goto(reverse("night-door", args=[night.token]))
    expect_state(door, "live")
    nights.close_night(night, actor=None)
    expect(door.get_by_text("This night is over")).to_be_visible()
    expect(door.get_by_label("Find a name")).to_be_hidden()
    nights.reopen_night(night, actor=None)
    door.get_by_label("Find a name").fill("Ni")
    expect(door.get_by_text("Nobody here has that name")).to_be_visible()
    # What is found keeps up while the cursor rests in the box.
    attendance.check_in(night, factories.players_named(night.season.league, ["Nia"]), actor=None)
    expect(door.locator("#found bdi")).to_have_text(["Nia"])
    door.get_by_text("Not on the list?").click()
    expect(door.get_by_label("Your name")).to_be_visible()
    expect(door.get_by_label("Find a name")).to_have_value("Ni")


def test_a_door_page_opens_when_check_in_begins(new_page):
    night = factories.NightFactory(date=timezone.localdate() + timedelta(days=7))
    door = new_page()
    door.goto(reverse("night-door", args=[night.token]))
    expect_state(door, "live")
    expect(door.get_by_text("This code checks you in on")).to_be_visible()
    ann, _ = factories.players_named(night.season.league, ["Ann", "Bob"])
    attendance.check_in(night, [ann], actor=None)
    door.get_by_role("button", name="Check in Bob").click()
    expect(door.locator("#own")).to_contain_text("Bob")
