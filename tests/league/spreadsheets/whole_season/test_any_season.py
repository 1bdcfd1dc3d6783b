"""Random seasons and tournaments come back from their workbooks with the same standings."""

import os
from contextlib import suppress
from datetime import timedelta
from fractions import Fraction
from random import Random

import pytest
from django.utils import timezone

from engine.roles import Role
from league.calc.scoring import TIE_BREAKS
from league.core.refusals import Refusal
from league.deals.services.adjustments import cancel_adjustment, give_adjustment
from league.deals.services.corrections import void_deal
from league.models import Deal, League, Season
from league.schedule.services.nights import update_night
from league.seasons.services.seasons import close_season, set_ranked, update_season
from league.seating.services import attendance
from league.seating.services.sit_outs import settle_season
from league.spreadsheets.importing import undo_import
from league.tournaments.services.ending import end_tournament
from tests import factories
from tests.club_season import ClubSeason
from tests.cup import Cup
from tests.league.spreadsheets.whole_season.workbooks import (
    HISTORY,
    bracket,
    bring_in,
    exported,
    row_counts,
    sheets,
    table,
)

SEEDS = range(int(os.environ.get("WORKBOOK_SEEDS", "6")))
REASONS = ["Late", "Late", "=1+1", "Brought\nthe  cards", "-", "007", "Bell\x07\uffff"]


def any_points(rng):
    return Fraction(rng.choice([-7, -1, 1, 5, 22]), rng.choice([1, 2, 3, 7, 100]))


def any_settings(rng):
    return {
        "switches": {"jokers": rng.randrange(4), "social": rng.random() < 0.5},
        "title_set": rng.choice(Season.Titles.values),
        "own_titles": ["Boss", "=2", "3", "Zoë", "Last"],
        "point_scheme": rng.choice(Season.Points.values),
        "role_points": {role: any_points(rng) for role in Role},
        "rank_by": rng.choice(Season.RankBy.values),
        "best_nights": rng.randint(1, 3),
        "min_deals": rng.randrange(4),
        "tie_breaks": rng.sample(TIE_BREAKS, rng.randrange(4)),
        "bot_deals": rng.choice(Season.BotDeals.values),
        "text_off": rng.random() < 0.5,
        "hints_off": rng.random() < 0.5,
    }


def adjust(rng, season, players):
    night = rng.choice([None, *season.nights.all()])
    round_ = rng.choice([None, *night.rounds.all()]) if night else None
    given = give_adjustment(
        season,
        rng.choice(players),
        any_points(rng),
        actor=None,
        reason=rng.choice(REASONS),
        night=night,
        round_=round_,
        kind=rng.choice(["manual", "manual", "imported"]),
    )
    if rng.random() < 0.2:
        cancel_adjustment(given, actor=None, reason="Private")


def any_season(rng):
    club = ClubSeason()
    season = update_season(club.season, actor=None, **any_settings(rng))
    for _night in range(rng.randrange(6)):
        letters = rng.sample("ABCDEFGHXY", 9)
        tables = [
            " ".join("".join(rng.sample(own, len(own))) for _deal in range(rng.randrange(4)))
            for own in (letters[:5], letters[5:8])
        ]
        details = {"counts": rng.random() < 0.8, "name": rng.choice(["", "", "Pub", "Late"])}
        night = club.night(rng.randint(1, 3), *tables, scheduled=rng.choice([None, 4]), **details)
        if letters[8] not in "XY":
            night.rounds.get().sit_outs.create(player=club.player(letters[8]))
    if (deal := Deal.objects.first()) and rng.random() < 0.3:
        void_deal(deal, actor=None, reason="Misdeal")
    season.refresh_from_db()
    settle_season(season, None)
    people = [club.player(letter) for letter in "ABCDEQ"]
    for _adjustment in range(rng.randrange(7)):
        adjust(rng, season, people)
    for player in rng.sample(people, rng.randrange(3)):
        set_ranked(season, player, False, actor=None)
    if rng.random() < 0.3:
        close_season(season, actor=None)
    return season


def any_cup(rng):
    if rng.random() < 0.3:
        league = factories.LeagueFactory()
        source = factories.SeasonFactory(league=league)
        players = factories.players_named(league, [f"P{number:02}" for number in range(1, 11)])
        for player in players:
            give_adjustment(source, player, any_points(rng), actor=None, reason="Form")
        cup, rounds = Cup(league=league, seeded_from=source), 0
        attendance.check_in(cup.night, players, actor=None)
    else:
        cup, rounds = Cup(rng.randint(8, 11)), rng.randint(1, 2)
    options = {"carries_points": rng.random() < 0.5, "knockout_deals": rng.randint(1, 2)}
    cup.choose(rounds, rng.choice([4, 8]), **options)
    update_night(cup.night, actor=None, minutes_per_round=30)
    # It is left wherever the organizer is refused, as well as where the dice say.
    with suppress(Refusal):
        for _round in range(rng.randint(1, 6)):
            play_round(rng, cup)
    if rng.random() < 0.5:
        cup.night.rounds.update(timer_started_at=timezone.now() - timedelta(hours=1))
    if rng.random() < 0.5:
        named = None if cup.now.is_played_out else rng.choice([None, *cup.now.contenders[:2]])
        end_tournament(cup.season, actor=None, champion=named)
    return cup.season


def play_round(rng, cup):
    seating = cup.draw()
    cup.start()
    cup.record(*(rng.sample(own, len(own)) for own in seating if rng.random() < 0.85))
    if rng.random() < 0.6:
        adjust(rng, cup.season, list(cup.players.values()))
    if rng.random() < 0.2:
        cup.withdraw(rng.choice(seating[0]))
    if rng.random() < 0.2:
        set_ranked(cup.season, cup.players[rng.choice(seating[0])], False, actor=None)
    while ties := cup.ties():
        cup.rule(*rng.sample(*ties[0]))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("invent", [any_season, any_cup])
def test_a_workbook_is_the_whole_season(db, invent, seed):
    season = invent(Random(seed))
    data, empty = exported(season), factories.LeagueFactory(slug="copy")
    before = row_counts(*HISTORY)

    copy, shown = bring_in(data, season="Another name" if seed % 2 else "")
    assert copy.name == ("Another name" if seed % 2 else season.name)
    assert table(copy) == table(season)
    assert bracket(copy) == bracket(season)
    foreseen = [(row["rank"], row["player"]) for row in shown["seasons"][0]["standings"]]
    assert foreseen == [row[:2] for row in table(season)]
    differing = set(sheets(exported(copy))["Season"]) ^ set(sheets(data)["Season"])
    assert {name for name, _value in differing} <= {"name", "seeded_from"}

    imported = row_counts()
    for again in (copy, season):
        _same, shown = bring_in(data, again.league.slug, again.name)
        assert (shown["gains"], shown["warnings"], row_counts()) == (False, [], imported)

    undo_import(League.objects.get(pk=empty.pk).imports.get(), actor=None)
    assert row_counts(*HISTORY) == before
