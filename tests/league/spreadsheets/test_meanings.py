"""Shapes, numbers, evidence and languages, with a line of the sheet after each slash."""

from datetime import date

import pytest

from league.core.refusals import Refusal
from league.spreadsheets.importing import known_titles
from league.spreadsheets.reading.choices import Choices, Unclear
from league.spreadsheets.reading.dates import Dates
from league.spreadsheets.reading.reader import Reader
from tests.league.spreadsheets.sheets import workbook

pytestmark = pytest.mark.django_db
D = "2026-01-15"


def read(lines, is_unattended=False, players=(), **choices):
    data = lines if isinstance(lines, bytes) else lines.replace(" / ", "\n").encode()
    reader = Reader(known_titles(""), Choices(**choices), players={*players})
    reader.is_unattended = is_unattended
    return reader.read(data)


def orders(lines, **options):
    results = read(lines, **options)
    assert not results.problems
    names = results.names["player"]
    return [
        " ".join(names[key].text for key in table[number].order)
        for table in results.tables.values()
        for number in sorted(table)
    ]


def causes(lines, **options):
    return " ".join(map(str, sorted(read(lines, **options).problems)))


SETTLED = {
    "French": f"Date;Manche;Président;Neutre;Trou du cul / {D};1;Ann;Bob;Cy",
    "French ordinals": f"Jour;1er;2e;3ème / {D};Ann;Bob;Cy",
    "German": f"Datum;Spieler;Rolle / {D};Cy;Arschloch / ;Ann;Präsident / ;Bob;Bürger",
    "German ordinals": f"Datum;1. Platz;2. Platz;Letzter / {D};Ann;Bob;Cy",
    "Dutch": f"Datum;Potje;Speler;Plaats / {D};1;Bob;2e / ;;Ann;1e / ;;Cy;3e",
    "Spanish": f"Fecha,Partida,Jugador,Posición / {D},1,Bob,2º / ,,Ann,1º / ,,Cy,3º",
    "Japanese": "日付,回戦,名前,順位 / 2026年1月15日(木),1,Bob,２位 / ,,Ann,1位 / ,,Cy,3位",
    "Japanese titles": f"日付,大富豪,平民,大貧民 / {D},Ann,Bob,Cy",
    "initials above names": f"Date,P,N,A / {D},Ann,Bob,Cy",
    "ordinals in a grid": f"Date,Cy,Ann,Bob / {D},3rd,1st,2nd",
    "places and a winner": f"Date,Cy,Ann,Bob,Winner / {D},3,1,2,Ann",
    "scores and a winner": f"Date,Game,Cy,Ann,Bob,Winner / {D},1,1,3,2,ann",
    "low scores and a loser": f"Date,Game,Cy,Ann,Bob,Loser / {D},1,30,0,20,Cy",
    "a ticked winner": f"date,game,name,score,winner / {D},1,Cy,4,0 / ,,Ann,9,1 / ,,Bob,5,0",
    "places with scores": f"date,deal,name,place,score / {D},1,Ann,1,0 / ,,Bob,2,0 / ,,Cy,3,8",
    "scores beside an order": f"date,1st,pts,2nd,pts,3rd,pts / {D},Ann,9,Bob,5,Cy,1",
    "a rank by each seat": f"date,name,rank,name,rank,name,rank / {D},Cy,3,Ann,1,Bob,2",
    "names after the deals": f"{D},Name / 2nd,Bob / 1st,Ann / 3rd,Cy",
    "places down the side": f"Place,{D} / 1st,Ann / 2nd,Bob / 3rd,Cy",
    "rows of dates and winners": f"#,G1 / Date,{D} / Ann,1 / Bob,2 / Cy,3 / Winner,Ann",
    "deals with labels": f"date,game id,player,place / {D},a9,Cy,3 / ,a9,Ann,1 / ,a9,Bob,2",
    "a title beside numbers": f"date,game,hand,1st,2nd,3rd / {D},President,1,Ann,Bob,Cy",
    "a winner beside the order": f"date,1st,2nd,3rd,Winner,Loser / {D},Ann,Bob,Cy,Ann,Cy",
    "a dealer": f"date,1st,2nd,3rd,Dealer,Shuffled by / {D},Ann,Bob,Cy,Di,Bob",
}


@pytest.mark.parametrize("kind", SETTLED)
def test_a_sheet_that_settles_its_reading_needs_no_answer(kind):
    assert orders(SETTLED[kind]) == ["Ann Bob Cy"]


