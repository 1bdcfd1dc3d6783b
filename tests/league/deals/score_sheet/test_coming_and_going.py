import pytest

from league.models import Player
from league.seating.selectors.line_ups import line_up
from league.seating.selectors.tables import next_deal
from league.seating.services import rounds
from tests import factories


def seated(table):
    return [player.name for player in next_deal(table).players]


def test_a_walk_in_is_added_and_the_name_stays_text(post, table):
    assert "&lt;b&gt;H&lt;/b&gt; joins from deal 1" in post("table-join", name="<b>H</b>").text
    assert seated(table) == [*"ABCD", "<b>H</b>"]


def test_a_typed_name_that_is_known_asks_whether_it_is_that_player(post, table, players):
    assert "E is already here: is it the same person?" in post("table-join", name=" e ").text
    assert seated(table) == list("ABCD")
    post("table-join", name=" e ", same=players[4].pk)
    assert seated(table) == list("ABCDE")
    assert seated(table.round.tables.get(number=2)) == list("FG")


@pytest.mark.parametrize(
    ("route", "sent", "is_drawn"),
    [
        ("table-leave", lambda a: {"player": a}, False),
        ("table-leave", lambda a: {"player": a, "stays": "on"}, True),
        ("table-join", lambda a: {"name": "H", "instead_of": a, "goes_home": "on"}, False),
        ("table-join", lambda a: {"name": "H", "instead_of": a}, True),
    ],
)
def test_whoever_goes_home_is_not_drawn_again(post, table, players, route, sent, is_drawn):
    factories.record(table, players[:4])
    post(route, **sent(players[0].pk))
    draft = rounds.seat_round(table.night, actor=None)
    assert draft.tables.filter(seats__player=players[0]).exists() is is_drawn


@pytest.mark.parametrize(("mid_deal", "pad"), [("", "ABCDH"), ("1", "ABCD")])
def test_the_tables_own_change_waits_only_if_the_pad_has_taps(post, table, mid_deal, pad):
    post("table-join", name="H", mid_deal=mid_deal)
    assert "".join(player.name for player in line_up(table).players) == pad


def test_a_stand_in_takes_the_chair_and_starts_at_the_bottom(post, table, players):
    factories.record(table, players[:4])
    said = post("table-join", name="H", instead_of=players[0].pk).text
    assert "H stands in for A from deal 2" in said
    assert seated(table) == list("HBCD")
    assert next_deal(table).ranking[-1].name == "H"


def test_leaving_and_changing_tables(post, table, players):
    other = table.round.tables.get(number=2)
    post("table-leave", player=players[0].pk)
    assert "B moves to Table 2" in post("table-leave", player=players[1].pk, to=other.pk).text
    assert (seated(table), seated(other)) == (list("CD"), list("EFGB"))


def test_those_waiting_for_a_seat_are_offered_first(client, link, post, night, players):
    factories.PlayerFactory(league=night.season.league, name="Absent")
    factories.PlayerFactory(league=night.season.league, name="Retired", is_retired=True)
    post("table-leave", player=players[3].pk, stays="on")
    offered = [one.name for one in client.get(link).context["candidates"]]
    assert offered == ["D", "Absent", "E", "F", "G"]


@pytest.mark.parametrize(
    ("route", "data", "cause"),
    [
        ("table-join", lambda p: {"name": " "}, "needs a name"),
        ("table-join", lambda p: {"name": "H\0"}, "Null characters"),
        ("table-join", lambda p: {"name": "H" * 500}, "is longer than"),
        ("table-join", lambda p: {"player": p[0].pk}, "already at this table"),
        ("table-join", lambda p: {"player": factories.PlayerFactory().pk}, "not in this league"),
        ("table-join", lambda p: {"name": "H", "instead_of": p[4].pk}, "E is not at this table"),
        ("table-leave", lambda p: {"player": p[4].pk}, "E is not at this table"),
        ("table-leave", lambda p: {"player": p[0].pk, "to": 10**17}, "not in this round"),
        ("table-leave", lambda p: {"player": "9" * 30}, "Player:"),
    ],
)
def test_a_refused_change_names_its_cause_and_saves_nothing(
    post, table, players, route, data, cause
):
    assert cause in post(route, **data(players)).text
    assert seated(table) == list("ABCD")
    assert Player.objects.filter(league=players[0].league).count() == len(players)
