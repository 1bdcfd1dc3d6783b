"""A result that is stored is known again, however the file labels it."""

from collections import Counter
from datetime import date
from random import Random

import pytest
from django.core.management import call_command

from league.core.refusals import Refusal
from league.corrections.services.moving_nights import move_night
from league.deals.services import corrections
from league.models import Adjustment, Deal, Night, Player, Season
from league.schedule.services.nights import close_night
from league.spreadsheets import importing
from tests.factories import NightFactory, SeasonFactory, players_named, record, start_tables
from tests.league.spreadsheets.sheets import orders
from tests.league.spreadsheets.test_reading import read

WHY = {"actor": None, "reason": "Checked"}
DAY, NEXT, THIRD = "2026-01-15", "2026-01-22", "2026-01-29"


@pytest.fixture
def season(db):
    season = SeasonFactory(league__slug="c", name="2026")
    players_named(season.league, "ABCDEF")
    return season


def sheet(words, day=DAY, first=None):
    """A row for each word, numbered from `first` if that is given."""
    numbers = (f"{first + at}" if first is not None else "" for at in range(99))
    return "".join(f"{day},{next(numbers)},{','.join(word)}\n" for word in words.split())


def results_of(text, **choices):
    has_header = not text[0].isdigit()
    return read(text if has_header else "date,deal,1st,2nd,3rd\n" + text, **choices)


def plan(text, into="2026", repeats="", **choices):
    target = importing.Target("c", into, create=True, repeats=repeats)
    return importing.plan_import(results_of(text, **choices), target)


def save(text, into="2026", repeats="", progress=lambda *_: None, **choices):
    target = importing.Target("c", into, create=True, repeats=repeats)
    return importing.import_results(
        results_of(text, **choices), target, file_name="a.csv", actor=None, progress=progress
    )


def by_hand(season, *rounds, day=DAY):
    """Each round is a list of tables, and each table its deals as words."""
    night = NightFactory(season=season, date=day)
    named = {player.name: player for player in Player.objects.all()}
    for tables in rounds:
        deals = [[[named[name] for name in word] for word in table.split()] for table in tables]
        started = start_tables(night, *(table[0] for table in deals))
        for table, played in zip(started, deals, strict=True):
            for order in played:
                record(table, order)
    close_night(night, actor=None)


def correct(number, word):
    order = [Player.objects.get(name=name).pk for name in word]
    corrections.correct_deal(Deal.objects.get(number=number), order, **WHY)


def outcomes(text, **options):
    """The doubts, and how much is new with each answer."""
    asked, added, skipped = (plan(text, repeats=one, **options) for one in ("", "add", "skip"))
    assert asked.doubts == added.doubts == skipped.doubts
    new = [one.new_deals + len(one.totals) for one in (asked, added, skipped)]
    assert new[0] == new[1]
    return asked.doubts, new[1], new[2]


def written(deals, style, rng):
    """`deals` are (date, round, table, number, order)."""
    deals = rng.sample(deals, len(deals)) if style != "in order" else sorted(deals)
    if style == "as labelled":
        head, rows = "date,round,table,deal", [deal[:4] for deal in deals]
    elif style == "renumbered":
        start = rng.choice([0, 1, 2, 50])
        head, rows = "date,deal", [(deal[0], at) for at, deal in enumerate(deals, start)]
    elif style == "tables only":
        head, rows = "date,table", [(deal[0], 3 - deal[2]) for deal in deals]
    else:
        head, rows = "date", [deal[:1] for deal in deals]
    lines = (",".join(map(str, (*row, *deal[4]))) for row, deal in zip(rows, deals, strict=True))
    return "\n".join([f"{head},1st,2nd,3rd", *lines])


@pytest.mark.parametrize("seed", range(12))
def test_a_season_written_again_adds_only_its_further_deals(season, seed):
    rng, deals = Random(seed), []
    for day in (DAY, NEXT, THIRD)[: rng.randint(2, 3)]:
        rounds = []
        for round_ in range(1, rng.randint(2, 3)):
            seated = rng.sample("ABCDEF", 6) if rng.random() < 0.5 else "ABCDEF"
            rounds.append([])
            for table, players in enumerate([seated[:3], seated[3:]][: rng.randint(1, 2)], 1):
                words = ["".join(rng.sample(players, 3)) for _deal in range(rng.randint(1, 3))]
                deals += [(day, round_, table, at, word) for at, word in enumerate(words, 1)]
                rounds[-1].append(" ".join(words))
        if seed % 2:
            by_hand(season, *rounds, day=day)
    if not seed % 2:
        save(written(deals, "as labelled", rng))
    styles = ["as labelled", "renumbered", "tables only", "shuffled", "in order"]
    for step, style in enumerate(rng.sample(styles, len(styles))):
        for into in ("2026", "Other"):
            again = plan(written(deals, style, rng), into)
            assert (again.gains, again.doubts, again.differences) == (False, [], [])
            assert [(one.season, one.known_deals) for one in again.seasons] == [
                (season, len(deals))
            ]
        for at, (*label, _number, word) in enumerate(rng.choices(deals, k=rng.randint(1, 3))):
            order = rng.choice([word, word[::-1]])
            deals.append((*label, 10 + 3 * step + at, order))
        save(written(deals, style, rng), rng.choice(["2026", "Other"]))
        assert Counter(orders()) == Counter(deal[4] for deal in deals)
    assert (Season.objects.count(), Night.objects.count()) == (1, len({d[0] for d in deals}))


