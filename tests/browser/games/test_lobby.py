"""From the home page to a deal with a friend, in real browsers."""

from playwright.sync_api import expect

from games.models import Room
from tests.browser.games.table import press
from tests.browser.games.test_game import persons_turns, take_turn
from tests.games.playing import Sitting

ZOE = "<b>Zoë</b>"


def test_friends_meet_in_a_lobby_on_plain_http_and_one_has_no_websockets(new_page):
    host, friend = (new_page(wifi=True, reduced_motion="reduce") for _ in range(2))
    host.goto("/")
    assert host.evaluate("isSecureContext") is False
    press(host, "Play with friends")
    host.get_by_label("Your name").fill("Ann")
    press(host, "Get the link")
    expect(host.locator("html")).to_have_attribute("data-live-state", "live")
    press(host, "Copy")
    expect(host.get_by_text("Copied.")).to_be_visible()

    friend.add_init_script("window.WebSocket = class { static OPEN = 1; close() {} }")
    friend.goto(host.get_by_role("textbox", name="The link for friends").input_value())
    expect(friend.get_by_role("heading", name="Ann invites you")).to_be_visible()
    friend.get_by_label("Your name").fill(ZOE)
    with friend.expect_response(lambda answer: "/here/" in answer.url and answer.status == 204):
        press(friend, "Take a seat")
    expect(friend.get_by_text("Waiting for Ann to deal.")).to_be_visible()
    expect(host.locator("#lobby-news")).to_have_text(f"{ZOE} is at the table.")

    friend.get_by_role("textbox", name="Message").fill("Ready")
    press(friend, "Send")
    expect(host.locator("#talk-lines")).to_have_text(f"{ZOE} Ready")
    friend.get_by_role("textbox", name="Message").fill("Good lu")

    press(host, "Deal")
    for page in host, friend:
        page.wait_for_url("**/play/*/")
    expect(friend.locator("#talk-form input")).to_have_value("Good lu")
    expect(host.locator(".chair", has_text=ZOE)).to_be_visible()
    expect(friend.locator("html")).to_have_attribute("data-live-state", "polling")
    moved = set()
    for name, view in persons_turns(Sitting(Room.objects.get(), {}), 1):
        take_turn(host if name == "Ann" else friend, view)
        moved.add(name)
        if len(moved) == 2:
            break
    assert moved == {"Ann", ZOE}
