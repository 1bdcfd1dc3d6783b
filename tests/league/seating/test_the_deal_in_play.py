"""Coming and going applies from the next deal, and the table says who was in this one."""

from datetime import timedelta

import pytest
from django.utils import timezone

from league.deals.selectors.verdicts import PhoneState
from league.deals.services import corrections, recording
from league.models import Submission
from league.schedule.services import nights
from league.seating.selectors.line_ups import line_up
from league.seating.selectors.tables import present_players
from league.seating.services import attendance, rounds, seats
from tests import factories
from tests.refusals import refused


@pytest.fixture
def cast(control):
    return {player.name: player for player in control.players("ABCDEFGHN")}


@pytest.fixture
def tables(control, cast):
    return factories.start_tables(control.night, people(cast, "ABCD"), people(cast, "EFG"))


def people(cast, names):
    return [cast[name] for name in names]


def on_the_pad(table):
    return "".join(player.name for player in line_up(table).players)


def from_the_pad(table, players, number, **more):
    order = [player.pk for player in players]
    phone = PhoneState(frozenset(), 1)
    return recording.submit_deal(
        table, key=f"k{number}", number=number, order=order, actor=None, phone=phone, **more
    )


def stays(table, player):
    return list(table.seats.filter(player=player).values_list("first_deal", "last_deal"))


@pytest.mark.parametrize(("order", "first_deal"), [("ABCD", 2), ("ABCDN", 1)])
def test_a_latecomer_waits_and_either_line_up_is_recorded(cast, tables, order, first_deal):
    seats.join_table(tables[0], cast["N"], actor=None)
    assert on_the_pad(tables[0]) == "ABCD"
    factories.record(tables[0], people(cast, order))
    assert on_the_pad(tables[0]) == "ABCDN"
    assert stays(tables[0], cast["N"]) == [(first_deal, None)]
    assert factories.submit(tables[0], people(cast, "ABCD")).outcome == "stale"


def test_a_winner_who_goes_home_keeps_the_deal_and_is_not_drawn_again(control, cast, tables):
    control.press("go-home", cast["A"])
    assert on_the_pad(tables[0]) == "ABCD"
    factories.record(tables[0], people(cast, "ABCD"))
    assert on_the_pad(tables[0]) == "BCD"
    assert stays(tables[0], cast["A"]) == [(1, 1)]
    assert control.night.attendances.get(player=cast["A"]).has_left
    assert cast["A"] not in present_players(control.night)


def test_whoever_is_put_into_a_deal_is_checked_in_and_drawn_again(control, cast, tables):
    deal = from_the_pad(tables[0], people(cast, "ABCDN"), 1).deal
    recording.fix_deal(deal, [player.pk for player in people(cast, "ABCDNH")], actor=None)
    control.press("seat", 2)
    assert sorted("".join(control.seating(2))) == list("ABCDEFGHN")


def test_a_rebalance_leaves_both_tables_their_deal_in_play(control, cast, tables):
    page = control.press("go-home", cast["G"])
    control.press("fix", fix=page.context["board"].proposal.rebalance.key)
    assert list(map(on_the_pad, tables)) == ["ABCD", "EFG"]
    factories.record(tables[0], people(cast, "DCBA"))
    factories.record(tables[1], people(cast, "GFE"))
    assert list(map(on_the_pad, tables)) == ["ABC", "EFD"]


def test_a_table_that_a_split_opens_has_its_players_at_once(control, cast):
    (table,) = factories.start_tables(control.night, people(cast, "ABCDEFG"))
    attendance.check_in(control.night, [cast["H"]], actor=None)
    control.press("fix", fix=control.open().context["board"].proposal.rebalance.key)
    assert [len(on_the_pad(one)) for one in table.round.tables.all()] == [7, 4]


def test_a_change_waits_for_the_deal_in_play_and_not_for_older_ones_on_a_phone(cast, tables):
    earlier = timezone.now() - timedelta(minutes=5)
    seats.join_table(tables[0], cast["N"], actor=None)
    for number in (1, 2):
        assert from_the_pad(tables[0], people(cast, "ABCD"), number, made_at=earlier).succeeded
    assert on_the_pad(tables[0]) == "ABCD"
    factories.record(tables[0], people(cast, "ABCD"))
    assert on_the_pad(tables[0]) == "ABCDN"


def test_the_scorer_takes_somebody_out_of_one_deal(cast, tables):
    factories.record(tables[0], people(cast, "ABCD"))
    assert from_the_pad(tables[0], people(cast, "BCD"), 2).outcome == "recorded"
    assert sorted(stays(tables[0], cast["A"]), key=lambda stay: stay[0]) == [(1, 1), (3, None)]
    third = factories.record(tables[0], people(cast, "ABCD"))
    assert third.results.first().starting_place == 4


def test_a_line_up_that_the_rules_forbid_is_kept(control, cast):
    control.night.season.switches["max_players"] = 4
    control.night.season.save()
    (table,) = factories.start_tables(control.night, people(cast, "ABCD"))
    assert from_the_pad(table, people(cast, "ABCDE"), 1).outcome == "stale"
    assert Submission.objects.waiting().count() == 1


def test_a_fix_adds_and_removes_players_and_their_seats_follow(cast, tables):
    deal = factories.record(tables[0], people(cast, "ABCD"))
    recording.fix_deal(deal, [player.pk for player in people(cast, "NABC")], actor=None)
    assert (stays(tables[0], cast["N"]), stays(tables[0], cast["D"])) == ([(1, 1)], [(2, None)])
    with refused("table_size"):
        recording.fix_deal(deal, [cast["A"].pk, cast["B"].pk], actor=None)


def test_on_a_closed_night_the_one_who_really_played_takes_seat_and_check_in(control, cast, tables):
    deal = factories.record(tables[0], people(cast, "ABCD"))
    nights.close_night(control.night, actor=None)
    order = [player.pk for player in people(cast, "ABCN")]
    corrections.correct_deal(deal, order, actor=None, reason="It was N")
    assert sorted(tables[0].seats.values_list("player__name", flat=True)) == list("ABCN")
    came = control.night.attendances.values_list("player__name", flat=True)
    assert sorted(came) == list("ABCEFGN")


def test_while_people_find_their_chairs_a_change_applies_at_once(control, cast):
    nights.update_night(control.night, actor=None, minutes_per_round=40)
    rounds.seat_round(control.night, actor=None, tables=[[p.pk for p in people(cast, "ABC")]])
    table = rounds.start_round(control.night, actor=None, hold_timer=True).tables.get()
    seats.join_table(table, cast["N"], actor=None)
    assert on_the_pad(table) == "ABCN"
