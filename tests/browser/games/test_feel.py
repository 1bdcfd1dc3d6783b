"""Tapping, passing in advance, motion and sound, on hands that the test deals."""

from playwright.sync_api import expect

from games.models import Move, Room
from games.services import running
from tests.browser.games.table import press, raised, sit_down
from tests.browser.test_every_page import faults
from tests.games.playing import night_under, online_table

RECORD = """
window.travelled = [];
window.sounds = 0;
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  travelled.push(this.className);
  return animate.apply(this, how);
};
const { start } = AudioScheduledSourceNode.prototype;
OscillatorNode.prototype.start = function (...when) {
  sounds += 1;
  start.apply(this, when);
};
"""
TAP_AT = """(card, ms) => {
  const tap = new MouseEvent("click", { bubbles: true, detail: 1 });
  card.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: ms }));
}"""


def seated(page, preset, *hands):
    sitting = online_table("ABC", absent="A", night=night_under(preset), start=False)
    Room.objects.update(turn_seconds=600)
    sit_down(page, sitting.player("A")).goto("about:blank")
    running.start(sitting.room, actor=None)
    sitting.deal_again(*hands)
    page.add_init_script(RECORD)
    sit_down(page, sitting.player("A"))
    return sitting


def tap_at(page, card, ms):
    page.locator(f".card[data-card='{card}']").evaluate(TAP_AT, ms)


def test_a_pass_in_advance_then_two_taps_to_the_presidency(phone):
    sitting = seated(phone, "classic", "9C 9D", "3C 4C 4D 5H", "6C 7C 7D 8H")
    expect(phone.locator("#pass")).to_be_disabled()
    sitting.move("B", "play 3C")
    press(phone, "Pass in advance")
    sitting.move("C", "pass")
    expect(phone.locator(".pile")).to_contain_text("B won the trick")
    assert {"spread", "plays"} <= set(phone.evaluate("travelled"))

    sitting.moves("B play 4C 4D, C play 7C 7D")
    expect(phone.locator("#prompt.mine")).to_be_visible()
    press(phone, "Mute")
    sounds = phone.evaluate("sounds")
    assert sounds > 0
    tap_at(phone, "9D", 1000)
    tap_at(phone, "9D", 1100)  # A double tap counts as one.
    expect(phone.locator("#said")).to_contain_text("Tap again to play")
    assert (raised(phone), Move.objects.count()) == (["9C", "9D"], 5)
    tap_at(phone, "9D", 2000)
    expect(phone.locator("#moment")).to_contain_text("You are President!")
    expect(phone.locator("#finish")).to_contain_text("Place 1 of 3")
    assert phone.evaluate("sounds") == sounds


def test_a_pass_in_advance_lapses_and_a_foul_takes_the_button(new_page):
    page = new_page(reduced_motion="reduce")
    sitting = seated(page, "daifugo", "2S", "3D 5C 6H", "8C 4C 9H")
    sitting.move("B", "play 3D")
    press(page, "Pass in advance")
    sitting.move("C", "play 8C")
    expect(page.locator("#moment")).to_contain_text("Cleared!")
    sitting.move("C", "play 4C")
    expect(page.locator("#prompt.mine")).to_contain_text("is a foul")
    tap_at(page, "2S", 1000)
    expect(page.locator("#play")).to_have_text("Foul: 2♠")
    tap_at(page, "2S", 2000)
    assert (raised(page), Move.objects.count(), page.evaluate("travelled")) == ([], 3, [])
    assert list(faults(page)) == []