def test_new_deals_go_after_the_stored_ones_whose_numbers_they_bear(season):
    by_hand(season, ["ABC BCA"], ["CAB ABC"])
    assert save(sheet("ABC CBA BCA CAB ABC ABC")).new_deals == 2
    first_round = Deal.objects.filter(table__round__number=1)
    assert [deal.number for deal in first_round] == [1, 2, 3, 4]
    assert not plan(sheet("ABC CBA BCA CAB ABC ABC")).gains


def test_one_tables_sheet_is_known_among_several(season):
    by_hand(season, ["ABC BCA", "DEF FED"])
    assert outcomes(sheet("DEF FED EFD")) == ([], 1, 1)


@pytest.mark.parametrize(
    ("stored", "more", "first"),
    [("ABC", "ABC", 2), ("ABC BCA", "ABC", 3), ("ABC BCA CAB", "CAB ABC ACB", 3)],
)
def test_a_file_that_carries_on_may_repeat_an_order(season, stored, more, first):
    save(sheet(stored, first=1))
    save(sheet(more, first=first))
    assert orders() == [*stored.split()[: first - 1], *more.split()]


def test_mostly_equal_deals_under_unused_numbers_are_doubted(season):
    save(sheet("ABC BCA CAB", first=1))
    (doubt,), added, skipped = outcomes(sheet("ABC BCA ACB", first=11))
    assert ("15 Jan 2026: 2 deals" in doubt, added, skipped) == (True, 3, 1)


def test_a_slip_in_a_sheet_without_labels_is_doubted(season):
    by_hand(season, ["ABC BCA"], ["CAB ACB"])
    (doubt,), added, skipped = outcomes(sheet("ABC BCA CAB CBA DEF"))
    assert ("1 deal is not stored" in doubt, added, skipped) == (True, 2, 1)


def test_an_unnumbered_sheet_with_nothing_known_is_doubted(season):
    save(sheet("ABC"))
    assert outcomes(sheet("BCA CAB"))[1:] == (2, 1)


def test_corrected_and_void_deals_are_known_by_the_orders_that_they_had(season):
    save(sheet("ABC BAC CBA", first=1))
    correct(1, "BAC")
    correct(2, "CAB")
    corrections.void_deal(Deal.objects.get(number=3), **WHY)
    for words in ("ABC BAC CBA", "CBA BAC ABC"):
        for into in ("2026", "Other"):
            again = plan(sheet(words), into)
            assert (again.gains, len(again.differences), again.void_results) == (False, 2, 1)
    assert outcomes(sheet("CAB BAC")) == ([], 0, 0)


def test_a_table_under_its_name_and_its_number_is_refused(season):
    head = "date,table,1st,2nd,3rd\n"
    save(f"{head}{DAY},Bar,A,B,C")
    (obstacle,) = plan(f"{head}{DAY},Bar,A,B,C\n{DAY},1,A,B,C").obstacles
    assert "two names" in str(obstacle)


def test_nights_that_share_a_date_need_no_labels_until_a_deal_is_new(season):
    by_hand(season, ["ABC"])
    by_hand(season, ["BCA"])
    assert not save(sheet("BCA ABC")).gains
    assert "Several nights" in str(plan(sheet("BCA ABC CAB")).obstacles[0])


@pytest.mark.parametrize(
    "text",
    [
        sheet("ABC", "2024-03-01") + sheet("BCA", "2025-03-01"),
        "player,2024-03-01,2025-03-01\nA,3,1\nB,1,7",
        "season,player,total\n2024,A,3\n2024,B,1\n2025,A,1\n2025,B,7",
    ],
)
def test_renamed_seasons_still_hold_their_results(season, text):
    split = "" if text.startswith("season") else "year"
    save(text, split=split)
    Season.objects.filter(name="2024").update(name="The first", slug="the-first")
    for again in save(text, split=split), save(text, "Other"):
        assert not again.gains
        assert [one.season.name for one in again.seasons if one.season.name != "2025"] == [
            "The first"
        ]
    assert Season.objects.count() == 3


def test_a_further_total_joins_those_that_are_stored(season):
    save("player,total\nA,30\nB,12")
    save("player,total\nA,30\nB,12\nC,4", "Other")
    assert (Season.objects.count(), season.adjustments.count()) == (1, 3)
    assert outcomes("player,total\nA,30\nB,11\nC,5", into="Other") == ([], 3, 3)


def test_totals_for_a_night_with_deals_are_doubted_and_the_other_way_round(season):
    by_hand(season, ["ABC BCA"])
    totals = f"player,{DAY},{NEXT}\nA,4,2\nB,6,9"
    said = "15 Jan 2026: the file has 2 totals, and “2026” already has 2 deals on that date."
    assert outcomes(totals) == ([said], 4, 2)
    with pytest.raises(Refusal, match="already has 2 deals"):
        save(totals)
    save(totals, repeats="skip")
    assert outcomes(sheet("CAB", NEXT) + sheet("CAB", THIRD))[1:] == (2, 1)
    assert outcomes(sheet("DEF", NEXT)) == ([], 1, 1)


