"""A prompt names every way to beat the pile, and no other, as the referee finds them."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

from engine.cards import in_order
from engine.plays import classify
from engine.prompts import Way, ways_to_beat
from engine.tricks import TrickState
from tests.engine.comparing import DEALS
from tests.engine.referee.cards import HANDS, JOKERS, RANKS, read, straights, way_to_follow
from tests.engine.tables import random_rules, table

CODES = {"power": "top", "lone top": "top", "top spade": "top_spade", "spade three": "spade_three"}


def plays_of_every_shape(rules):
    picks = [
        tuple(rank + suit for suit in suits)
        for rank in "34J2"
        for size in range(1, 5)
        for suits in combinations_with_replacement("CHS", size)
    ]
    lines = {RANKS[low:][:size] for low in range(11) for size in (3, 4, 5)}
    picks += [[rank + "H" for rank in line] for line in sorted(lines)]
    picks += [[rank + suit for rank in ranks] for ranks in straights(rules) for suit in "HS"]
    if rules.jokers:
        picks += [["JK"] * size for size in range(1, 5)]
        picks += [["4H", "JK"], ["2H", "JK"], ["3H", "4H", "JK"], ["AH", "2H", "JK"]]
    return [cards for cards in map(in_order, picks) if read(rules, cards)]


def name_of(rules, way, play, pile):
    size = len(pile.cards)
    if play.kind == "joker" or play.rank == JOKERS:
        return Way("jokers", len(play.cards))
    if play.kind in HANDS or play.kind == "run":
        return Way("run" if play.kind == "run" else "five", size)
    if way == "top spade" and rules.suits_rank:
        return Way("suit", size)
    return Way(CODES.get(way, way), size + 1 if way == "bigger" else len(play.cards))


def true_ways(rules, pile, plays, is_reversed):
    ways = {
        name_of(rules, way, play, pile)
        for play in plays
        if (way := way_to_follow(rules, play, pile, is_reversed))
    }
    if any(way.code == "bigger" for way in ways):
        return {way for way in ways if way.code != "jokers" or way.count <= len(pile.cards)}
    return ways


def test_each_way_is_real_and_none_is_missing():
    rng, seen = Random(1), Counter()
    for _ in range(DEALS):
        rules = random_rules(rng)
        is_reversed = (rules.revolution or rules.jack_back) and rng.random() < 0.5
        picks = plays_of_every_shape(rules)
        plays = [read(rules, cards, is_reversed) for cards in picks]
        for pile in [*rng.sample(plays, 10), *plays[-10:]]:
            on_top = classify(rules, pile.cards, is_reversed)
            if on_top.ends_trick:
                continue
            ways = ways_to_beat(rules, TrickState(on_top, in_revolution=is_reversed), on_top)
            assert sorted(ways) == sorted(true_ways(rules, pile, plays, is_reversed)), (rules, pile)
            seen.update(way.code for way in ways)
    assert len(seen) == 10


def test_nothing_beats_the_best_five_card_hand():
    hands = "TH JH QH KH AH 3C | 4C | 5C"
    deal = table(hands, "play TH JH QH KH AH", "poker", open_with_lowest=False)
    assert deal.view(1).prompt.ways == ()


def test_more_jokers_than_the_pile_are_named_when_no_other_bigger_set_would_do():
    deal = table("3C 2C | 4C | 5C", "play 2C", wild_jokers=True, bigger_sets=True)
    assert deal.view(1).prompt.ways == (("jokers", 1), ("jokers", 2), ("jokers", 3))
