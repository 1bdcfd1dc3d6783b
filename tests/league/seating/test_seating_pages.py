from itertools import combinations

import pytest

from league.core.refusals import Refusal
from league.corrections.services.moving_nights import move_night
from league.deals.services import adjustments
from league.models import Season
from league.schedule.services import nights
from league.seasons.selectors.settings_preview import unseen_preview
from league.seasons.services import seasons
from league.seating.draws import draw_request
from league.seating.selectors.tables import next_deal
from league.seating.services import attendance, rounds
from league.standings.selectors.lines import season_lines
from tests import factories

SIXTEEN = "ABCDEFGHIJKLMNOP"


def arrive(control, names, edition="classic", **details):
    Season.objects.update(edition=edition, switches={})
    control.night = nights.update_night(control.night, actor=None, **details)
    players = control.players(names)
    attendance.check_in(control.night, players, actor=None)
    return dict(zip(names, players, strict=True))


def start(control, players, *tables):
    return factories.start_tables(control.night, *([players[n] for n in t] for t in tables))


def give(control, player, points, **where):
    season = control.night.season
    return adjustments.give_adjustment(season, player, points, actor=None, reason="x", **where)


def scores(control):
    names = dict(control.league.players.values_list("pk", "name"))
    lines = season_lines(Season.objects.get())
    return {names[line.player_id]: line.score for line in lines if line.score}


def tap_rebalance(control, page):
    return control.press("fix", fix=page.context["board"].proposal.rebalance.key)


def test_sixteen_people_meet_everyone_once_in_five_rounds(control):
    arrive(control, SIXTEEN, planned_rounds=5, table_size=4)
    pairs = set()
    for number in range(1, 6):
        assert "Nobody meets twice" in control.press("seat", number).text
        control.press("start", number)
        pairs |= {pair for table in control.seating(number) for pair in combinations(table, 2)}
    assert len(pairs) == 120


def test_a_penalty_outlives_a_new_draw(control):
    players = arrive(control, "ABCDEFGHIJ")
    give(control, players["A"], -3, round_=rounds.seat_round(control.night, actor=None))
    control.press("seat", 1)
    assert scores(control) == {"A": -3}
    assert sorted("".join(control.seating())) == list(players)
    assert list(map(len, control.seating())) == [5, 5]


def test_swiss_uses_a_penalty_until_it_is_cancelled(control):
    players = arrive(control, "ABCDEFGH")
    for points, name in enumerate("HGFEDCBA", 1):
        give(control, players[name], points)
    penalty = give(control, players["A"], -20)
    control.press("seat", 1, method="swiss")
    assert control.seating() == ["BCDE", "AFGH"]
    adjustments.cancel_adjustment(penalty, actor=None, reason="x")
    control.press("seat", 1)
    assert control.seating() == ["ABCD", "EFGH"]


def test_wishes_steer_the_draw_and_those_unmet_are_named(control):
    players = arrive(control, "ABCDEFGH")
    for name, table in ("A", 2), ("B", 2), ("C", 9):
        control.press("wishes", player=players[name].pk, table=table)
    for first, second in "AB", "AD":
        control.press("wishes", first=players[first].pk, second=players[second].pk)
    unmet = control.press("seat", 1).context["report"].unmet
    assert "D" in control.seating()[0]
    assert unmet[0].startswith("C is pinned to Table 9, but sits at")
    assert unmet[1:] == ["A and B should be kept apart, but share Table 2."]
    control.press("unpin", players["C"])
    control.press("let-meet", players["B"], players["A"])
    assert control.open().context["report"].unmet == []
    assert "twice" in control.press("wishes", first=players["A"].pk, second=players["A"].pk).text


def test_a_seating_by_hand_names_its_repeats(control):
    players = arrive(control, "ABCDEF", planned_rounds=2)
    start(control, players, "ABC", "DEF")
    typed = {str(players[name].pk): table for name, table in zip(players, "112122", strict=True)}
    assert (
        "2 pairs meet again tonight: A and B, E and F." in control.press("by-hand", 2, **typed).text
    )
    assert control.press("by-hand", 2, **dict.fromkeys(typed, 99)).context["form"].errors
    assert control.press("by-hand", 2).context["form"].errors
    assert control.seating(2) == ["ABD", "CEF"]


def test_sit_outs_rotate_and_earn_the_mean(control):
    arrive(control, "ABCDE", "poker", planned_rounds=5, deals_per_round=3)
    for number in range(1, 6):
        rounds.seat_round(control.night, actor=None)
        table = rounds.start_round(control.night, actor=None, number=number).tables.get()
        for _deal in range(3):
            factories.record(table, next_deal(table).players)
    paid = control.night.adjustments.values_list("player__name", "points", "kind")
    assert sorted(paid) == [(name, 6, "sit_out") for name in "ABCDE"]


