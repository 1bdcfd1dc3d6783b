from playwright.sync_api import expect

from league.models import Round
from league.seating.selectors.tables import next_deal
from tests import factories

NAMES = [f"Player {number:02}" for number in range(1, 24)]


def play_out_the_round():
    """Every deal finishes in the order of the names, so the first name wins them all."""
    for table in Round.objects.get(status="playing").tables.all():
        while not (deal := next_deal(table)).limit_reached:
            factories.record(table, sorted(deal.players, key=str))


def test_a_tournament_of_23_goes_from_check_in_to_its_champion(new_page):
    league = factories.LeagueFactory(is_public=True)
    factories.players_named(league, NAMES[:3])
    page = new_page(factories.organizer_of(league))
    step = page.get_by_role("region", name="Next step")

    def press(name):
        with page.expect_navigation():
            step.get_by_role("button", name=name).click()

    def decide_ties():
        """The draw is by lot, so there may be a tie at the cut."""
        while step.get_by_role("link", name="Decide the tie").count():
            step.get_by_role("link").click()
            tie = page.locator("form[action$='/rule/']").first
            places = int(tie.locator("[name=tie]").input_value().split("-")[1])
            for place in range(places):
                tie.locator("[name=ahead]").nth(place).check()
            with page.expect_navigation():
                tie.get_by_role("button", name="Decide").click()
            page.goto(control_page)

    page.goto(league.get_absolute_url())
    page.get_by_role("link", name="New tournament").click()
    page.get_by_label("Name").fill("Spring Cup")
    page.get_by_role("button", name="Create the tournament").click()
    page.get_by_label("Add a walk-in").fill(", ".join(NAMES[3:]))
    with page.expect_navigation():
        page.get_by_role("button", name="Add", exact=True).click()
    control_page = page.url
    for here, name in enumerate(NAMES[:3], 21):
        page.get_by_role("checkbox", name=name).check()
        expect(step).to_contain_text(f"{here} checked in")

    step.get_by_role("link", name="Choose a format").click()
    suggested = page.get_by_role("form", name="Full day")
    expect(suggested).to_contain_text("3 mixed rounds. The top 16 go on.")
    page.get_by_text("Make your own").click()
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Deals per qualifying round").fill("1")
    page.get_by_label("Deals per knockout").fill("1")
    page.get_by_role("button", name="Save the format").click()

    seatings = [*(f"Seat round {n}" for n in (1, 2, 3)), "Seat the last 16", "Seat the last 8"]
    for number, seating in enumerate(seatings, 1):
        press(seating)
        press(f"Start round {number}")
        play_out_the_round()
        page.reload()
        decide_ties()

    press("Seat the final")
    press("Start round 6")
    finalists = sorted(map(str, next_deal(Round.objects.last().tables.get()).players))
    step.get_by_role("link", name="Keep score").click()
    for name in finalists[:-1]:
        page.locator("#names").get_by_role("button", name=name).click()
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_role("button", name="Save deal 1").click()
    page.goto(control_page)
    expect(step).to_contain_text("Player 01 has won the final.")
    press("Crown the champion")

    onlooker = new_page()
    onlooker.goto(page.url)
    expect(onlooker.locator(".podium .name")).to_have_text(finalists[:3])
    reached = onlooker.locator("#placings tbody td:last-child")
    expect(reached).to_have_text(
        ["Final"] * 4 + ["Last 8"] * 4 + ["Last 16"] * 8 + ["Qualifying"] * 7
    )
    assert onlooker.evaluate("document.documentElement.scrollWidth") == 360
