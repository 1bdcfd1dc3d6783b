"""live.js on a page of its own, with the real socket."""

import pytest
from django.http import HttpResponse
from django.urls import path
from playwright.sync_api import expect

from league.live.audience import audience
from league.live.push import announce
from tests.factories import SeasonFactory

pytestmark = pytest.mark.urls(__name__)

PAGE = """<!doctype html>
<script type="module" src="/static/league/live.js"></script>
<section id="board" data-live="{topic}">
  <p id="news">{news}</p>
  <details><summary>More</summary>Hidden at first</details>
  <input name="walk-in"> <input type="checkbox" name="paid">
</section>
<section id="other" data-live="{topic}"><p id="other-news">{news}</p></section>
<button>Elsewhere</button>
"""


class Board:
    topic = news = ""
    fetches = 0

    @classmethod
    def view(cls, request):
        cls.fetches += 1
        return HttpResponse(PAGE.format(topic=cls.topic, news=cls.news))

    @classmethod
    def change(cls, news):
        cls.news = news
        announce(cls.topic, 1)


urlpatterns = [
    path("", Board.view),
    path("inline/", lambda request: HttpResponse("<script>document.title = 'ran'</script>")),
]


@pytest.fixture
def page(new_page):
    Board.topic, Board.news = f"season-{SeasonFactory().pk}", "first"
    return new_page(wifi=True)


def open_board(page, state="live"):
    Board.fetches = 0
    with page.expect_response(lambda response: "x-live-refresh" in response.request.headers):
        page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-live-state", state)


def test_a_burst_of_changes_arrives_in_a_few_fetches(page):
    open_board(page)
    assert page.evaluate("isSecureContext") is False
    for number in range(50):
        Board.change(f"deal {number}")
    expect(page.locator("#news")).to_have_text("deal 49")
    assert Board.fetches < 10


def test_what_the_reader_opened_ticked_or_is_typing_survives(page):
    open_board(page)
    page.get_by_text("More").click()
    page.get_by_role("checkbox").check()
    page.get_by_role("textbox").fill("Zo")
    Board.change("second")
    expect(page.locator("#other-news")).to_have_text("second")
    expect(page.locator("#news")).to_have_text("first")
    expect(page.get_by_role("textbox")).to_be_focused()

    page.get_by_role("checkbox").focus()
    expect(page.locator("#news")).to_have_text("second")
    expect(page.get_by_role("textbox")).to_have_value("Zo")
    expect(page.get_by_role("checkbox")).to_be_checked()
    expect(page.get_by_role("checkbox")).to_be_focused()
    expect(page.get_by_text("Hidden at first")).to_have_attribute("open", "")


def test_a_module_can_take_over_the_refresh(page):
    open_board(page)
    page.evaluate("""document.getElementById("board").addEventListener("live:changed", (event) => {
        event.preventDefault();
        document.title = event.detail.topics.join();
    })""")
    Board.change("second")
    expect(page.locator("#other-news")).to_have_text("second")
    expect(page).to_have_title(Board.topic)
    expect(page.locator("#news")).to_have_text("first")


def test_waking_and_reconnecting_catch_up_on_what_was_missed(page):
    page.add_init_script("""window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); window.lastSocket = this; }
    }""")
    open_board(page)
    Board.news = "while asleep"
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#news")).to_have_text("while asleep")

    Board.news = "while away"
    page.evaluate("lastSocket.close()")
    expect(page.locator("#news")).to_have_text("while away")
    expect(page.locator("html")).to_have_attribute("data-live-state", "live")


def test_it_polls_when_the_socket_is_refused(page):
    Board.topic = "season-0"
    page.clock.install()
    page.goto("/")
    Board.news = "second"
    page.clock.run_for(6000)
    expect(page.locator("#news")).to_have_text("second")
    expect(page.locator("html")).to_have_attribute("data-live-state", "polling")


def test_the_fixtures_notice_a_breach_of_the_content_security_policy(page, page_errors):
    with page.expect_event("pageerror"):
        page.goto("/inline/")
    assert page.title() == ""
    assert page_errors.pop() == "CSP: script-src-elem blocked inline"


def test_in_a_crowd_a_page_waits_for_its_turn(page, monkeypatch):
    monkeypatch.setattr(audience, "spread_ms", lambda topic: 30_000)
    page.clock.install()
    open_board(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.evaluate("""() => {
        document.addEventListener("live:heard", () => (document.title = "heard"));
        document.addEventListener("live:changed", () => (document.title = "its turn"));
    }""")
    Board.change("second")
    expect(page).to_have_title("heard")
    page.clock.run_for(1000)
    assert page.title() == "heard"
    page.clock.run_for(30_000)
    expect(page).to_have_title("its turn")
