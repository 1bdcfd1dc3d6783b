"""Talking at a table, on a phone with a socket and on a desktop that has to poll."""

from playwright.sync_api import expect

from games.models import Room
from games.services import running
from tests.browser.games.table import press, raised, sit_down, tap
from tests.browser.test_every_page import faults
from tests.games.playing import online_table
from tests.games.test_talk import say

MARKUP = "<img src=x> {name} good luck"


def test_two_people_talk_while_they_play_until_one_mutes_the_other(new_page):
    sitting = online_table("ABC", absent="AB", start=False)
    Room.objects.update(turn_seconds=600)
    phone, desktop = new_page(reduced_motion="reduce"), new_page(reduced_motion="reduce")
    desktop.set_viewport_size({"width": 1280, "height": 800})
    desktop.route_web_socket("**/ws/**", lambda socket: None)
    sit_down(phone, sitting.player("A")).goto("about:blank")
    sit_down(desktop, sitting.player("B")).goto("about:blank")
    running.start(sitting.room, actor=None)
    sitting.deal_again("4C 9C KH", "5C 6D 7D", "3C 6C 7C")
    sit_down(phone, sitting.player("A"))
    sit_down(desktop, sitting.player("B"))

    tap(phone, "9C")
    box = desktop.get_by_role("textbox", name="Message")
    box.fill(MARKUP)
    sitting.move("C", "play 3C")
    press(phone, "Wow")
    expect(desktop.locator("#talk > .reaction")).to_have_text("😮")
    expect(desktop.locator("#talk-announcer")).to_have_text("A: Wow")
    desktop.keyboard.press("Enter")
    expect(box).to_have_value("")
    expect(phone.locator("#talk-unread")).to_have_text("1")
    assert raised(phone) == ["9C"]

    press(phone, "Chat, unread: 1")
    expect(phone.locator("#talk-lines p")).to_have_text([f"B {MARKUP}"])
    phone.get_by_text("Mute somebody").click()
    assert list(faults(phone)) == []
    phone.get_by_label("Mute B").check()
    phone.reload()
    press(desktop, "Ha ha")
    expect(desktop.locator(".reaction", has_text="😂")).to_be_visible()
    say(sitting, "C", "Your go")
    expect(phone.locator("#talk-lines p")).to_have_text(["C Your go"])
    assert phone.locator(".reaction").count() == 0
