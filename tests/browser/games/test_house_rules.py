"""House rules at the table page, on hands that the test deals."""

import pytest
from playwright.sync_api import expect

from games.models import Game, Move, Room
from games.services import running
from tests.browser.games.table import CORNER, cards, press, raised, sit_down, tap
from tests.browser.test_every_page import faults
from tests.games.playing import night_under, online_table


@pytest.fixture
def seated(new_page):
    """The pages of those named, at a table where the test moves for everybody else."""

    def deal(preset, *hands, at_pages="A"):
        names = "ABCD"[: len(hands)]
        sitting = online_table(names, absent=at_pages, night=night_under(preset), start=False)
        Room.objects.update(turn_seconds=600)
        pages = {name: new_page(reduced_motion="reduce") for name in at_pages}
        for name, page in pages.items():
            sit_down(page, sitting.player(name)).goto("about:blank")
        running.start(sitting.room, actor=None)
        sitting.deal_again(*hands)
        return sitting, *(sit_down(page, sitting.player(name)) for name, page in pages.items())

    return deal


def test_of_two_who_jump_the_first_wins_and_the_other_gets_a_kind_word(seated):
    hands = ("3C 3D 9C", "5C 5D 6C", "3H 3S 7C 8C", "3H 3S TC JC")
    sitting, slow, quick = seated("american", *hands, at_pages="CD")
    expect(quick.locator("#jump")).to_be_disabled()
    place = quick.locator("#jump").bounding_box()
    tap(quick, "JC")
    sitting.move("A", "play 3C 3D")
    expect(quick.locator("#announcer")).to_contain_text("You can jump in with 3♥ 3♠.")
    assert quick.locator("#jump").bounding_box() == place
    assert list(faults(quick)) == []

    on_its_way = []
    slow.route("**/move/", lambda route: on_its_way.append(route))
    expect(slow.locator("#jump")).to_be_enabled()
    slow.keyboard.press("j")
    quick.get_by_role("button", name="Jump in!").dblclick()
    expect(slow.locator("#calls")).to_have_text(
        "D jumped in! D cleared the pile by making four of a rank."
    )
    on_its_way[0].continue_()
    expect(slow.locator("#said:not(.refused)")).to_have_text("So close! D got there first.")
    expect(quick.locator("#prompt")).to_contain_text("Your turn to lead")
    assert (cards(quick), raised(quick), Move.objects.count()) == (["TC", "JC"], ["JC"], 2)
    assert cards(slow) == ["3H", "3S", "7C", "8C"]


def test_a_revolution_turns_the_hand_round_once_the_finger_has_left_it(seated):
    sitting, page = seated("daifugo", "4C 9C KD 2S JK", "3D 5C 5D 5H 5S", "6C 7C")
    page.locator(".card[data-card='9C']").hover(position=CORNER)
    page.mouse.down()
    sitting.move("B", "play 5C 5D 5H 5S")
    expect(page.locator(".in-force")).to_have_text("Revolution: 3 is highest")
    expect(page.locator("#announcer")).to_contain_text("Low cards now beat high ones.")
    assert cards(page) == ["4C", "9C", "KD", "2S", "JK"]
    page.mouse.up()
    expect(page.locator(".card").first).to_have_attribute("data-card", "2S")
    assert (cards(page), raised(page)) == (["2S", "KD", "9C", "4C", "JK"], ["9C"])
    assert list(faults(page)) == []


def test_the_rules_are_those_of_the_deal_on_the_table(seated):
    sitting, page = seated("plain", "3C 4C", "5C 6C", "7C 9C")
    expect(page.locator("#rules")).not_to_contain_text("revolution", ignore_case=True)
    Game.objects.update(switches=sitting.game.switches | {"revolution": True})
    press(page, "Rules")
    expect(page.locator("#rules")).to_contain_text("revolution", ignore_case=True)
    expect(page.locator(".rulebook")).to_have_count(1)
    assert list(faults(page)) == []
    with page.expect_popup() as opened:
        page.get_by_role("link", name="The season’s rules page").click()
    expect(opened.value.get_by_role("heading", level=1)).to_contain_text("Rules")


def test_a_run_with_a_joker_and_the_warning_of_a_foul(seated):
    sitting, page = seated("daifugo", "3D 5D 2S JK", "4C 6C", "7C 9C")
    press(page, "Runs 1")
    assert raised(page) == ["3D", "5D", "JK"]
    page.keyboard.press("Escape")
    tap(page, "JK", "5D", "3D")
    press(page, "Run from 3♦ to 5♦")
    expect(page.locator(".pile .face").nth(1)).to_have_attribute("aria-label", "joker")
    expect(page.locator("#announcer")).to_contain_text("3♦ 5♦ Joker (Run from 3♦ to 5♦).")
    sitting.moves("B pass, C pass")
    expect(page.locator("#prompt")).to_contain_text("Going out on these cards is a foul")
    tap(page, "2S")
    press(page, "Foul: 2♠")
    expect(page.locator(".bottom .chair")).to_contain_text("Foul #3")
    expect(page.locator("#prompt")).to_contain_text("You went out with a foul.")
