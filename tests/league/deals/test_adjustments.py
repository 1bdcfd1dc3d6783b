from decimal import Decimal
from fractions import Fraction

import pytest

from league.deals.services.adjustments import cancel_adjustment, give_adjustment
from league.seasons.services.seasons import close_season
from tests import factories
from tests.played_night import played_night, scores
from tests.refusals import refused

WHY = {"actor": None, "reason": "Spilt a drink"}


@pytest.fixture
def club(db):
    return played_night()


def test_an_adjustment_counts_exactly_until_it_is_cancelled(club):
    given = give_adjustment(club.season, club.players[0], Decimal("-0.1"), **WHY)
    assert scores(club.season)["Ann"] == Fraction(79, 10)
    cancel_adjustment(given, **WHY)
    assert scores(club.season)["Ann"] == 8
    with refused("already_cancelled"):
        cancel_adjustment(given, **WHY)


def test_a_round_implies_its_night(club):
    given = give_adjustment(club.season, club.players[0], 1, round_=club.table.round, **WHY)
    assert given.night == club.night


def test_an_impossible_adjustment_is_refused(club):
    possible = {"player": club.players[0], "points": 1, **WHY}
    other_night = factories.NightFactory(season=club.season)
    for code, changes in [
        ("no_points", {"points": 0}),
        ("reason_needed", {"reason": ""}),
        ("unknown_player", {"player": factories.PlayerFactory()}),
        ("other_season", {"night": factories.NightFactory()}),
        ("other_night", {"night": other_night, "round_": club.table.round}),
    ]:
        with refused(code):
            give_adjustment(club.season, **possible | changes)
    assert not club.season.adjustments.exists()


def test_a_closed_season_keeps_its_adjustments_as_they_are(club):
    given = give_adjustment(club.season, club.players[0], 1, **WHY)
    close_season(club.season, actor=None)
    with refused("season_closed"):
        give_adjustment(club.season, club.players[0], 2, **WHY)
    with refused("season_closed"):
        cancel_adjustment(given, **WHY)
