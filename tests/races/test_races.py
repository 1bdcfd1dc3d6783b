"""Each race is run with its protection, and then without, to show that the test can tell."""

from functools import partial

import pytest
from django.db import IntegrityError, OperationalError, connection

from games.models import Move
from games.services import autoplay, locks, play
from league.corrections.services import previews
from league.deals.services import corrections
from league.models import Deal, ImportBatch, Player
from league.schedule.services import nights
from league.spreadsheets import importing
from league.standings.selectors.lines import season_lines, stored_lines
from league.standings.services import refresh_standings
from tests import factories
from tests.games.playing import short_table
from tests.league.spreadsheets.sheets import orders
from tests.league.spreadsheets.test_reading import read
from tests.played_night import played_night
from tests.races.racing import TAKING_THE_LOCK, race, rewrite

pytestmark = pytest.mark.django_db(transaction=True)

# A move is checked with no lock held. It takes one by raising its room's version.
BEFORE_A_MOVES_LOCK = r'BEGIN|UPDATE "games_room"'
SAVING_A_MOVE = 'INSERT INTO "games_move"'


def open_table():
    night = factories.NightFactory()
    players = factories.players_named(night.season.league, "ABC")
    return factories.start_tables(night, players)[0], players


def two_phones(agree=False, **how):
    table, players = open_table()
    one = partial(factories.submit, table, players, 1)
    other = partial(factories.submit, table, players if agree else players[::-1], 1)
    outcomes = [entry.outcome for entry in race(one, other, **how)]
    assert outcomes == ["recorded", "agreed" if agree else "differs"]
    assert (orders(), table.submissions.count()) == (["ABC"], 2)


def race_moves(first, second, at):
    """What each was answered, and the moves that are stored."""
    sitting = short_table()
    room, game = sitting.room, sitting.game
    move = partial(play.make_move, room, sitting.visitors["A"], game_id=game.pk, sequence=0)
    outcomes = race(partial(move, move=first), partial(move, move=second), at=at)
    assert sitting.game.sequence == 1
    return outcomes, [move.notation for move in Move.objects.all()]


def two_moves():
    assert race_moves("play 3C", "play JK", SAVING_A_MOVE) == ((None, "stale_move"), ["play 3C"])


def reverse(club, deal):
    corrections.correct_deal(deal, club.ids[3::-1], actor=None, reason="Written upside down")


def assert_standings_catch_up(season):
    """As the sweep does: it computes only what is marked as behind."""
    refresh_standings(season.pk)
    season.refresh_from_db()
    assert stored_lines(season) == season_lines(season), "stale standings"


def recompute_during_a_correction(**how):
    club = played_night()

    def correct_another_and_recompute():
        reverse(club, club.first)
        refresh_standings(club.season.pk)

    race(partial(reverse, club, club.deal), correct_another_and_recompute, **how)
    assert_standings_catch_up(club.season)


def correction_during_a_recompute():
    club = played_night()
    recompute = partial(refresh_standings, club.season.pk)
    race(recompute, partial(reverse, club, club.deal), at=TAKING_THE_LOCK)
    assert_standings_catch_up(club.season)


def result_while_closing(**how):
    table, players = open_table()
    close = partial(nights.close_night, table.night, actor=None)
    _, entry = race(close, partial(factories.submit, table, players), **how)
    assert (entry.outcome, orders()) == ("closed", []), "recorded in a closed night"
    assert list(table.submissions.waiting()) == [entry]


def closing_during_a_result(**how):
    table, players = open_table()

    def close_and_count():
        nights.close_night(table.night, actor=None)
        return Deal.objects.count()

    _, at_closing = race(partial(factories.submit, table, players), close_and_count, **how)
    assert at_closing == Deal.objects.count() == 1, "recorded in a closed night"


