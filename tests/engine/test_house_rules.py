"""A short example of each house rule, as docs/rules.md tells it."""

import pytest

from tests.engine.tables import legal, refusal, run, table


def plain(hands, moves="", ranking=None, **switches):
    return table(hands, moves, "plain", ranking, **switches)


def ranked(hands, moves="", **switches):
    """Seat 0 is President and leads, with no exchange."""
    return plain(hands, moves, list(range(hands.count("|") + 1)), exchange="none", **switches)


def leads(deal):
    """The seat that is to lead, or None if a trick is under way."""
    return None if deal.view(None).pile else deal.turn


def test_an_equal_play_may_be_allowed():
    assert legal(ranked("5C 9C | 5D 9D | 6C", "play 5C")) == {"play 9D", "pass"}
    assert ranked("5C 9C | 5D 9D | 6C", "play 5C, play 5D", equal="allowed").turn == 2


def test_an_equal_play_skips_the_next_player_until_somebody_plays():
    hands = "5C 9C | 5D 9D | 6C 7C | 8C 8D"
    deal = ranked(hands, "play 5C, play 5D", equal="skips", trick="pass_binds")
    assert deal.turn == 3
    assert run(deal, "play 8C, pass, pass").turn == 2


def test_a_skip_between_the_last_two_wins_the_trick():
    assert leads(ranked("5C 9C | 5D 9D | 6C", "leave 2, play 5C, play 5D", equal="skips")) == 1


def test_match_or_pass_lasts_one_turn_and_its_pass_does_not_bind():
    hands = "5C 9C | 5D 9D | 5H TC | 8C 8D"
    deal = ranked(hands, "play 5C, play 5D", equal="or_pass", trick="pass_binds")
    assert legal(deal) == {"play 5H", "pass"}
    assert legal(run(deal, "pass, play 8C, pass, pass")) == {"play TC", "pass"}


def test_a_bigger_set_of_the_same_rank_or_higher():
    deal = ranked("5C 9C | 4C 4D 5D 5H 6C 6D | 7C", "play 5C", bigger_sets=True)
    assert legal(deal) == {"play 5D 5H", "play 6C", "play 6C 6D", "pass"}


def test_twos_clear_count_for_count_or_any_set():
    hands = "5C 5D 9C | 2C 2D 4C | 7C"
    deal = ranked(hands, "play 5C 5D", twos_clear="same_count")
    assert legal(deal) == {"play 2C 2D", "pass"}
    assert leads(run(deal, "play 2C 2D")) == 1
    assert leads(ranked(hands, "play 5C 5D, play 2C", twos_clear="any_set")) == 1


def test_eights_clear_even_as_the_lead_but_not_in_a_run():
    hands = "7C 8C 9C 4D | TC | JC"
    assert leads(ranked(hands, "play 8C", eights_clear=True)) == 0
    assert leads(ranked(hands, "play 7C 8C 9C", eights_clear=True, runs=True)) is None


def test_four_of_a_rank_clear_across_a_pass():
    moves = "play 5C 5D, pass, play 5H 5S"
    deal = ranked("5C 5D 9C | 6C | 5H 5S 7C", moves, equal="allowed", four_clears=True)
    assert leads(deal) == 2


def test_a_jump_comes_from_any_seat_but_the_top_of_the_pile():
    hands = "5C 5D 5H 5S 9C | 6C 7C | 5H 5S 8C"
    deal = ranked(hands, "play 5C 5D", four_clears=True, jump_in=True)
    assert [(seat, str(move)) for seat, move in deal.jump_ins()] == [(2, "play 5H 5S")]
    assert refusal(deal, "play 5H 5S", seat=0).code == "not_your_turn"
    assert leads(run(deal, "2: play 5H 5S")) == 2


def test_a_jump_is_never_compulsory_even_if_it_is_also_an_equal_play():
    deal = table("3C 5C 5D | 5H 5S 4C | 8C", "play 5C 5D", "american", must_play=True)
    assert legal(deal) == {"play 5H 5S", "pass"}


