from benchmarks.synthetic_league import Played, as_log
from league.calc.ratings.career import Career
from league.calc.ratings.careers import careers


def career_of_a(*deals):
    """Each deal is its order, its starting order or None, its table and its night."""
    played = [
        Played(list(order.encode()), ranking and list(ranking.encode()), table, night)
        for order, ranking, table, night in deals
    ]
    return careers(as_log(played))[ord("A")]


def test_a_worked_career():
    assert career_of_a(
        ("ABCD", None, 1, 0),
        ("ACBD", "ABCD", 1, 0),
        ("BCDA", "ACBD", 1, 0),
        ("BDCA", "BCDA", 1, 0),
        ("ABCD", "BDCA", 1, 0),
        ("ABC", None, 2, 1),
        ("BAC", "ABC", 2, 1),
        ("BCDAE", "BCDEA", 3, 1),
        ("BCA", None, 4, 2),
        ("BACD", "BCDA", 4, 2),
    ) == Career(
        nights=3,
        roles=[4, 1, 1, 1, 3],
        starts_on_top=3,
        stays_on_top=1,
        starts_at_bottom=4,
        escapes=3,
        leaps=1,
        longest_reign=2,
        longest_slump=2,
        longest_clean_run=4,
        clean_run=1,
        most_wins_in_a_night=3,
    )


def test_a_reign_ends_at_another_table_or_a_missed_deal():
    deals = [("ABC", None, 1, 0), ("ABC", None, 2, 0), ("BCD", None, 2, 0), ("ABC", None, 2, 0)]
    career = career_of_a(*deals)
    assert (career.longest_reign, career.longest_slump, career.clean_run) == (1, 0, 3)
