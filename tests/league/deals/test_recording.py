import pytest

from league.core.refusals import Refusal
from league.deals.services import recording
from league.deals.services.kept_entries import decide_submission
from league.models import Submission
from league.schedule.services import nights
from league.seating.selectors.tables import next_deal
from league.seating.services import seats
from tests.factories import NightFactory, PlayerFactory, players_named, record, start_tables, submit


@pytest.fixture
def night(db):
    return NightFactory()


@pytest.fixture
def players(night):
    return players_named(night.season.league, "ABCD")


@pytest.fixture
def table(night, players):
    return start_tables(night, players)[0]


def numbers(table):
    return list(table.deals.not_void().values_list("number", flat=True))


def test_a_deal_stores_roles_and_where_each_player_started(table, players):
    a, b, c, d = players
    first, second = record(table, [a, b, c, d]), record(table, [d, a, c, b])
    assert [result.starting_place for result in first.results.all()] == [None] * 4
    assert list(second.results.values_list("player__name", "role", "starting_place")) == [
        ("D", "president", 4),
        ("A", "vice_president", 1),
        ("C", "vice_asshole", 3),
        ("B", "asshole", 2),
    ]


def test_a_retry_and_a_second_phone_make_one_deal(table, players):
    first = submit(table, players, number=1, key="phone-1")
    assert submit(table, players, number=1, key="phone-1") == first
    assert submit(table, players, number=1, key="phone-2").outcome == "agreed"
    assert numbers(table) == [1]
    assert submit(table, players, number=2).outcome == "recorded"


def test_a_retry_after_an_undo_revives_nothing(table, players):
    entry = submit(table, players, number=1, key="phone-1")
    recording.undo_deal(entry.deal, actor=None)
    assert submit(table, players, number=1, key="phone-1").outcome == "recorded"
    assert numbers(table) == []


def test_a_double_tap_undoes_one_deal(table, players):
    first, second = record(table, players), record(table, players)
    with pytest.raises(Refusal, match="Another deal"):
        recording.undo_deal(first, actor=None)
    recording.undo_deal(second, actor=None)
    recording.undo_deal(second, actor=None)
    assert numbers(table) == [1]


def test_an_entry_that_differs_waits_for_the_organizer(table, players):
    deal = record(table, players)
    entry = submit(table, players[::-1], number=1)
    assert list(Submission.objects.waiting()) == [entry]
    assert deal.order() == [player.pk for player in players]

    decide_submission(entry, "accepted", actor=None)
    assert deal.order() == entry.order
    assert not Submission.objects.waiting().exists()


def test_a_programs_entry_that_names_other_players_than_the_tables_is_kept(table, players):
    stranger = PlayerFactory(league=players[0].league)
    assert submit(table, players[:3]).outcome == "stale"
    assert submit(table, [*players, stranger]).outcome == "stale"
    assert numbers(table) == []


def test_an_entry_after_closing_is_kept_and_can_be_accepted(night, table, players):
    nights.close_night(night, actor=None)
    entry = submit(table, players)
    assert (entry.outcome, numbers(table)) == ("closed", [])
    decide_submission(entry, "accepted", actor=None)
    assert numbers(table) == [1]


def test_a_table_stops_at_the_rounds_deals_until_extended(night, table, players):
    nights.update_night(night, actor=None, deals_per_round=1)
    record(table, players)
    assert submit(table, players).outcome == "over_limit"
    seats.extend_table(table, actor=None)
    assert submit(table, players).outcome == "recorded"


@pytest.mark.parametrize(("picks", "code"), [("AABC", "player_twice"), ("AB", "player_count")])
def test_what_is_no_finishing_order_is_refused(table, players, picks, code):
    with pytest.raises(Refusal) as refusal:
        submit(table, [players["ABCD".index(name)] for name in picks])
    assert refusal.value.code == code
    assert not table.submissions.exists()


def test_fixing_an_earlier_deal_leaves_later_starting_places(table, players):
    first, second = record(table, players), record(table, players)
    recording.fix_deal(first, [player.pk for player in players[::-1]], actor=None)
    assert first.results.first().player == players[-1]
    assert [result.starting_place for result in second.results.all()] == [1, 2, 3, 4]
    assert next_deal(table).ranking == players
