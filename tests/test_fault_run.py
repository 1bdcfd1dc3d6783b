"""The short fault run, and that its verdict finds each kind of damage."""

import subprocess
import sys

import pytest
from django.db.models import F

from benchmarks.faults.ledger import Entry, Ledger, MadeMove
from benchmarks.faults.verdict import find_problems
from games.models import Game, Move, Room
from league.deals.services import corrections
from league.models import AuditEntry, Deal, Season, Standing, Submission, Table
from league.standings.services import refresh_standings
from scripts.installation import ROOT
from tests import factories
from tests.games.playing import short_table


@pytest.mark.stack
@pytest.mark.parametrize(("site", "faults"), [("stack", 4), ("embedded", 2)])
def test_nothing_is_lost_when_each_process_is_killed(site, faults):
    command = [sys.executable, "-m", "benchmarks.faults", site, "--faults", str(faults)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"\n{faults}. " in run.stdout


@pytest.fixture
def ledger(db):
    sitting = short_table(deals_per_round=1)
    sitting.finish_deal()
    season = sitting.room.season
    players = factories.players_named(season.league, "XYZ")
    (table,) = factories.start_tables(factories.NightFactory(season=season), players)
    factories.submit(table, players, key="first")
    refresh_standings(season.pk)
    moves = Move.objects.values_list("game", "sequence", "seat", "notation")
    return Ledger(
        entries=[Entry(table.pk, 1, tuple(player.pk for player in players), "first")],
        moves=[MadeMove(*move) for move in moves],
    )


def reverse(source):
    deal = Deal.objects.get(source=source)
    corrections.correct_deal(deal, deal.order()[::-1], actor=None, reason="Damage")


def record_again():
    table = Table.objects.get(is_online=False)
    factories.record(table, [result.player for result in table.deals.get().results.all()])


DAMAGE = {
    "Lost deal": lambda: reverse("hand"),
    "Extra deal": record_again,
    "Lost entry": lambda: Submission.objects.all().delete(),
    "Lost audit entry": lambda: AuditEntry.objects.update(action="other"),
    "Lost move": lambda: Move.objects.last().delete(),
    "Extra move": lambda: Game.objects.get().moves.create(sequence=99, seat=0, by="person"),
    "does not replay": lambda: Move.objects.filter(sequence=0).update(notation="play 2S"),
    "Lost result of a game": lambda: reverse("online"),
    "Unfinished table": lambda: Room.objects.update(status=Room.Status.PLAYING),
    "Wrong standings": lambda: Standing.objects.update(deals=F("deals") + 1),
    "differ from a fresh": lambda: Season.objects.update(standings_version=0),
}


@pytest.mark.parametrize("problem", DAMAGE)
def test_the_verdict_finds(ledger, problem):
    assert find_problems(ledger) == []
    DAMAGE[problem]()
    assert problem in "\n".join(find_problems(ledger))
