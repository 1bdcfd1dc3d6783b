"""Keeping score on phones that reach the site over a club's plain-HTTP Wi-Fi."""

import pytest
from playwright.sync_api import expect

from league.deals.services.inserting import insert_missed_deal
from league.models import Submission
from league.seating.selectors.tables import next_deal
from league.seating.services import seats
from tests import factories

# Each entry reaches the server, and the phone hears nothing.
LOSE_REPLIES = """() => {
  const realFetch = fetch;
  window.hearAgain = () => {
    window.fetch = realFetch;
    dispatchEvent(new Event("online"));
  };
  window.fetch = async (url, options) => {
    const response = await realFetch(url, options);
    if (options.method === "POST") throw new TypeError("Failed to fetch");
    return response;
  };
}"""


@pytest.fixture
def table(site):
    night = factories.NightFactory(season__league__is_public=False)
    players = factories.players_named(night.season.league, ["Ann", "Bo", "<b>Cy</b>", "Di"])
    return factories.start_tables(night, players)[0]


@pytest.fixture
def scorer(new_page, table):
    def open_link():
        page = new_page(wifi=True)
        page.goto(f"/t/{table.night.table_links.get().token}/")
        page.wait_for_selector("html[data-live-state=live]")
        return page

    return open_link


def tap(page, names):
    for name in names.split():
        page.locator("#names").get_by_role("button", name=name, exact=True).click()


def save(page, number, names):
    tap(page, names)
    page.get_by_role("button", name=f"Save deal {number}").click()


def winners(table):
    return [deal.results.first().player.name for deal in table.deals.not_void()]


def outcomes():
    return list(Submission.objects.values_list("number", "outcome"))


def test_each_name_stands_beside_its_place(scorer):
    gaps = (
        scorer()
        .locator("#names .name")
        .evaluate_all(
            """(buttons) => buttons.map(({ children: [place, name] }) =>
            name.getBoundingClientRect().left - place.getBoundingClientRect().right)"""
        )
    )
    assert len(gaps) == 4
    assert max(gaps) < 10


