"""Swapping and reverting, and what holds for every correction in random leagues."""

import datetime
from random import Random

import pytest

from league.corrections.services import previews
from league.corrections.services.merging import merge_players
from league.corrections.services.moving_nights import move_night
from league.corrections.services.reverts import revert
from league.corrections.services.swaps import swap_players
from league.deals.services import adjustments, corrections
from league.deals.services.deal_rows import snapshot
from league.models import Attendance, AuditEntry, Deal, Season
from league.players.services.renaming import rename_player
from league.schedule.services.nights import close_night
from league.seasons.services.seasons import close_season
from league.standings.selectors.lines import season_lines, stored_lines
from league.standings.services import refresh_standings
from tests import factories
from tests.played_night import played_night, scores
from tests.refusals import refused

pytestmark = pytest.mark.django_db
WHY = {"actor": None, "reason": "A mistake"}


def latest():
    return AuditEntry.objects.first()


def test_one_action_swaps_two_who_were_mistaken_for_each_other_over_five_deals():
    night = factories.NightFactory()
    players = factories.players_named(night.season.league, "KABLCD")
    here, there = factories.start_tables(night, players[:3], players[3:])
    ours = [factories.record(here, players[:3]) for _ in range(7)]
    theirs = [factories.record(there, players[:2:-1]) for _ in range(7)]
    k, l = players[0].pk, players[3].pk  # noqa: E741
    entry = swap_players(ours[1], ours[5], k, l, **WHY)
    assert [deal.order()[0] for deal in ours] == [k, l, l, l, l, l, k]
    assert [deal.order()[-1] for deal in theirs] == [l, k, k, k, k, k, l]
    assert snapshot(ours[1])["ranking"][0] == l
    revert(entry, **WHY)
    swap_players(ours[0], ours[6], k, l, only_this_table=True, **WHY)
    assert {deal.order()[0] for deal in ours} == {deal.order()[-1] for deal in theirs} == {l}


def test_a_swap_needs_two_players_and_a_deal_that_one_of_them_played():
    club = played_night(["Ann", "Bob", "Cy", "Di", "Eve", "Flo"])
    ann, *_, eve, flo = club.ids
    with refused("player_twice"):
        swap_players(club.first, club.deal, ann, ann, **WHY)
    with refused("no_change"):
        swap_players(club.first, club.deal, eve, flo, **WHY)
    with refused("unknown_player"):
        swap_players(club.first, club.deal, ann, factories.PlayerFactory().pk, **WHY)


def test_a_correction_stays_once_a_later_one_touched_its_rows():
    club = played_night()
    swap = swap_players(club.first, club.deal, *club.ids[:2], **WHY)
    corrections.void_deal(club.first, **WHY)
    void = latest()
    corrections.correct_deal(club.deal, club.ids, **WHY)
    with refused("superseded"):
        revert(swap, **WHY)
    assert revert(void, **WHY).reverts == void
    with refused("not_revertible"):
        revert(AuditEntry.objects.filter(action="deal.record").first(), **WHY)


def test_a_revert_obeys_the_rules_of_any_correction():
    club = played_night()
    corrections.void_deal(club.deal, **WHY)
    void = latest()
    corrections.add_missed_deal(club.table, club.ids, **WHY)
    added, before = latest(), scores(club.season)
    with refused("number_taken"):
        revert(void, **WHY)
    close_season(club.season, actor=None)
    with refused("season_closed"):
        revert(added, **WHY)
    assert scores(club.season) == before


def test_a_former_name_is_nobody_elses_until_the_renaming_is_reverted():
    club = played_night()
    ann, bob = club.players[:2]
    rename_player(ann, "Anna", **WHY)
    renamed = latest()
    for taken in ["ANN", "anna"]:
        with refused("name_taken"):
            rename_player(bob, taken, **WHY)
    revert(renamed, **WHY)
    rename_player(bob, "Anna", **WHY)
    assert scores(club.season) == {"Ann": 8, "Anna": 6, "Cy": 2, "Di": 0}