def test_a_revolution_outlasts_its_trick_and_makes_threes_the_top_rank():
    moves = "play 5C 5D 5H 5S, pass, pass, play 9C"
    deal = ranked("5C 5D 5H 5S 9C 9D | 3C TC | 6C", moves, revolution=True, twos_clear="any_set")
    assert legal(deal) == {"play 3C", "pass"}
    assert leads(run(deal, "play 3C")) == 1


def test_jacks_reverse_the_ranks_for_one_trick():
    deal = ranked("JC 9C 9D | 4C QC | 6C", "play JC", jack_back=True)
    assert legal(deal) == {"play 4C", "pass"}
    assert legal(run(deal, "pass, pass, play 9C")) == {"play QC", "pass"}


def test_wild_jokers_fill_a_set_and_follow_count_for_count():
    deal = ranked("5C 5D 9C | 6C JK JK | 7C", "play 5C 5D", wild_jokers=True)
    assert legal(deal) == {"play 6C JK", "play JK JK", "pass"}
    assert run(deal, "play JK JK").turn == 2


def test_the_three_of_spades_takes_a_lone_joker():
    deal = ranked("JK 9C | 3C 3S 2C | 7C", "play JK", wild_jokers=True, spade_three=True)
    assert legal(deal) == {"play 3S", "pass"}
    assert leads(run(deal, "play 3S")) == 1


def test_a_run_follows_a_lower_run_of_its_length():
    deal = ranked("4C 5C 6C 9C | 4H 5H 6H 7H 8C 8D 8S | 7C", "play 4C 5C 6C", runs=True)
    assert legal(deal) == {"play 5H 6H 7H", "pass"}


def test_a_joker_that_is_not_wild_beats_a_run():
    assert leads(ranked("4C 5C 6C 9C | 4H JK | 7C", "play 4C 5C 6C, play JK", runs=True)) == 1


def test_a_spare_joker_extends_a_run_at_its_strong_end():
    hands = "5C 6C JK 9C | 5H 6H 7H 8H | 7C"
    deal = ranked(hands, "play 5C 6C JK", runs=True, wild_jokers=True)
    assert legal(deal) == {"play 6H 7H 8H", "pass"}


def test_following_suit_locks_it():
    deal = ranked("4H 9C | 5H 9D | 6C 7H JK", "play 4H, play 5H", suit_lock=True)
    assert legal(deal) == {"play 7H", "play JK", "pass"}


def test_a_foul_finish_takes_the_last_place_and_its_play_stands():
    deal = ranked("2C | 5C 6C | 7C 8C", "play 2C", foul_finish=True)
    assert (deal.view(None).places, legal(deal)) == ((3, None, None), {"pass"})


def test_the_president_falls_to_the_first_out_without_a_foul():
    hands, moves = "4C 9C | 2C | 5C | 6C 7C", "play 4C, play 2C, pass, pass, pass, play 5C"
    deal = ranked(hands, moves, foul_finish=True, president_falls=True)
    assert deal.finish_order == [2, 3, 0, 1]


@pytest.mark.parametrize(
    ("exchange", "counts"),
    [
        ("two_and_one", (5, 4, 2, 1)),
        ("two", (5, 3, 3, 1)),
        ("one", (4, 3, 3, 2)),
        ("none", (3, 3, 3, 3)),
    ],
)
def test_the_size_of_the_exchange(exchange, counts):
    hands = "3C 4C 5C | 6C 7C 8C | 9C TC JC | QC KC AC"
    assert plain(hands, ranking=[0, 1, 2, 3], exchange=exchange).view(None).counts == counts


def test_the_opening_card_leads_or_else_the_lowest():
    deal = plain("3C 9C | 4C QH | QH 5C", opening_card="QH", open_with_lowest=True)
    assert (deal.turn, legal(deal)) == (1, {"play QH"})
    assert legal(run(deal, "leave 2")) == {"play QH"}
    assert plain("9C | 4C | 3C", opening_card="QH").turn == 2
