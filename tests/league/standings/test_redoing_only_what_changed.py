"""A recompute keeps what it can of earlier work, and still equals a fresh computation."""

import re
from contextlib import suppress
from datetime import date
from functools import cache
from random import Random

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from league.calc.standings import rank_history
from league.core.refusals import Refusal
from league.corrections.services import merging, moving_nights, swaps
from league.deals.services import adjustments, corrections, inserting, recording
from league.models import Deal, Player, Season, Table
from league.players.services import renaming
from league.schedule.services import nights
from league.seasons.services import seasons
from league.spreadsheets import importing
from league.spreadsheets.importing.undo import undo_import
from league.standings import services
from league.standings.selectors import lines, orders, results
from league.standings.selectors.rows import season_rows
from tests import factories
from tests.club_season import ClubSeason
from tests.league.spreadsheets.test_reading import read

# Nothing that is read inside a transaction is remembered.
pytestmark = pytest.mark.django_db(transaction=True)
WHY = {"actor": None, "reason": "A mistake"}
KEPT = 3


class Evening(ClubSeason):
    """Four past nights, and one under way at two tables."""

    def __init__(self, rng):
        super().__init__()
        self.rng = rng
        for day in (1, 8, 15, 22):
            deals = ["".join(rng.sample("ABCDEFGHX", 4)) for _ in range(3)]
            self.night(day, " ".join(deals), scheduled=3)
        self.tonight = factories.NightFactory(season=self.season, date=date(2025, 1, 29))
        seated = [self.player(letter) for letter in "ABCDEFGH"]
        self.tables = factories.start_tables(self.tonight, seated[:4], seated[4:])

    def people(self, count):
        return self.rng.sample(list(Player.objects.people().values_list("pk", flat=True)), count)

    def any(self, rows):
        if not rows:
            raise Refusal("nothing", "")
        return self.rng.choice(rows)

    def somebody(self):
        return self.any(Player.objects.people())

    def record(self):
        recording.record_deal(self.any(self.tables), self.people(4), None, actor=None)

    def walk_in(self):
        newcomer = factories.PlayerFactory(league=self.league)
        recording.record_deal(self.tables[0], [newcomer.pk, *self.people(3)], None, actor=None)

    def correct(self):
        corrections.correct_deal(self.any(Deal.objects.not_void()), self.people(4), **WHY)

    def void(self):
        corrections.void_deal(self.any(Deal.objects.not_void()), **WHY)

    def restore(self):
        corrections.restore_deal(self.any(Deal.objects.filter(is_void=True)), **WHY)

    def insert(self):
        inserting.insert_missed_deal(self.any(Table.objects.all()), self.people(3), 1, **WHY)

    def swap(self):
        deal = self.any(Deal.objects.not_void())
        swaps.swap_players(deal, deal, *deal.order()[:2], **WHY)

    def adjust(self):
        night = self.any([None, *self.season.nights.all()])
        adjustments.give_adjustment(self.season, self.somebody(), 3, night=night, **WHY)

    def merge(self):
        twin = factories.PlayerFactory(league=self.league)
        deal, kept = self.any(Deal.objects.not_void()), factories.PlayerFactory(league=self.league)
        corrections.correct_deal(deal, [twin.pk, *deal.order()[1:]], **WHY)
        self.refresh()
        merging.merge_players(twin, kept, **WHY)

    def rename(self):
        renaming.rename_player(self.somebody(), f"{self.any('AMZ')}{self.rng.random()}", **WHY)

    def unrank(self):
        seasons.set_ranked(self.season, self.somebody(), self.rng.random() < 0.5, actor=None)

    def rescore(self):
        seasons.update_season(self.season, actor=None, rank_by=self.any(Season.RankBy.values))

    def move(self):
        night, day = self.any(self.season.nights.all()), date(2025, 1, self.rng.randint(1, 31))
        moving_nights.move_night(night, day, self.season, **WHY)

    def befriend(self):
        night = self.any(self.season.nights.all())
        nights.update_night(night, actor=None, counts=not night.counts)

    def bring_in(self):
        sheet = read(f"date,deal,1st,2nd,3rd\n2025-01-{self.rng.randint(10, 20)},9,A,B,Newcomer")
        target = importing.Target(self.league.slug, self.season.name)
        importing.import_results(sheet, target, file_name="night.csv", actor=None)

    def take_out(self):
        undo_import(self.any(self.league.imports.all()), actor=None)

    def roll_back(self):
        with transaction.atomic():
            self.record()
            self.refresh()
            lines.night_lines(self.tonight)
            transaction.set_rollback(True)
        self.record()


