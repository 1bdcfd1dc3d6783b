"""The points that a table shows are those that the standings get."""

import pytest
from django.urls import reverse

from games.services import seats
from league.standings.selectors.lines import season_lines
from tests.games.playing import SHORT_HANDS, short_table

pytestmark = pytest.mark.django_db

MARK = "This deal does not count"


def shown(sitting):
    return {line.name: (line.points, line.total) for line in sitting.page().last_result.lines}


@pytest.mark.parametrize(
    ("bot_deals", "bots", "night_counts", "counts"),
    [
        ("half", 1, True, True),
        ("half", 2, True, False),
        ("all", 2, True, True),
        ("none", 1, True, False),
        ("none", 2, False, True),
    ],
)
def test_a_deal_with_too_many_bots_is_marked_and_has_no_points(
    client, bot_deals, bots, night_counts, counts
):
    season = {"season__bot_deals": bot_deals, "season__league__is_public": True}
    sitting = short_table("ABC"[: 3 - bots], bots=bots, counts=night_counts, **season)
    game = sitting.finish_deal()
    assert shown(sitting)["A"] == ((4, 4) if counts else (0, 0))
    for path in (
        reverse("room", args=[game.room_id]),
        reverse("replay", args=[game.room_id, game.pk]),
    ):
        assert (MARK not in client.get(path).text) == counts


def test_a_stand_ins_deal_that_did_not_count_stays_out_of_later_totals():
    sitting = short_table("AB", bots=1, absent="B")
    sitting.finish_deal()
    assert not sitting.page().last_result.counts
    seats.take_seat(sitting.room, sitting.visitors["B"])
    sitting.wait()
    sitting.deal_again(*SHORT_HANDS)
    sitting.finish_deal()
    standings = {line.player_id: line.score for line in season_lines(sitting.room.season)}
    assert shown(sitting)["A"] == (4, 4)
    assert standings[sitting.player("A").pk] == 4