@pytest.mark.parametrize(
    "lines",
    [
        f"Date,Ann,Bob,Cy / {D},1,2,3",
        f"Date,Ann,Bob,Cy,Winner / {D},13,8,4,Ann",
        f"Date,Ann,Bob,Cy,Di / {D},8,8,10,7",
        f"date,game,player,result / {D},1,Ann,40 / ,,Bob,30 / ,,Cy,-70",
        f"date,game,player,result / {D},1,Ann,3 / ,,Bob,2 / ,,Cy,1",
        f"Date,Player,Points,Rank / {D},Ann,23,1 / ,Bob,21,2 / ,Cy,4,3",
        f"Name,{D} / Ann,1 / Bob,2 / Cy,3",
        "Name,Points / Ann,4 / Bob,2 / Cy,0",
    ],
)
def test_numbers_that_could_mean_several_things_are_asked_about(lines):
    with pytest.raises(Unclear) as unclear:
        read(lines)
    assert [question.about for question in unclear.value.questions] == ["numbers"]


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        (f"date,Ann,Mesa,Rang,Nom / {D},1,2,3,4", "Ann Mesa Rang Nom"),
        (f"date,Ann,Koning,Burger,Sloeber / {D},1,2,3,4", "Ann Koning Burger Sloeber"),
        (f"date,Name,Ann,Bob,Host / {D},Opening night,1,2,3", "Ann Bob Host"),
        (f"#,date,Ann,Bob,Cy,Players,Sum / 1,{D},1,2,3,3,6", "Ann Bob Cy"),
        (f"Results,Total,Name / date,Ann,Bob,Cy / {D},1,2,3", "Ann Bob Cy"),
        (f"Ann,Bob,Cy,date,deal / 1,2,3,{D},1 / 1,2,3,Total,1", "Ann Bob Cy"),
        (f"date,deal,player,result / {D},1,Bob,2 / ,,Ann,1 / ,,Cy,3", "Ann Bob Cy"),
        (f"date,1,2,3 / {D},3,1,2", "3 1 2"),
        (f"date,deal,player,place,total,Week 1 / {D},1,A,1,4,1 / ,,B,2,9,1 / ,,C,3,0,1", "A B C"),
    ],
)
def test_a_headers_word_may_be_a_name_and_a_name_a_number(lines, order):
    assert orders(lines, is_unattended=True) == [order]


def test_undated_deals_with_a_total_are_a_league_table_unless_they_get_a_date():
    lines = "Name,Game 1,Game 2,Total / A,1,2,6 / B,2,1,6 / C,3,3,0"
    totals = read(lines, is_unattended=True).totals
    assert [total.points for total in totals.values()] == [6, 6, 0]
    assert orders(lines, is_unattended=True, dates={"": D}) == ["A B C", "B A C"]


def test_a_row_that_may_be_a_deal_or_a_sum_is_not_guessed():
    lines = f"Date,Ann,Bob,Cy / {D},1,0,-1 / ,-1,1,0 / ,0,1,-1"
    assert "cell B4: This row may be a deal" in causes(lines, numbers="high-wins")


@pytest.mark.parametrize("numbers", ["places", "low-wins"])
def test_a_grid_may_name_its_players_afresh_for_each_night(numbers):
    lines = f"Date,Ann,Bob,Cy / {D},1,2,3 / ,2,1,3 /  / Date,Cy,Di,Ann,Ed / 2026-01-22,1,2,3,4"
    assert orders(lines, numbers=numbers) == ["Ann Bob Cy", "Bob Ann Cy", "Cy Di Ann Ed"]


def test_any_other_change_of_header_stops_the_import():
    with pytest.raises(Refusal, match="cell B3: This header differs"):
        read(f"Date,1st,2nd,3rd / {D},A,B,C / Date,3rd,2nd,1st / {D},A,B,C")


@pytest.mark.parametrize("numbers", ["high-wins", "night-points"])
def test_running_totals_are_warned_of(numbers):
    lines = f"Date,A,B,C,D / {D},3,2,1,0 / ,5,2,4,1 / ,6,2,7,3 / ,6,5,9,4"
    assert "running totals" in read(lines, numbers=numbers).warnings[0]
    assert not read(lines + " / ,3,2,1,0", numbers=numbers).warnings


def test_groups_are_tables():
    lines = f"Date,Group,Player,Score / {D},Bar,A,9 / ,,B,5 / ,,C,1 / ,Snug,D,8 / ,,E,6 / ,,F,2"
    assert orders(lines, numbers="high-wins") == ["A B C", "D E F"]