def test_a_table_saves_undoes_fixes_and_seats_a_walk_in(scorer, table):
    page = scorer()
    tap(page, "Ann Di Ann")
    save(page, 1, "Bo Ann")
    briefing = page.locator("#briefing")
    expect(briefing).to_contain_text("<b>Cy</b> deals and leads", use_inner_text=True)
    expect(briefing).to_contain_text("<b>Cy</b> gives Di the 2 best cards")
    expect(briefing).to_contain_text("Ann gives Bo the best card")
    expect(page.locator("#names").get_by_label("Bo")).to_contain_text("Vice-President")
    expect(page.locator("#tonight tbody tr").first).to_have_text("1Di14")

    for key in ["Tab", "Enter", "Tab", "Space", "Tab", "Enter", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    page.get_by_role("button", name="Fix deal 2").wait_for()
    assert winners(table) == ["Di", "Ann"]
    page.get_by_role("button", name="Undo deal 2").click()
    page.get_by_role("button", name="Undo deal 1").wait_for()
    page.get_by_role("button", name="Fix deal 1").click()
    save(page, 1, "Bo Ann Di")
    expect(briefing).to_contain_text("gives Bo the 2 best cards")
    assert winners(table) == ["Bo"]

    page.get_by_text("Someone joins or stands in").click()
    page.get_by_label("Name", exact=True).fill("Eve")
    page.keyboard.press("Enter")
    expect(briefing).to_contain_text("Eve deals and leads")


def test_a_lost_reply_is_retried_and_can_be_undone_unheard(scorer, table):
    page = scorer()
    page.evaluate(LOSE_REPLIES)
    save(page, 1, "Ann Bo Di")
    expect(page.locator("#outbox")).to_contain_text("waiting to be sent: 1")
    page.get_by_role("button", name="Fix deal 1").wait_for()
    page.evaluate("hearAgain()")
    expect(page.locator("#outbox")).to_be_empty()
    assert outcomes() == [(1, "recorded")]

    page.evaluate(LOSE_REPLIES)
    save(page, 2, "Ann Bo Di")
    page.get_by_role("button", name="Fix deal 2").wait_for()
    page.locator("#outbox").get_by_role("button", name="Undo deal 2").click()
    page.evaluate("hearAgain()")
    expect(page.locator("#outbox")).to_be_empty()
    assert outcomes() == [(1, "recorded"), (2, "recorded")]
    assert winners(table) == ["Ann"]


def test_two_phones_agree_on_one_deal_and_differ_on_another(scorer, table):
    online, offline = scorer(), scorer()
    offline.context.set_offline(True)
    save(offline, 1, "Ann Bo Di")
    save(offline, 2, "Bo Ann Di")
    save(offline, 3, "Di Ann Bo")
    expect(offline.locator("#outbox")).to_contain_text("waiting to be sent: 3")
    expect(offline.locator("#briefing")).to_contain_text("gives Di the 2 best cards")
    save(online, 1, "Ann Bo Di")
    save(online, 2, "Ann Di Bo")
    online.get_by_role("button", name="Fix deal 2").wait_for()
    tap(online, "Di")

    offline.context.set_offline(False)
    expect(offline.locator("#outbox")).to_contain_text("Deal 2 was already saved with another")
    expect(offline.locator("#outbox")).to_contain_text("Deal 2: Bo, Ann, Di, <b>Cy</b>")
    expect(online.locator("#overtaken")).to_contain_text("Another phone has saved deal 3")
    save(online, 3, "Ann Bo")
    expect(online.locator("#said")).to_contain_text("already saved, with the same order")
    assert outcomes()[2:] == [(1, "agreed"), (2, "differs"), (3, "recorded"), (3, "agreed")]
    assert winners(table) == ["Ann", "Ann", "Di"]


def test_taps_outlive_an_update_and_deals_outlive_the_tab_cookies_and_round(scorer, table):
    page, night = scorer(), table.night
    tap(page, "Di Bo")
    seats.join_table(table, *factories.players_named(night.season.league, ["Eve"]), actor=None)
    page.get_by_role("button", name="Put Eve in this deal").click()
    # A route would stop holding the request back as the tab closes.
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()) }")
    save(page, 1, "Eve Ann")
    context, address = page.context, page.url
    page.close()

    factories.start_tables(night, list(night.season.league.players.all()))
    context.clear_cookies()
    page = context.new_page()
    page.goto(address)
    expect(page.locator("#status")).to_contain_text("Round 2")
    expect(page.locator("#outbox")).to_contain_text("kept for the organizer")
    page.reload()
    expect(page.locator("#outbox")).to_contain_text("Deal 1: Di, Bo, Eve, Ann, <b>Cy</b>")
    page.get_by_role("button", name="Got it").click()
    assert list(table.submissions.values_list("outcome", flat=True)) == ["closed"]

    context.clear_cookies()
    save(page, 1, "Ann Bo Di Eve")
    expect(page.locator("#said")).to_contain_text("Deal 1 saved")


def test_deals_waiting_on_a_phone_move_up_when_a_missed_deal_is_put_before_them(scorer, table):
    ann, bo, cy, di = next_deal(table).players
    factories.record(table, [ann, bo, cy, di])
    page = scorer()
    page.route("**/entries/", lambda route: route.abort())
    save(page, 2, "Bo Ann Di")
    save(page, 3, "Di Ann Bo")
    insert_missed_deal(table, [cy.pk, ann.pk, bo.pk, di.pk], 1, actor=None, reason="Forgotten")
    page.unroute("**/entries/")
    expect(page.locator("#said")).to_contain_text("Deal 4 saved")
    assert winners(table) == ["<b>Cy</b>", "Ann", "Bo", "Di"]