class RandomLeague:
    """Two seasons under any scoring. A and Z never meet, so they can be merged."""

    def __init__(self, rng):
        self.rng, self.league = rng, factories.LeagueFactory()
        self.players = factories.players_named(self.league, "ABCDEZ")
        self.seasons = [
            factories.SeasonFactory(
                league=self.league,
                rank_by=rng.choice(Season.RankBy.values),
                point_scheme=rng.choice(Season.Points.values),
            )
            for _ in range(2)
        ]
        self.deals = []
        for day, pool in enumerate([self.players[:5], self.players[1:]], 1):
            night = factories.NightFactory(season=self.seasons[0], date=datetime.date(2026, 1, day))
            seated = rng.sample(pool, rng.randint(4, 5))
            (table,) = factories.start_tables(night, seated)
            for _ in range(2):
                self.deals.append(factories.record(table, rng.sample(seated, len(seated))))
            close_night(night, actor=None)
        self.given = adjustments.give_adjustment(
            self.seasons[0], self.players[-1], 3, night=night, **WHY
        )
        self.void = corrections.void_deal(self.deals.pop(), **WHY)

    def correction(self, kind):
        rng, deal, ids = self.rng, self.rng.choice(self.deals), [p.pk for p in self.players]
        order, player = rng.sample(ids, rng.choice([3, 6])), rng.choice(self.players)
        pair, night = rng.sample(ids, 2), deal.table.night
        return {
            "correct": lambda: corrections.correct_deal(deal, order, **WHY),
            "void": lambda: corrections.void_deal(deal, **WHY),
            "restore": lambda: corrections.restore_deal(self.void, **WHY),
            "add": lambda: corrections.add_missed_deal(deal.table, order, **WHY),
            "swap": lambda: swap_players(self.deals[0], self.deals[-1], *pair, **WHY),
            "move": lambda: move_night(night, night.date, self.seasons[1], **WHY),
            "give": lambda: adjustments.give_adjustment(self.seasons[0], player, -7, **WHY),
            "cancel": lambda: adjustments.cancel_adjustment(self.given, **WHY),
            "rename": lambda: rename_player(player, "Mo", **WHY),
            "merge": lambda: merge_players(self.players[-1], self.players[0], **WHY),
        }[kind]

    def tables(self):
        """Computed afresh, which the refreshed cache must equal."""
        tables = {}
        for season in self.league.seasons.all():
            refresh_standings(season.pk)
            tables[season] = season_lines(season)
            assert stored_lines(season) == tables[season]
        return tables

    def state(self):
        deals = [snapshot(deal) for deal in Deal.objects.not_void()]
        came = set(Attendance.objects.values_list("night", "player"))
        return self.tables(), deals, came, list(self.league.players.values())


def moves(before, after):
    """What a preview should say, from the tables before and after."""
    old, new = (
        {
            (season, line.player_id): (line.score, line.rank)
            for season, lines in tables.items()
            for line in lines
        }
        for tables in (before, after)
    )
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


@pytest.mark.parametrize(
    "kind",
    ["correct", "void", "restore", "add", "swap", "move", "give", "cancel", "rename", "merge"],
)
def test_a_preview_is_what_then_happens_and_a_revert_restores_everything(kind):
    world = RandomLeague(Random(kind))
    ids = {player.name: player.pk for player in world.players}
    change, before = world.correction(kind), world.state()
    preview = previews.preview(world.league, change)
    assert world.state() == before
    previews.confirm(world.league, change, preview.ticket)
    after = world.state()
    assert after != before
    assert moves(before[0], after[0]) == {
        (table.season, ids[shift.name]): (shift.before, shift.after)
        for table in preview.tables
        for shift in table.shifts
    }
    reverting = revert(latest(), **WHY)
    assert world.state() == before
    if kind != "rename":
        revert(reverting, **WHY)
        assert world.state() == after