CHANGES = [
    *[Evening.record] * 5,
    *(Evening.walk_in, Evening.correct, Evening.void, Evening.restore, Evening.insert),
    *(Evening.swap, Evening.adjust, Evening.merge, Evening.rename, Evening.unrank),
    *(Evening.rescore, Evening.move, Evening.befriend, Evening.bring_in, Evening.take_out),
    Evening.roll_back,
]


def a_process():
    """What one process remembers, and the next does not."""
    memories = [(services, "_work_on"), (orders, "_season_slot"), (lines, "_last_ranked")]
    return [(module, name, cache(getattr(module, name).__wrapped__)) for module, name in memories]


def assert_all_is_as_if_afresh(season):
    counted = results.counted_rounds(season), results.counted_adjustments(season)
    fresh = rank_history(results.load_results(season, *counted), season.scoring, KEPT)
    assert lines.stored_lines(season) == lines.season_lines(season) == fresh.table
    assert [(past.night_id, past.lines) for past in season.past_tables.all()] == [
        (night, list(map(lines.as_stored, table))) for night, table in fresh.after.items()
    ]
    scores = [{one.player_id: one.score for one in table} for table in fresh.after.values()]
    for position, row in enumerate(season.standings.all(), 1):
        race = [after.get(row.player_id) for after in scores]
        assert (row.position, row.race) == (position, [x and round(float(x), 2) for x in race])
    names = dict(Player.objects.values_list("pk", "name"))
    assert [row.player.name for row in season_rows(season)] == [
        names[line.player_id] for line in fresh.table
    ]
    for night in season.nights.all():
        own = night.rounds.all(), night.adjustments.all(), lines._night_scoring(night)
        assert lines.night_lines(night) == lines.rank_rounds(season, *own)


@pytest.mark.parametrize("seed", range(4))
def test_after_any_writes_either_of_two_processes_stores_the_fresh_result(seed, monkeypatch):
    monkeypatch.setattr(services, "PAST_TABLES_KEPT", KEPT)
    rng, processes = Random(seed), [a_process(), a_process()]
    club = Evening(rng)
    for change in rng.sample(CHANGES * 2, len(CHANGES) * 2):
        with suppress(Refusal):
            change(club)
        if rng.random() < 0.8:
            for memory in processes[rng.random() < 0.3]:
                monkeypatch.setattr(*memory)
            club.refresh()
            assert_all_is_as_if_afresh(club.season)


def test_one_deal_reads_and_writes_only_its_own(monkeypatch):
    club = Evening(Random(1))
    for _ in range(2):
        club.record()
        club.refresh()
    deal = recording.record_deal(club.tables[0], club.people(3), None, actor=None)
    before = set(club.season.standings.values_list("pk", *lines.LINE_FIELDS, "position"))
    deals_read, deals = [], orders._deals
    monkeypatch.setattr(
        orders, "_deals", lambda rows: (deals_read.append(one[1]) or one for one in deals(rows))
    )

    with CaptureQueriesContext(connection) as queries:
        club.refresh()

    after = set(club.season.standings.values_list("pk", *lines.LINE_FIELDS, "position"))
    writes = re.findall(r'(?:\d+ times: )?(?:INSERT INTO|UPDATE|DELETE FROM) "?\w+', sql(queries))
    assert deals_read == [deal.pk]
    assert 3 <= len(after - before) < len(after)
    assert writes == [
        f"{len(after - before)} times: INSERT INTO league_standing",
        'UPDATE "league_pasttable',
        'UPDATE "league_season',
    ]


def test_a_correction_leaves_the_tables_before_its_night_alone():
    club = Evening(Random(1))
    deal = Deal.objects.filter(table__round__night__date__day=15)[0]
    corrections.correct_deal(deal, deal.order()[::-1], **WHY)
    with CaptureQueriesContext(connection) as queries:
        club.refresh()
    assert re.findall(r'(\w+) "league_pasttable" (?:SET|\()', sql(queries)) == ["UPDATE"] * 2


def sql(queries):
    return "\n".join(query["sql"] for query in queries).replace("DO UPDATE", "")