@pytest.mark.parametrize("top", ["Game,1st,2nd,3rd / 9 Jan 2025", "9 Jan 2025 / Game,1st,2nd,3rd"])
def test_a_date_may_stand_on_a_line_of_its_own(top):
    lines = f"{top} / 1,A,B,C / 2,B,A,C / 16 Jan 2025,,, / 1,C,B,A"
    assert [(key.date.day, len(deals)) for key, deals in read(lines).tables.items()] == [
        (9, 2),
        (16, 1),
    ]


def test_only_neutrals_may_tie():
    header = f"Date,Ann,Bob,Cy,Di,Ed,Flo / {D},"
    assert orders(header + "1,5,9,5,7,0", numbers="high-wins") == ["Cy Ed Bob Di Ann Flo"]
    assert orders(header + "1,5,9,5,7,0", numbers="low-wins") == ["Flo Ann Bob Di Ed Cy"]
    for scores in ("9,9,5,4,3,2", "9,7,7,4,3,2", "9,7,5,4,0,0", "9,5,5,1,,"):
        assert "Only Neutrals may tie" in causes(header + scores, numbers="high-wins")


def test_a_score_of_zero_is_a_score_and_a_cross_is_none():
    for owed in ("-5", "▲5", "(5)", "5-"):
        lines = f"Date,Ann,Bob,Cy,Di / {D},0,x,{owed},3"
        assert orders(lines, numbers="high-wins") == ["Di Ann Cy"]


def test_a_slip_in_a_short_column_of_initials_is_an_error_and_loses_no_player():
    assert "“oops” is neither" in causes(f"Date,Al,Bo,Cy,Di,Ed / {D},P,VP,N,VA,A / ,P,VP,oops,VA,A")


def test_a_count_with_decimals_is_no_date():
    assert len(read("Name,Played,Total / Ann,12.0,38.0 / Bob,12.0,36.0").totals) == 2


@pytest.mark.parametrize(
    ("lines", "numbers", "cause"),
    [
        (f"date,1st,2nd,3rd,Winner / {D},A,B,C,B", "", "cell E2: The winner is “B”, but cell B2"),
        (f"date,1st,2nd,3rd,Loser / {D},A,B,C,B", "", "cell E2: The loser is “B”, but cell D2"),
        (f"Date,A,B,C,Winner / {D},3,2,1,A", "places", "cell E2: .* cell D2"),
        (f"Date,A,B,C,Winner / {D},3,2,1,C", "night-points", "cell E2: .* cell B2"),
        (f"Name,{D} / A,9 / B,2 / C,1 / Winner,C", "high-wins", "cell B5: .* cell B2"),
        (
            f"date,deal,name,place,score / {D},1,A,1,9 / ,,B,2,5 / ,,C,3,3 / ,,D,4,4",
            "",
            "cell E5: “D” has the better score in “score”, but cell D4",
        ),
        (
            f"Date,A,B,C / {D},4,2,0 / {D},0,4,2 / Total,4,6,4",
            "high-wins",
            "cell D4: The total is 4, but cells D2 to D3 add up to 2",
        ),
        (f"Date,A,B,C / {D},1,2,3 / {D},1,2,3 / Total,2,4,9", "places", "cell D4: The total is 9"),
        (f"Name,{D},2026-01-22,Total / A,4,2,7", "night-points", "cell D2: .* cells B2 to C2"),
    ],
)
def test_a_contradiction_stops_the_import_and_names_both_cells(lines, numbers, cause):
    with pytest.raises(Refusal, match=cause):
        read(lines, numbers=numbers)


@pytest.mark.parametrize(
    ("below", "numbers"),
    [
        (f"Subtotal,2,4,6 / {D},1,2,3 / Subtotal,1,2,3 / Total,3,6,9", "low-wins"),
        (f"{D},1,2,3 / ,3,6,9 / Average,1,2,3", "low-wins"),
        (f"{D},1,2,3 / Total,12,5,0", "places"),
    ],
)
def test_subtotals_averages_and_a_clubs_own_points_contradict_nothing(below, numbers):
    lines = f"Date,A,B,C / {D},1,2,3 / ,1,2,3 / {below}"
    assert orders(lines, numbers=numbers) == ["A B C"] * 3


