"""The stored tables: they equal a fresh computation, and are rebuilt no more than needed."""

from datetime import UTC, datetime
from fractions import Fraction
from random import Random

import pytest

from league.deals.services import adjustments, corrections
from league.live import changes
from league.models import Adjustment, Deal, Round, Season
from league.schedule.services import nights
from league.seasons.services import seasons
from league.standings import services as standings
from league.standings.selectors.lines import (
    lines_after,
    night_lines,
    rank_rounds,
    season_lines,
    stored_lines,
)
from league.standings.selectors.score_breakdown import score_breakdown
from tests.club_season import ClubSeason


@pytest.fixture
def club(db):
    return ClubSeason()


def scores(club, lines):
    names = {player.pk: letter for letter, player in club.players.items()}
    return " ".join(f"{names[line.player_id]}{line.score}" for line in lines)


def give(club, letter, points=1, **where):
    player = club.player(letter)
    return adjustments.give_adjustment(club.season, player, points, actor=None, reason="x", **where)


@pytest.mark.parametrize("rank_by", Season.RankBy.values)
def test_the_cache_and_each_breakdown_equal_a_fresh_computation(club, rank_by):
    rng = Random(rank_by)
    played = []
    for day in rng.sample(range(1, 29), 5):
        orders = ["".join(rng.sample("ABCDEFXY", rng.randint(3, 8))) for _ in range(3)]
        played.append(club.night(day, " ".join(orders), scheduled=3))
        give(club, rng.choice(orders[0]), Fraction(1, 3), night=rng.choice([None, *played]))
    corrections.void_deal(rng.choice(Deal.objects.all()), actor=None, reason="x")
    nights.update_night(played[0], actor=None, counts=False)
    settings = {"rank_by": rank_by, "point_scheme": "places", "best_nights": 2, "min_deals": 5}
    seasons.update_season(club.season, actor=None, **settings)
    club.refresh()

    lines = stored_lines(club.season)
    assert len(lines) == 6
    assert lines == season_lines(club.season)
    players = club.league.players.in_bulk()
    for line in lines:
        assert score_breakdown(club.season, players[line.player_id]).score == line.score
    stored = [lines_after(night) for night in club.season.nights.all()]
    assert club.season.past_tables.all().delete()[0] == 4
    assert [lines_after(night) for night in club.season.nights.all()] == stored


def test_a_friendly_ranks_itself_and_leaves_the_season_alone(club):
    club.night(1, "ABC")
    friendly = club.night(8, "CBA CXY", counts=False)
    give(club, "B", 9, night=friendly)
    assert scores(club, season_lines(club.season)) == "A4 B2 C0"
    assert scores(club, night_lines(friendly)) == "B11 C8 A0"
    assert lines_after(friendly) == []


def test_any_set_of_rounds_can_be_ranked(club):
    played = [club.night(day, order) for day, order in [(1, "ABC"), (8, "BAC"), (15, "BCA")]]
    rounds = Round.objects.filter(night__in=played[::2])
    assert scores(club, rank_rounds(club.season, rounds, Adjustment.objects.none())) == "B6 A4 C2"


def test_a_penalty_between_nights_survives_a_recompute_until_it_is_cancelled(club):
    first = club.night(1, "ABC")
    penalty = give(club, "A", -5)
    Adjustment.objects.update(created_at=datetime(2025, 1, 4, tzinfo=UTC))
    second = club.night(8, "ABC")
    assert scores(club, lines_after(first)) == "A4 B2 C0"
    assert scores(club, lines_after(second)) == "B4 A3 C0"
    assert scores(club, stored_lines(club.season)) == "B4 A3 C0"
    adjustments.cancel_adjustment(penalty, actor=None, reason="Forgiven")
    club.refresh()
    assert scores(club, stored_lines(club.season)) == "A8 B4 C0"


@pytest.fixture
def asked(monkeypatch):
    tasks = []
    monkeypatch.setattr(changes, "enqueue", lambda name, *args, **options: tasks.append(name))
    return lambda: tasks.count("league.tasks.recompute_standings")


def during_the_next_computation(monkeypatch, interruption):
    rank_history = standings.rank_history

    def interrupted(*args):
        monkeypatch.setattr(standings, "rank_history", rank_history)
        interruption()
        return rank_history(*args)

    monkeypatch.setattr(standings, "rank_history", interrupted)


def test_a_burst_asks_for_one_recompute_and_one_more_for_what_came_meanwhile(
    club, asked, monkeypatch
):
    for _ in range(20):
        give(club, "A")
    assert asked() == 1
    during_the_next_computation(monkeypatch, lambda: [give(club, "A") for _ in range(5)])
    club.refresh()
    assert (asked(), club.season.standings_are_behind) == (2, True)
    club.refresh()
    assert (asked(), scores(club, stored_lines(club.season))) == (2, "A25")


def test_an_older_result_never_overwrites_a_newer_one(club, monkeypatch):
    give(club, "A")
    during_the_next_computation(monkeypatch, lambda: (give(club, "A"), club.refresh()))
    club.refresh()
    assert scores(club, stored_lines(club.season)) == "A2"
    assert not club.season.standings_are_behind
