"""Each reason is checked against what the real deal then does, with every hand in sight."""

from collections import Counter
from random import Random

import pytest

from engine import Deal, Rules
from engine.bots import make_bot
from engine.bots.reasons import reason_for
from engine.moves import parse_move
from engine.rules import PRESETS


def power(view, card):
    order = "2AKQJT9876543" if view.state.is_reversed else "3456789TJQKA2"
    return 13 if card == "JK" else order.index(card[0])


def splits(view, cards):
    held, taken = (Counter(c[0] for c in some if c != "JK") for some in (view.hand, cards))
    return any(held[rank] > count for rank, count in taken.items())


def nobody_can_follow(deal, seat):
    """Everybody passes or discards, until the trick is swept."""
    deal, start = deal.copy(), len(deal.view(None).log)
    while deal.view(None).pile and deal.view(None).phase == "play":
        if deal.jump_ins() or (deal.turn != seat and len(deal.legal_moves()) > 1):
            return False
        deal.apply(deal.turn, "pass")
    return all(event.kind != "play" for event in deal.view(None).log[start:])


def holds(reason, view, move, after):
    seat, cards, now = view.seat, move.cards, after.view(view.seat)
    plays = [one.cards for one in view.legal_moves(True) if one.cards]

    def price(some):
        return max(power(view, card) for card in some)

    def leads_next():
        return now.phase == "social" or (now.pile is None and now.turn == seat)

    cheaper = [other for other in plays if cards and price(other) < price(cards)]
    return {
        "weakest": lambda: all(power(view, card) >= price(cards) for card in now.hand),
        "loose": lambda: not splits(view, cards),
        "best_kept": lambda: move.kind in ("give", "discard"),
        "cannot_play": lambda: not plays,
        "would_foul": lambda: plays == [view.hand] and view.rules.foul_finish,
        "would_split": lambda: plays and all(splits(view, other) for other in plays),
        "saves": lambda: reason.cards in plays and price(reason.cards) == min(map(price, plays)),
        "goes_out": lambda: not now.hand and seat not in now.bottom,
        "fouls": lambda: seat in now.bottom,
        "only_move": lambda: view.legal_moves() == [move],
        "revolution": lambda: now.state.in_revolution != view.state.in_revolution,
        "clears": leads_next,
        "last_word": leads_next,
        "unbeatable": lambda: nobody_can_follow(after, seat),
        "sheds_many": lambda: reason.size == len(cards) >= 3,
        "short_rival": lambda: reason.size in view.counts and 0 < reason.size < len(cards),
        "leads_weakest": lambda: min(view.hand, key=lambda c: power(view, c))[0] == cards[0][0],
        "leads_whole": lambda: view.pile is None and not splits(view, cards),
        "cheapest": lambda: view.pile and not cheaper,
        "cheapest_whole": lambda: not splits(view, cards) and all(splits(view, c) for c in cheaper),
        "presses": lambda: cheaper,
        "leaves": lambda: reason.size == len(now.hand),
    }[reason.code]()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_reason_is_true_of_its_move(preset):
    rng, club, codes = Random(preset), make_bot("club"), set()
    for number in range(6):
        players = 4 if number < 5 else min(7, PRESETS[preset].max_players)
        ranking = rng.sample(range(players), players) if number % 2 else None
        deal = Deal.shuffled(PRESETS[preset], players, rng, ranking)
        while not deal.over:
            view = deal.view(deal.turn)
            # A review may advise any move, and not only the club's.
            move = club.choose(view) if rng.random() < 0.7 else rng.choice(view.legal_moves())
            reason = reason_for(view, move)
            deal.apply(view.seat, move)
            assert holds(reason, view, move, deal), (reason, move, view.hand, view.state)
            codes.add(reason.code)
    assert len(codes) >= 12


@pytest.mark.parametrize(
    ("preset", "hand", "move", "code"),
    [
        ("american", "2C", "pass", "would_foul"),
        ("plain", "9C 9D", "pass", "would_split"),
        ("plain", "5C 5D 9C KC", "play 9C", "cheapest_whole"),
        ("plain", "4C 2C", "play 2C", "unbeatable"),
        # A joker is still out.
        ("classic", "4C 2C", "play 2C", "presses"),
    ],
)
def test_answering_a_three(preset, hand, move, code):
    deal = Deal(Rules.preset(preset), [["3C", "6C"], hand.split(), ["7C", "8C"]])
    deal.apply(0, "play 3C")
    assert reason_for(deal.view(1), parse_move(move)).code == code