@pytest.mark.parametrize(
    ("lines", "players", "order"),
    [
        (f"date,President,Peon,Scum,Vice President,Vice Scum / {D},A,C,E,B,D", (), "A B C D E"),
        (f"date,1st,2nd,3rd,Peon / {D},A,B,C,Di", ["di"], "A B C Di"),
        (f"date,1st,2nd,3rd,Peon / {D},A,B,C,Di / ,Di,B,C,A", (), "A B C Di"),
    ],
)
def test_a_column_of_names_is_asked_about(lines, players, order):
    with pytest.raises(Unclear, match="“Peon” holds names"):
        read(lines, players=players)
    assert orders(lines, columns={"peon": "place"})[0] == order


def test_a_column_of_names_that_is_not_used_is_said_to_be():
    assert "“Shuffled by” holds players’ names, and is not used." in read(SETTLED["a dealer"]).notes


def test_without_deal_numbers_each_first_place_starts_a_deal_but_a_score_never_does():
    rows = f"{D},A,1 / ,B,2 / ,C,3 / ,B,1 / ,A,2 / ,C,3"
    assert orders("date,player,place / " + rows) == ["A B C", "B A C"]
    assert "Number the deals" in causes("date,player,score / " + rows, numbers="high-wins")


def test_a_deal_that_may_have_lost_a_row_cannot_be_imported_without_it():
    with pytest.raises(Refusal, match="not a date"):
        read(f"date,deal,player,place / {D},1,A,1 / ,,B,2 / ,,C,3 / 2026-01-51,1,D,4")


@pytest.mark.parametrize(
    "text",
    [
        "4 mars 2025",
        "mar. 4 mars 2025",
        "Dienstag, 4. März 2025",
        "04. Mrz 25",
        "di 4 mrt 2025",
        "martes, 4 de marzo de 2025",
        "2025年3月4日",
        "令和7年3月4日（火）",
        "Mar 4, 2025",
        "Tue Mar 4 19:30:00 2025",
        "4th of March 2025",
        "2025-Mar-04",
        "04-MAR-25",
        "4 March",
        "3月4日",
    ],
)
def test_dates_are_read_in_six_languages(text):
    assert Dates([text], None, 2025).read(text) == date(2025, 3, 4)


@pytest.mark.parametrize("text", ["March 2025", "Week 4 March 2025", "4 jui 2025", "29 Feb"])
def test_what_is_no_whole_date_is_not_made_one(text):
    with pytest.raises(ValueError, match=text):
        Dates([text], None, 2025).read(text)


@pytest.mark.parametrize(
    ("texts", "years"),
    [
        (["20 Nov", "18 Dec", "8 Jan", "5 Feb"], [2025, 2025, 2026, 2026]),
        (["5 Feb", "8 Jan", "18 Dec"], [2025, 2025, 2024]),
        (["8 Jan", "18 Dec"], [2025, 2025]),
        (["8 Mar", "1 Feb", "5 Apr"], [2025, 2025, 2025]),
    ],
)
def test_dates_without_a_year_pass_into_the_next_one(texts, years):
    dates = Dates(texts, None, 2025)
    assert [dates.read(text).year for text in texts] == years


def test_a_sheets_name_gives_its_date_or_its_year():
    rows = [["1st", "2nd", "3rd"], [*"ABC"]]
    dated = [["date", *rows[0]], ["9 Mar", *"ABC"]]
    for sheets, days in [
        ({"Night 02.01.2025": rows, "23.01.2025 (pub)": rows}, {(2025, 1, 2), (2025, 1, 23)}),
        ({"2023": dated, "Season 2024": dated}, {(2023, 3, 9), (2024, 3, 9)}),
    ]:
        assert read(workbook(**sheets)).dates() == {date(*day) for day in days}


def test_sheets_that_share_a_date_stay_apart():
    rows = [["1st", "2nd", "3rd"], [*"ABC"]]
    for names, field in (("Table 1", "Table 2"), "table"), (("Early", "Late"), "night"):
        results = read(workbook(**dict.fromkeys(names, rows)), dates={"": D})
        assert len({getattr(key, field) for key in results.tables}) == 2


def test_what_is_said_of_the_numbers_leaves_a_sheet_of_places_alone():
    places = [["date", "player", "place"], [D, "A", 1], [D, "B", 2], [D, "C", 3]]
    scores = [["date", *"ABC"], ["2026-01-22", 1, 2, 3]]
    assert orders(workbook(Old=places, New=scores), numbers="high-wins") == ["A B C", "C B A"]
