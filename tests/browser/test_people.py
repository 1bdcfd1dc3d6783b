"""Who you are, and a player's pages, on a 360 px phone."""

from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from tests import factories
from tests.played_night import played_night

LONG_NAME = "Maximiliane Featherstonehaugh-Cholmondeley"
IS_CUT = "box => box.scrollWidth > box.clientWidth"


def test_saying_who_you_are_moves_nothing_and_can_be_dropped(new_page):
    night = factories.NightFactory()
    league = night.season.league
    players = factories.players_named(league, [LONG_NAME, *"BCD"])
    (table,) = factories.start_tables(night, players)
    phone = new_page(user=factories.organizer_of(league))
    paths = [
        reverse("night-run", args=[league.slug, night.pk]),
        reverse("table", args=[league.slug, table.pk]),
    ]

    def layout(path):
        phone.goto(path)
        assert not phone.locator("html").evaluate(IS_CUT)
        return phone.locator("main").bounding_box()

    before = [*map(layout, paths)]
    phone.goto(reverse("player-link", args=[players[0].token]))
    assert [*map(layout, paths)] == before
    phone.get_by_text(f"Not {LONG_NAME}?").click()
    assert not Axe().run(phone, context=".site-header").response["violations"]
    phone.get_by_role("button", name="Forget that link").click()
    expect(phone.get_by_text("That link is forgotten.")).to_be_visible()
    expect(phone.get_by_text(f"Not {LONG_NAME}?")).to_have_count(0)


def test_the_tabs_and_a_player_s_points_are_not_cut(new_page):
    titles = ["Top", "Vice-Generalissimo of the Republic", "Mid", "Low", "Bottom"]
    club = played_night(title_set="own", own_titles=titles)
    phone = new_page(user=factories.organizer_of(club.league))
    phone.goto(reverse("league-players", args=[club.league.slug]))
    assert not phone.locator(".tabs").evaluate(IS_CUT)
    phone.goto(club.players[1].get_absolute_url())
    assert not phone.locator(".played .table-wrap").evaluate(IS_CUT)
