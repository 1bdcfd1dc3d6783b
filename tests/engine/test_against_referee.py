"""Seeded random deals under random switches, compared with the referee move for move."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine import Deal, Rules
from engine.cards import DECK, in_order
from engine.plays import beats, classify
from engine.record import load_deal, save_deal
from engine.rules import CHOICES, PRESETS
from tests.engine.comparing import DEALS, compare
from tests.engine.referee.cards import read, way_to_follow
from tests.engine.tables import DEFAULTS, random_deal, random_rules, random_steps, views


def test_random_rules_take_every_switch_through_its_values():
    rng = Random(1)
    mixes = [random_rules(rng).as_dict() for _ in range(200)]
    for name in DEFAULTS.keys() - {"min_players"}:
        assert len({mix[name] for mix in mixes}) >= len(CHOICES.get(name, (False, True))), name


def test_part_decks_under_any_switches():
    seen = Counter()
    for seed in range(DEALS):
        rng = Random(seed)
        deal = random_deal(rng)
        for moment in compare(deal, rng):
            seen.update(moment)
    effects = {"give", "leave", "foul", "fall", "jump", "out of turn", "skip", "lock"}
    effects |= {"jack_back", "must match", "wild"}
    effects |= {f"by {way}" for way in ("equal", "bigger", "lone top", "power", "suit", "joker")}
    effects |= {f"cleared by {reason}" for reason in ("top rank", "eights", "four", "top spade")}
    assert {effect for effect in effects if seen[effect] == 0} == set()


def test_five_card_hands_in_play():
    rng, seen = Random(2), set()
    for _ in range(max(12, DEALS // 30)):
        low = rng.randrange(7)
        cards = rng.sample(DECK[4 * low :][:28], 27)
        deal = Deal(random_rules(rng, five_card_hands=True), [cards[at::3] for at in range(3)])
        seen.update(*compare(deal, rng))
    assert seen >= {"straight", "full house"}


@pytest.mark.parametrize(
    ("preset", "players"),
    [*((preset, 4) for preset in PRESETS), ("classic", 18), ("american", 13), ("daifugo", 7)],
)
def test_whole_decks(preset, players):
    rng, ranking = Random(players), None
    for _ in range(max(2, DEALS // 500)):
        deal = Deal.shuffled(Rules.preset(preset), players, rng, ranking)
        assert len(compare(deal, rng)) == len(deal.moves)
        ranking = deal.finish_order


def test_five_card_hands_rank_as_the_referee_has_them():
    rng = Random(1)
    for _ in range(12):
        rules = Rules.preset("poker", **{
            name: rng.random() < 0.5
            for name in ("top_spade", "suits_rank", "high_two_straight", "power_twos")
        })  # fmt: skip
        picks = [
            [rank + rng.choice(suits) for rank in ranks]
            for ranks in ("A2345", "23456", "34567", "TJQKA", "JQKA2", "3579K", "35792", "4579K")
            for suits in ("CDHS", "HS", "S", "H")
        ]
        picks += [f"{a}C {a}D {a}H {b}H {b}S".split() for a, b in ("32", "23", "A4")]
        picks += [f"{a}C {a}D {a}H {a}S {b}S".split() for a, b in ("32", "23", "A4")]
        plays = list(filter(None, (classify(rules, in_order(cards)) for cards in picks)))
        for play, pile in product(plays, plays):
            way = way_to_follow(rules, read(rules, play.cards), read(rules, pile.cards))
            assert beats(rules, play, pile) == bool(way)


def test_no_card_is_made_or_lost_and_every_deal_replays():
    for seed in range(-DEALS // 3, 0):
        rng = Random(seed)
        deal = random_deal(rng)
        for _ in random_steps(deal, rng):
            if rng.random() < 0.03:
                assert views(load_deal(save_deal(deal))) == views(deal)
        assert views(load_deal(save_deal(deal))) == views(deal)

        found = []
        for view in views(deal)[1:]:
            found += view.hand
            gone = False
            for event in view.log:
                if event.seat == view.seat and event.kind in ("play", "discard", "leave", "fall"):
                    found += event.cards
                    gone = event.kind == "leave"
                elif event.to == view.seat and gone:
                    found += event.cards
        assert sorted(found) == sorted(card for hand in deal.dealt for card in hand)


def position(deal):
    return replace(deal.view(None), log=(), sequence=0)


def test_a_view_and_the_true_hands_are_enough_to_play_on():
    for seed in range(DEALS, DEALS * 3 // 2):
        rng = Random(seed)
        deal, twin = random_deal(rng), None
        for seat, move in random_steps(deal, rng):
            if twin is None and rng.random() < 0.15:
                twin = Deal.from_view(deal.view(None), [view.hand for view in views(deal)[1:]])
            if twin:
                assert (twin.turn, twin.legal_moves()) == (deal.turn, deal.legal_moves())
                assert twin.jump_ins() == deal.jump_ins()
                assert position(twin) == position(deal)
                twin.leave(seat) if move == "leave" else twin.apply(seat, move)
        assert twin is None or twin.finish_order == deal.finish_order
