import pytest

from league.models import Deal, Night, Round
from league.schedule.services import nights
from league.seasons.services import seasons
from league.seating.services import rounds
from tests import factories


def step(page):
    return page.context["board"].step


def draft(control, *tables):
    ids = [[player.pk for player in control.players(names)] for names in tables]
    return list(rounds.seat_round(control.night, actor=None, tables=ids).tables.all())


def named(control, name):
    return control.league.players.get(name=name)


def test_the_next_step_leads_through_a_whole_night(control):
    nights.update_night(control.night, actor=None, planned_rounds=2, deals_per_round=1)
    assert step(control.open()) == "check_in"
    assert step(control.press("walk-in", names="A, B, C, D")) == "seat"
    for number, afterwards in [(1, "seat"), (2, "close")]:
        assert step(control.press("seat", number)) == "start"
        assert step(control.press("start", number)) == "play"
        table = control.night.rounds.get(number=number).tables.get()
        factories.record(table, control.league.players.all())
        assert step(control.open()) == afterwards
    page = control.press("extend", table)
    assert step(page) == "play"
    assert "1 of 2 deals" in page.text
    assert step(control.press("close")) == "results"
    assert step(control.press("reopen")) == "play"
    seasons.close_season(control.night.season, actor=None)
    assert step(control.open()) == "season_closed"


def test_tapping_a_name_checks_in_and_out_and_moves_nobody_else(control):
    draft(control, "ABCD")
    (late,) = control.players("G")
    control.press("check-in", late, present="on")
    assert "G is here" in control.press("check-in", late, present="on").text
    assert control.night.attendances.count() == 5
    control.press("check-in", late)
    assert control.night.attendances.count() == 4
    assert control.seating() == ["ABCD"]


def test_a_refused_tap_reloads_the_page_with_the_cause(control):
    control.press("close")
    response = control.press("check-in", *control.players("A"), present="on")
    assert response.headers["HX-Refresh"] == "true"
    assert "This night is closed" in control.open().text


def test_someone_who_arrives_after_the_draft_is_offered_a_seat_or_a_new_draw(control):
    _, smaller = draft(control, "ABCDE", "FGIJ")
    offer = control.press("walk-in", names="H").text.split('id="next-step"')[1]
    late = named(control, "H")
    assert control.url("join", smaller, late) in offer
    assert control.url("seat", 1) in offer
    assert step(control.press("join", smaller, late)) == "start"
    assert control.seating() == ["ABCDE", "FGHIJ"]
    control.press("walk-in", names="K")
    assert step(control.press("seat", 1)) == "start"
    assert sorted(map(len, control.seating())) == [5, 6]


def test_during_play_a_newcomer_is_offered_a_seat_and_someone_who_stood_up_is_not(control):
    (table,) = factories.start_tables(control.night, control.players("ABCD"))
    assert step(control.press("sit-out", table, named(control, "A"))) == "play"
    assert step(control.press("walk-in", names="E")) == "rebalance"


def test_a_table_that_is_too_small_must_be_fixed_first(control):
    draft(control, "ABCDEF")
    control.press("add-table", 1)
    added = control.night.rounds.get().tables.last()
    assert step(control.press("join", added, named(control, "A"))) == "resize_table"
    assert "the rules need" in control.press("start", 1).text
    assert control.seating() == ["BCDEF", "A"]
    assert step(control.press("go-home", named(control, "A"))) == "start"


def test_two_people_swap_between_full_tables(control):
    control.night.season = seasons.update_season(control.night.season, actor=None, edition="poker")
    _, second = draft(control, "ABCD", "EFGH")
    a, e = named(control, "A"), named(control, "E")
    page = control.client.get(control.url("move", 1, a))
    assert control.url("swap", second, a, e) in page.text
    assert control.url("join", second, a) not in page.text
    for _double_tap in range(2):
        control.press("swap", second, a, e)
        assert control.seating() == ["BCDE", "AFGH"]
    assert "1 player sits out" in control.press("walk-in", names="I").text


def test_buttons_on_an_old_page_change_nothing(control):
    (old,) = draft(control, "ABCD")
    control.press("seat", 1)
    assert "That table is gone" in control.press("sit-out", old, named(control, "A")).text
    control.press("start", 1)
    assert "already started" in control.press("seat", 1).text
    assert control.night.rounds.count() == 1
    control.press("seat", 2)
    assert "already started" in control.press("start", 1).text
    assert [round_.status for round_ in control.night.rounds.all()] == ["playing", "draft"]


def test_a_draft_can_be_discarded_unless_it_carries_points(control):
    draft(control, "ABCD")
    assert step(control.press("discard", 1)) == "seat"
    control.press("seat", 1)
    control.night.adjustments.create(
        season=control.night.season, round=Round.objects.get(), player=named(control, "A"), points=1
    )
    assert "Points were already given" in control.press("discard", 1).text
    assert control.seating() == ["ABCD"]


@pytest.mark.parametrize(("button", "winner"), [("accept", "B"), ("dismiss", "A")])
def test_a_kept_entry_stands_beside_the_stored_deal_until_decided(control, button, winner):
    a, b, c = players = control.players("ABC")
    (table,) = factories.start_tables(control.night, players)
    factories.record(table, players)
    entry = factories.submit(table, [b, a, c], number=1)
    page = control.open()
    assert step(page) == "kept_entries"
    assert page.context["kept_entries"][0].places == [(a, b), (b, a), (c, c)]
    assert step(control.press(button, entry)) == "play"
    assert Deal.objects.get().results.first().player.name == winner


def test_a_table_code_holds_that_table_s_link_alone(control):
    factories.start_tables(control.night, control.players("ABC"), control.players("DEF"))
    first, second = control.night.table_links.order_by("number")
    page = control.client.get(control.url("codes"), {"table": 2})
    assert second.token in page.text
    assert first.token not in page.text


def test_a_reopened_round_without_a_starting_time_can_be_shown(control):
    factories.start_tables(control.night, control.players("ABC"))
    Round.objects.update(started_at=None)
    assert step(control.open()) == "play"


@pytest.mark.parametrize("names", [" , ", "A, B\0", "A, " + "x" * 101])
def test_bad_walk_ins_add_nobody(control, names):
    assert "notice error" in control.press("walk-in", names=names).text
    assert not control.league.players.exists()


def test_names_stay_text(control):
    draft(control, ["<b>A</b>", "B", "C"])
    move = control.url("move", 1, named(control, "<b>A</b>"))
    for page in [control.press("walk-in", names="<b>D</b>"), control.client.get(move)]:
        assert "&lt;b&gt;A" in page.text
        assert "<b>" not in page.text


def test_another_league_s_rows_are_out_of_reach(control):
    other = factories.NightFactory()
    strangers = factories.players_named(other.season.league, "XYZ")
    (table,) = factories.start_tables(other, strangers)
    assert control.press("check-in", strangers[0], present="on").status_code == 404
    assert control.press("go-home", 10**30).status_code == 404
    assert "That table is gone" in control.press("extend", table).text
    control.night = other
    assert control.press("close").status_code == 404
    assert Night.objects.get(pk=other.pk).status == "open"
