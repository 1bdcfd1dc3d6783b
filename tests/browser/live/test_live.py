"""live.js on a page of its own, with the real socket."""

import re

import pytest
from django.http import HttpResponse
from django.urls import path
from playwright.sync_api import expect

from league.live.feeds import live
from league.live.push import announce
from tests.browser.live.test_never_stale import SHOW_COPIES_AS_TITLE
from tests.factories import SeasonFactory

pytestmark = pytest.mark.urls(__name__)

PAGE = """<!doctype html>
<script type="module" src="/static/league/live.js"></script>
<section id="board" data-live="{topic}">
  <p id="news">{news}</p>
  <details><summary>More</summary>Hidden at first</details>
  <p id="door"><b>{news}</b> <input name="walk-in"> <input type="checkbox" name="paid"></p>
</section>
<section id="other" data-live="{topic}"><p id="other-news">{news}</p></section>
<button>Elsewhere</button>
"""


class Board:
    topic = news = ""

    @classmethod
    def view(cls, request):
        return HttpResponse(PAGE.format(topic=cls.topic, news=cls.news))

    @classmethod
    def change(cls, news):
        cls.news = news
        announce(cls.topic, 1)


urlpatterns = [
    path("", live()(lambda request: Board.view(request))),
    path("unpushed/", Board.view),
    path("inline/", lambda request: HttpResponse("<script>document.title = 'ran'</script>")),
]


@pytest.fixture
def page(new_page):
    Board.topic, Board.news = f"season-{SeasonFactory().pk}", "first"
    return new_page(wifi=True)


def open_board(page):
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-live-state", "live")


def test_a_burst_of_changes_arrives_with_no_fetch(page):
    open_board(page)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    assert page.evaluate("isSecureContext") is False
    for number in range(50):
        Board.change(f"deal {number}")
    expect(page.locator("#news")).to_have_text("deal 49")
    assert not fetched


def test_what_the_reader_opened_ticked_or_is_typing_survives(page):
    open_board(page)
    page.get_by_text("More").click()
    page.get_by_role("checkbox").check()
    page.get_by_role("textbox").fill("Zo")
    Board.change("second")
    expect(page.locator("#other-news")).to_have_text("second")
    expect(page.locator("#news")).to_have_text("second")
    expect(page.locator("#door")).to_have_text("first")
    expect(page.get_by_role("textbox")).to_be_focused()

    page.get_by_role("checkbox").focus()
    expect(page.locator("#door")).to_have_text("second")
    expect(page.get_by_role("textbox")).to_have_value("Zo")
    expect(page.get_by_role("checkbox")).to_be_checked()
    expect(page.get_by_role("checkbox")).to_be_focused()
    expect(page.get_by_text("Hidden at first")).to_have_attribute("open", "")


def test_a_change_that_comes_during_a_press_is_put_around_the_cursor_afterwards(page):
    open_board(page)
    page.evaluate(SHOW_COPIES_AS_TITLE, "/static/league/live/contact.js")
    page.get_by_role("textbox").hover()
    page.mouse.down()
    Board.change("second")
    expect(page).to_have_title(re.compile("second"))
    expect(page.locator("#news")).to_have_text("first")
    page.mouse.up()
    expect(page.locator("#news")).to_have_text("second")
    expect(page.get_by_role("textbox")).to_be_focused()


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
    page.goto("/unpushed/")
    Board.news = "second"
    expect(page.locator("#news")).to_have_text("second")
    expect(page.locator("html")).to_have_attribute("data-live-state", "polling")


def test_the_fixtures_notice_a_breach_of_the_content_security_policy(page, page_errors):
    with page.expect_event("pageerror"):
        page.goto("/inline/")
    assert page.title() == ""
    assert page_errors.pop() == "CSP: script-src-elem blocked inline"


def test_a_browser_that_cannot_inflate_is_sent_text(page):
    page.add_init_script("delete window.DecompressionStream")
    open_board(page)
    Board.change("long " * 1000)
    expect(page.locator("#news")).to_contain_text("long long")