def test_a_seasons_total_and_its_nights_doubt_each_other(season):
    save(sheet("ABC") + sheet("CAB", NEXT))
    (doubt,), added, skipped = outcomes("player,total\nA,6\nB,2")
    assert "already has 2 deals (15 Jan 2026 to 22 Jan 2026)" in doubt
    assert (added, skipped) == (2, 0)
    save("player,total\nA,6\nB,2", "Old")
    past = sheet("BCA", "2020-01-15") + sheet("BAC", "2020-01-22")
    (doubt,), added, skipped = outcomes(past + sheet("ACB", "2060-01-15"), into="Old")
    assert ("the file has 2 deals" in doubt, added, skipped) == (True, 3, 1)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        (sheet("ABC BCA"), 2),
        (sheet("ABC") + sheet("CAB", "2026-01-08"), 1),
        (f"player,{DAY}\nA,9\nB,4\nC,3", 3),
        (f"player,2026-01-08,{DAY}\nA,1,2\nB,2,1", 2),
    ],
)
def test_a_mended_date_is_doubted_until_the_night_is_moved(season, text, size):
    save(text)
    (doubt,), added, skipped = outcomes(text.replace(DAY, NEXT))
    assert doubt.startswith("22 Jan 2026: ")
    assert ("on 15 Jan 2026" in doubt, added, skipped) == (True, size, 0)
    move_night(Night.objects.get(date=DAY), date.fromisoformat(NEXT), season, **WHY)
    assert outcomes(text.replace(DAY, NEXT)) == outcomes(text) == ([], 0, 0)


@pytest.mark.parametrize("text", [sheet("ABC"), f"player,{DAY}\nA,3\nB,2\nC,1"])
def test_a_week_that_happens_to_equal_another_is_not_doubted(season, text):
    save(text)
    assert save(text.replace(DAY, NEXT)).gains


@pytest.mark.parametrize(
    "mended",
    [
        "2026-01-08,A,B,C\n2026-01-15,B,C,A\n2026-01-29,C,B,A\n2026-01-22,A,C,B",
        "2026-01-08,A,B,C\n2026-01-15,B,C,A\n2026-01-22,C,B,A\n2026-01-22,A,C,B",
        "2026-01-08,A,B,C\n2026-01-22,B,C,A\n2026-01-22,C,B,A\n2026-01-22,A,C,B",
    ],
)
def test_a_date_that_was_mended_on_some_rows_is_doubted(season, mended):
    save("date,1,2,3\n2026-01-08,A,B,C\n2026-01-15,B,C,A\n2026-01-15,C,B,A\n2026-01-22,A,C,B")
    (doubt,), added, skipped = outcomes("date,1,2,3\n" + mended)
    assert ("of 15 Jan 2026" in doubt, bool(added), skipped) == (True, True, 0)


def test_each_table_of_a_night_may_send_its_own_sheet(season):
    for words in ("ABC BCA", "DEF EDF", "DEF EDF FED", "ABC BCA"):
        assert not save(sheet(words)).differences
    assert sorted(Deal.objects.values_list("table__number", "number")) == [
        *((1, number) for number in (1, 2)),
        *((2, number) for number in (1, 2, 3)),
    ]


def test_an_equal_night_is_not_doubted_while_the_file_has_both(season):
    save(sheet("ABC BCA"))
    assert outcomes(sheet("ABC BCA") + sheet("ABC BCA", NEXT)) == ([], 2, 2)


def meanwhile(write):
    def progress(stage, done, total):
        if stage == "Saving" and not Deal.objects.exists():
            write()

    return progress


def test_deals_recorded_in_another_season_during_an_import_are_known(season):
    save(sheet("ABC BCA"), "Other", progress=meanwhile(lambda: by_hand(season, ["ABC BCA"])))
    assert (orders(), Season.objects.count()) == (["ABC", "BCA"], 1)


def test_a_first_deal_recorded_during_an_import_of_totals_is_doubted(season):
    NightFactory(season=season, date=NEXT)
    with pytest.raises(Refusal, match="already has 1 deal"):
        save("player,total\nA,6", progress=meanwhile(lambda: by_hand(season, ["ABC"])))
    assert not Adjustment.objects.exists()


def test_a_workbooks_deals_and_totals_do_not_doubt_each_other(season, tmp_path):
    def copy():
        file = tmp_path / "season.xlsx"
        call_command("export_results", "--league=c", "--season=2026", f"--output={file}")
        call_command("import_results", file, "--league=copy", "--season=2026", "--create")

    save(f"player,{DAY}\nA,4\nB,6")
    save("player,total\nA,30\nB,12", repeats="add")
    copy()
    save(sheet("ABC BCA"), repeats="add")
    copy()
    copy()
    assert (Deal.objects.count(), Adjustment.objects.count()) == (4, 8)