def test_a_sitter_who_gets_a_seat_is_paid_for_the_deals_missed_alone(control):
    players = arrive(control, "ABCDE", "poker", deals_per_round=3)
    (table,) = start(control, players, "ABCD")
    factories.record(table, [players[name] for name in "ABCD"])
    tap_rebalance(control, control.press("go-home", players["D"]))
    assert control.seating() == ["ABCE"]
    assert scores(control)["E"] == 2


@pytest.mark.parametrize(("names", "tables", "warnings"), [("ABCDEFGHI", 3, 0), ("A", 1, 1)])
def test_online_people_are_spread_before_bots_fill_up(control, names, tables, warnings):
    arrive(control, names, "poker", mode="online")
    assert len(control.press("seat", 1).context["report"].unmet) == warnings
    playing = control.press("start", 1).context["board"].playing
    people = [sum(not player.is_bot for player in table.players) for table in playing.tables]
    assert people == [len(names) // tables] * tables
    assert [len(table.players) for table in playing.tables] == [4] * tables


def test_a_split_table_plays_the_deals_that_are_left_and_a_second_tap_does_nothing(control):
    players = arrive(control, "ABCDEFG", deals_per_round=5)
    (table,) = start(control, players, "ABCDEFG")
    factories.record(table, list(players.values()))
    page = control.press("walk-in", names="H")
    assert "Split Table 1" in page.text
    tap_rebalance(control, page)
    assert "nobody was moved" in tap_rebalance(control, page).text
    assert control.seating() == ["ABCD", "EFGH"]
    assert [table.deal_limit for table in table.round.tables.all()] == [5, 4]


def test_a_table_that_falls_short_merges(control):
    players = arrive(control, "ABCDEF")
    start(control, players, "ABC", "DEF")
    page = control.press("go-home", players["F"])
    assert "Merge Table 2 into Table 1" in page.text
    tap_rebalance(control, page)
    assert control.seating() == ["ABCDE", ""]


def test_a_draw_is_refused_if_somebody_left_during_the_search(control):
    players = arrive(control, "ABCDEFGH")
    draw = draw_request(control.night).draw()
    attendance.check_out(control.night, players["A"], actor=None)
    with pytest.raises(Refusal, match="left during the draw"):
        rounds.save_draw(control.night, draw, actor=None)


def test_a_round_for_some_players_stays_theirs_and_owes_the_others_nothing(control):
    players = arrive(control, "ABCDEF", "poker", deals_per_round=3)
    rounds.seat_round(control.night, actor=None, players=[players[name].pk for name in "ABCD"])
    control.press("seat", 1)
    control.press("start", 1)
    assert control.seating() == ["ABCD"]
    assert scores(control) == {}


def test_in_a_large_room_the_tables_that_are_done_fold_away(control):
    nights.update_night(control.night, actor=None, deals_per_round=1)
    players = control.players([f"P{number}" for number in range(27)])
    first, *_ = factories.start_tables(control.night, *(players[n::9] for n in range(9)))
    factories.record(first, players[::9])
    playing, done = control.open().text.split("1 table is done")
    card = f'id="table-{first.pk}"'
    assert (playing.count('<article id="table-'), card in playing, card in done) == (8, False, True)


@pytest.mark.parametrize(
    ("settings", "earned"),
    [({"rank_by": "above_par"}, {}), ({"point_scheme": "places"}, {"E": 90})],
)
def test_what_a_sit_out_earns_follows_the_scoring_as_its_preview_says(control, settings, earned):
    (table,) = start(control, arrive(control, "ABCDE", "poker", deals_per_round=3), "ABCD")
    for _deal in range(3):
        factories.record(table, next_deal(table).players)
    season = Season.objects.get()
    preview = unseen_preview(season, seasons.with_settings(season, settings), "")
    new = {pair.player.name: pair.new.line.score for pair in preview.pairs if pair.new}
    assert new.get("E") == earned.get("E")
    seasons.update_season(season, actor=None, **settings)
    assert scores(control).get("E") == earned.get("E")
    seasons.update_season(season, actor=None, rank_by="total", point_scheme="roles")
    assert scores(control)["E"] == 6


def test_a_sit_out_earns_by_the_season_that_its_night_moves_to(control):
    (table,) = start(control, arrive(control, "ABCDE", "poker", deals_per_round=3), "ABCD")
    factories.record(table, next_deal(table).players)
    assert scores(control)["E"] == 2
    other = factories.SeasonFactory(league=control.league, rank_by="above_par")
    move_night(control.night, control.night.date, other, actor=None, reason="x")
    assert [line.deals for line in season_lines(other)] == [1] * 4
