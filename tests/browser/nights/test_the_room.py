"""What the room sees and the organizer types: the door, the projector, paper and long names."""

import re

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from tests import factories

NAMES = ["Ann", "Bo", "Wolfeschlegelsteinhausen", "Zoë"]
LINES = """(name) => {
  const range = document.createRange();
  range.selectNodeContents(name);
  return range.getClientRects().length;
}"""


def test_from_the_door_to_the_projector_and_a_paper_sheet(new_page):
    night = factories.NightFactory(date=timezone.now().date(), minutes_per_round=30)
    league = night.season.league
    players = factories.players_named(league, NAMES)
    screen = new_page(factories.organizer_of(league), desktop=True)
    screen.clock.install(time=0)  # A laptop whose clock is decades out.
    screen.goto(reverse("night-projector", args=[league.slug, night.pk]))
    screen.keyboard.press("Space")

    phone = new_page(wifi=True)
    phone.goto(reverse("night-door", args=[night.token]))
    phone.get_by_label("Find a name").fill("zoe")
    expect(phone.locator("#found li")).to_have_count(1)
    phone.get_by_role("button", name="Check in Zoë").click()
    slide = screen.locator(".slide:visible")
    expect(slide).to_contain_text("1 player is here")

    (table,) = factories.start_tables(night, players)
    expect(phone.locator("#own")).to_contain_text("Table 1")
    expect(slide).to_contain_text("Find your table")
    screen.keyboard.press("Space")
    screen.clock.fast_forward("00:10")
    expect(slide.get_by_role("timer")).to_contain_text(re.compile(r"^2\d:\d\d$"))
    screen.clock.fast_forward("30:00")
    expect(screen.locator("header").get_by_role("timer")).to_have_text("Time is up")

    phone.goto(reverse("player-link", args=[players[0].token]))
    assert phone.locator("#names").get_by_text(NAMES[2]).evaluate(LINES) == 1

    screen.goto(reverse("night-paper", args=[league.slug, night.pk]))
    expect(screen.get_by_label("Places")).to_be_focused()
    screen.keyboard.type("2143\n43-21")
    expect(screen.locator("#reading")).to_contain_text("5 of 4 places")
    for key in ["Backspace"] * 5 + [*"32-1", "Control+Enter"]:
        screen.keyboard.press(key)
    expect(screen.locator("#messages")).to_contain_text("2 deals saved")
    assert [deal.results.first().player.name for deal in table.deals.all()] == ["Bo", "Zoë"]
