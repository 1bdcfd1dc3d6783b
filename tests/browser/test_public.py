from django.urls import reverse
from playwright.sync_api import expect

from league.models import Player
from league.players.services.roster import replace_link
from tests import factories
from tests.access.world import build_world


def test_open_pages_follow_the_deals_and_fit_a_phone(new_page):
    world = build_world()
    a, b, c, d = world.players
    name = "<b>" + "W" * 90 + "</b>"
    Player.objects.filter(pk=b.pk).update(name=name)
    pages = [new_page(), new_page()]
    pages[0].goto(reverse("player-link", args=[d.token]))
    for page, thing in zip(pages, (world.season, world.night), strict=True):
        page.goto(thing.get_absolute_url())
        page.wait_for_selector("html[data-live-state=live]")

    factories.record(world.table, [b, c, a, d])

    for page in pages:
        expect(page.locator("#standings bdi")).to_have_text([name, "A", "C", "D"])
        expect(page.locator("#standings .score")).to_have_text(["7", "5", "4", "0"])
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    expect(pages[0].get_by_text("You are D")).to_be_visible()
    replace_link(d, actor=None)
    expect(pages[0].get_by_text("You are D")).to_be_hidden()
