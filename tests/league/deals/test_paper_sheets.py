import pytest
from django.urls import reverse

from league.models import Deal, Night, Player
from league.schedule.services import nights
from league.seating.services import rounds
from league.standings.selectors.rows import night_rows
from tests import factories

SHEET = {"round": 1, "table": 1, "names": "A, B, C, D", "deals": "213-\r\n4 3 2 1\r\n"}


def stored():
    deals = Deal.objects.not_void().order_by("table_id", "number")
    return ["".join(result.player.name for result in deal.results.all()) for deal in deals]


def test_a_night_played_wholly_on_paper_is_typed_in(control):
    control.players("ABC")
    assert "Not in the league: D" in control.press("paper", **SHEET).text
    page = control.press("paper", **SHEET, add_players="on")
    assert "2 deals saved" in page.text
    assert page.context["form"].initial == {"round": 1, "table": 2}
    control.press("paper", **SHEET | {"round": 2, "deals": "1234"})
    assert stored() == ["BAC", "DCBA", "ABCD"]
    night = Night.objects.get()
    assert night.status == "closed"
    assert [row.line.deals for row in night_rows(night) if row.player.name == "D"] == [2]


def test_a_sheet_carries_on_from_the_phone_and_twice_adds_nothing(control):
    a, b, c, d = control.players("ABCD")
    (table,) = factories.start_tables(control.night, [a, b, c, d])
    factories.record(table, [b, c, d, a])
    nights.close_night(control.night, actor=None)
    typed = control.client.get(control.url("paper"), {"sheet": table.pk}).context["form"].initial
    assert typed == SHEET | {"deals": "4123\n"}
    for _tap in range(2):
        control.press("paper", **typed | {"deals": "4123\n1234"})
    assert stored() == ["BCDA", "ABCD"]
    assert "stored as B, C, D, A" in control.press("paper", **SHEET).text
    control.press("paper", **SHEET | {"deals": "\n\n2134"})
    assert stored() == ["BCDA", "ABCD", "BACD"]


def test_a_printed_draft_that_was_never_started_takes_its_sheet_after_closing(control):
    rounds.seat_round(control.night, actor=None, tables=[[p.pk for p in control.players("ABCD")]])
    assert "is a draft" in control.press("paper", **SHEET).text
    control.press("close")
    control.press("paper", **SHEET)
    assert stored() == ["BAC", "DCBA"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"deals": "1234\n123"}, "Deal 2: 3 of 4 places"),
        ({"deals": "1234\n1--2"}, "not 2"),
        ({"deals": "1234\n\n1234"}, "at most 2"),
        ({"deals": "1234\n" * 201}, "at most 200"),
        ({"names": "A, B, C, a"}, "same player"),
        ({"round": 2}, "Round 1 comes first"),
    ],
)
def test_a_faulty_sheet_saves_nothing(control, bad, cause):
    assert cause in control.press("paper", **SHEET | bad, add_players="on").text
    assert not (stored() or Player.objects.exists() or control.night.rounds.exists())
    assert Night.objects.get().status == "scheduled"


def test_a_sheet_typed_again_under_a_new_table_raises_a_question(control):
    control.players("ABCD")
    control.press("paper", **SHEET)
    page = control.press("paper", **SHEET | {"table": 2})
    assert "These people sat at Table 1 in this round" in page.text
    assert len(stored()) == 2
    control.press("paper", **SHEET | {"table": 2, "is_other_table": "on"})
    assert len(stored()) == 4


def test_keep_score_now_asks_about_people_whose_sheet_is_in_this_round(control):
    control.players("ABCD")
    factories.start_tables(control.night, control.players("XYZ"))
    control.press("paper", **SHEET | {"table": 2})
    address, names = reverse("keep-score"), {"names": "A, B, C, D"}
    assert "have deals at Table 2 in this round" in control.client.post(address, names).text
    assert control.client.post(address, names | {"other_table": ""}).status_code == 302