def two_imports(league_exists=True, at='INSERT INTO "league_importbatch"', **how):
    if league_exists:
        season = factories.SeasonFactory(league__slug="club", name="2026")
        factories.players_named(season.league, "ABC")

    def bring_in():
        results = read("date,deal,1st,2nd,3rd\n2026-01-15,1,A,B,C\n,2,C,B,A")
        target = importing.Target("club", "2026", create=True)
        importing.import_results(results, target, file_name="night.csv", actor=None)

    assert race(bring_in, bring_in, at=at, **how) == (None, None)
    assert orders() == ["ABC", "CBA"], "imported twice"
    assert (ImportBatch.objects.count(), Player.objects.count()) == (1, 3)


WITHOUT_THE_LOCK_ON_POSTGRESQL = {
    two_phones: "one_deal_per_number",
    recompute_during_a_correction: "stale standings",
    result_while_closing: "recorded in a closed night",
    closing_during_a_result: "recorded in a closed night",
    two_imports: "imported twice",
}


@pytest.mark.parametrize("run", [*WITHOUT_THE_LOCK_ON_POSTGRESQL, two_moves])
def test_the_second_waits_for_the_lock_and_reads_again(run):
    run()


@pytest.mark.parametrize(("run", "harm"), WITHOUT_THE_LOCK_ON_POSTGRESQL.items())
def test_it_fails_without_the_lock(run, harm):
    # SQLite keeps the data right by itself, and does it by failing one of the two.
    harm = "database is locked" if connection.vendor == "sqlite" else harm
    with pytest.raises((AssertionError, IntegrityError, OperationalError), match=harm):
        run(locks=False)


def test_two_phones_that_agree_both_succeed():
    two_phones(agree=True)


def test_a_move_that_is_overtaken_after_its_check_is_refused():
    outcomes, stored = race_moves("play 3C", "play JK", BEFORE_A_MOVES_LOCK)
    assert (outcomes, stored) == (("stale_move", None), ["play JK"])


@pytest.mark.parametrize("at", [BEFORE_A_MOVES_LOCK, SAVING_A_MOVE])
def test_a_double_tap_plays_once(at):
    assert race_moves("play 3C", "play 3C", at) == ((None, None), ["play 3C"])


def test_a_bots_task_that_runs_twice_at_once_moves_once():
    sitting = short_table("A", bots=2)
    sitting.deal_again("3C", "5C", "4D 4H")
    sitting.move("A", "play 3C")
    step = partial(autoplay.take_step, sitting.room_id, sitting.room.version)
    race(step, step)
    assert [move.notation for move in Move.objects.all()] == ["play 3C", "play 5C"]
    assert Deal.objects.count() == 1


def test_of_two_admins_who_confirm_at_once_only_one_saves():
    club = played_night()

    def previewed(order):
        change = partial(corrections.correct_deal, club.deal, order, actor=None, reason="Mix-up")
        ticket = previews.preview(club.league, change).ticket
        return partial(previews.confirm, club.league, change, ticket)

    with pytest.raises(previews.OutOfDate):
        race(previewed(club.ids), previewed(club.ids[::-1]))
    assert club.deal.order() == club.ids


def test_two_moves_fail_without_the_second_look(monkeypatch):
    rewrite(monkeypatch, locks.room_moved_unless_changed, ", version=room.version)", ")")
    with pytest.raises(IntegrityError, match="sequence"):
        two_moves()


def test_a_recompute_that_missed_a_correction_stays_behind():
    correction_during_a_recompute()


def test_a_recompute_fails_without_the_version_that_it_read(monkeypatch):
    rewrite(
        monkeypatch, refresh_standings, "_version = version", "_version = season.results_version"
    )
    with pytest.raises(AssertionError, match="stale standings"):
        correction_during_a_recompute()


def test_two_imports_fail_without_planning_again(monkeypatch):
    rewrite(monkeypatch, importing.import_results, "== expected", "")
    with pytest.raises(AssertionError, match="imported twice"):
        two_imports()


def test_two_imports_that_both_create_the_league_make_one():
    two_imports(league_exists=False)
