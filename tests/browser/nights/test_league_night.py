"""One whole night on 360 px phones, from an empty site to standings that the test spells out."""

import re

from playwright.sync_api import expect

from league.accounts.services.accounts import first_account_path
from league.models import Deal, Seat
from tests.factories import PASSWORD

TABLES = {1: ["Ann", "Bo", "Cy", "Di", "Ed"], 2: ["Flo", "Gus", "Hal", "Ivy", "Jo"]}

# Hal and Kit are level on every tie-break; Flo has no presidency.
STANDINGS = [
    ("1", "Ann", 4 + 3 + 3),
    ("2", "Bo", 3 + 2 + 4),
    ("3=", "Hal", 2 + 4),
    ("3=", "Kit", 4 + 2),
    ("5", "Flo", 3 + 3),
    ("6", "Cy", 2 + 2 + 1),
    ("7", "Gus", 4 + 0),
    ("8", "Ed", 0 + 1 + 2),
    ("9", "Ivy", 1 + 1),
    ("10", "Di", 1 + 0 + 0),
    ("11", "Jo", 0),
]


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def record(page, number, names):
    for name in names.split()[:-1]:
        page.locator("#names").get_by_role("button", name=name, exact=True).click()
    press(page, f"Save deal {number}")
    expect(page.get_by_role("button", name=f"Fix deal {number}")).to_be_visible()


def set_up(page):
    page.goto(first_account_path())
    page.get_by_label("Username").fill("organizer")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    follow(page, "New league")
    page.get_by_label("Name").fill("The Crown")
    press(page, "Make the league")
    page.get_by_label("Name", exact=True).fill("Winter")
    press(page, "Start the season")
    expect(page.get_by_text("The season is ready.")).to_be_visible()
    page.goto("/leagues/the-crown/")
    follow(page, "Players")
    page.locator("textarea").fill("\n".join(TABLES[1] + TABLES[2]))
    press(page, "Add players")
    expect(page.get_by_role("heading", name="10 players")).to_be_visible()


def seat(page):
    page.goto("/leagues/the-crown/")
    follow(page, "Schedule a night")
    press(page, "Schedule it")
    for here, name in enumerate(TABLES[1] + TABLES[2], 1):
        page.get_by_role("checkbox", name=name).check()
        expect(page.get_by_text(f"{here} here")).to_be_visible()
    press(page, "Seat round 1")
    expect(page.get_by_text("5 players", exact=True)).to_have_count(2)
    for number, names in TABLES.items():
        for misplaced in Seat.objects.filter(player__name__in=names).exclude(table__number=number):
            follow(page, f"Move {misplaced.player}")
            press(page, f"Table {number}")
    press(page, "Start round 1")


def scan_code(organizer, phone, number):
    organizer.get_by_role("link", name="QR code", exact=True).nth(number - 1).click()
    phone.goto(organizer.locator(".share input").input_value())
    organizer.go_back()
    return phone


def test_a_night_of_eleven_reaches_the_standings(new_page):
    organizer, reader = new_page(), new_page()
    set_up(organizer)
    reader.goto("/leagues/the-crown/seasons/winter/")
    seat(organizer)
    one, two = (scan_code(organizer, new_page(), number) for number in TABLES)

    record(one, 1, "Ann Bo Cy Di Ed")
    one.get_by_text("Someone joins or stands in").click()
    one.get_by_label("Name", exact=True).fill("Kit")
    one.keyboard.press("Enter")
    expect(one.locator("#briefing")).to_contain_text("Kit deals and leads")
    expect(one.locator("#briefing")).to_contain_text("Kit gives Ann the 2 best cards")
    record(one, 2, "Kit Ann Bo Cy Ed Di")
    record(one, 3, "Ed Di Cy Bo Ann Kit")
    press(one, "Undo deal 3")
    expect(one.get_by_role("button", name="Undo deal 2")).to_be_visible()
    record(one, 3, "Bo Ann Kit Ed Cy Di")

    record(two, 1, "Flo Gus Hal Ivy Jo")
    two.locator("#leaving summary").click()
    press(two.locator("#leaving"), "Jo")
    expect(two.locator("#briefing")).to_contain_text("Ivy deals and leads")
    record(two, 2, "Hal Flo Ivy Gus")

    press(organizer, "Close the night")
    expect(two.get_by_text("This night is closed")).to_be_visible()

    organizer.goto(f"/admin/league/deal/{Deal.objects.get(table__number=2, number=1).pk}/change/")
    follow(organizer, "Correct the order or players")
    organizer.get_by_role("combobox", name="Place 1").select_option(label="Gus")
    organizer.get_by_role("combobox", name="Place 2").select_option(label="Flo")
    organizer.get_by_label("Reason").fill("Gus went out first")
    press(organizer, "Preview")
    press(organizer, "Confirm")
    expect(organizer.get_by_text("The deal is corrected.")).to_be_visible()

    # The reader's page has been open since before the first deal.
    rows = reader.locator("#standings tbody tr")
    ranks, names, scores = zip(*STANDINGS, strict=True)
    expect(rows.locator("td:nth-of-type(2)")).to_have_text([re.compile(rf"^{n}$") for n in scores])
    expect(rows.locator("bdi")).to_have_text(names)
    expect(rows.locator(".rank")).to_have_text(ranks)
