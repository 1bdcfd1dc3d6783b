import re

from django.urls import reverse
from playwright.sync_api import expect

from engine import Rules
from engine.rules import PRESETS
from league.models.fields import LONGEST_NOTE
from league.seasons.rulebook.switches import SWITCHES
from tests.factories import NightFactory, SeasonFactory, organizer_of

# Everything that can be on together.
LONGEST = {name: True for name, switch in SWITCHES.items() if list(switch.values) == [False, True]}
LONGEST |= {"five_card_hands": False, "top_spade": False, "suits_rank": False}
LONGEST |= {"equal": "or_pass", "twos_clear": "any_set", "opening_card": "3C"}


def address(name, season):
    return reverse(name, args=[season.league.slug, season.slug])


def settings_page(new_page, season, **options):
    page = new_page(organizer_of(season.league), **options)
    page.goto(address("season-settings", season))
    return page


def sides(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def unfold(page, *titles):
    for title in titles:
        page.locator("summary", has_text=title).click()


def test_a_preset_is_changed_and_bad_mixes_are_blocked(new_page):
    season = SeasonFactory()
    page = settings_page(new_page, season)
    changes, jumping = page.locator(".changes"), page.get_by_label("Jumping in", exact=True)
    four = page.get_by_label("Four of a rank clear the pile")
    page.get_by_label("Daifugō").check()
    expect(changes).to_be_hidden()
    unfold(page, "Change some rules", "What you may play", "Passing and clearing")
    expect(page.get_by_label("Runs", exact=True)).to_be_checked()
    expect(page.get_by_role("radio", name="Triples")).to_be_disabled()

    expect(page.get_by_label("Five-card poker hands")).to_have_accessible_description(
        re.compile("cannot go with “Revolution”. Also in the way: Jokers are wild, Runs")
    )
    jumping.click(force=True)
    expect(jumping).not_to_be_checked()
    expect(jumping).to_have_accessible_description(re.compile("needs “Four of a rank"))
    four.check()
    jumping.check()
    expect(four).to_be_disabled()
    expect(changes.get_by_role("listitem")).to_have_count(2)

    page.get_by_role("button", name="Back to the preset").click()
    expect(changes).to_be_hidden()
    expect(four).not_to_be_checked()
    four.check()
    jumping.check()
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Rules: Daifugō, with 2 changes")
    season.refresh_from_db()
    assert season.rules == Rules.preset("daifugo", four_clears=True, jump_in=True)


def test_without_scripts_the_server_applies_the_preset_and_names_a_clash(new_page):
    season = SeasonFactory()
    page = settings_page(new_page, season, java_script_enabled=False)
    page.get_by_label("French").check()
    unfold(page, "Change some rules", "Suits")
    page.get_by_label("Suits break ties").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("cannot go with “Revolution”")).to_be_visible()
    unfold(page, "Suits")
    page.get_by_label("Suits break ties").uncheck()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Settings saved.")).to_be_visible()
    season.refresh_from_db()
    assert season.rules == Rules.preset("french")


def test_every_preset_and_the_longest_rules_print_on_one_side(phone):
    note = ("The loser shuffles. " * LONGEST_NOTE)[:LONGEST_NOTE]
    seasons = [SeasonFactory(edition=edition, switches={}) for edition in PRESETS]
    seasons.append(SeasonFactory(edition="daifugo", switches=LONGEST, note=note))
    for season in seasons:
        phone.goto(address("season-rules", season))
        expect(phone.get_by_role("heading", name="Where groups differ")).to_be_visible()
        for paper in ("A4", "Letter"):
            assert sides(phone, paper) == 1, (season.edition, len(season.note), paper)


def test_a_paper_score_sheet_fits_one_side_with_the_exchange(new_page):
    night = NightFactory(season__switches={"open_with_lowest": True}, deals_per_round=None)
    page = new_page(organizer_of(night.season.league))
    page.goto(reverse("night-score-sheets", args=[night.season.league.slug, night.pk]))
    expect(page.get_by_text("hands their two best cards")).to_be_visible()
    assert sides(page, "Letter") == 1
