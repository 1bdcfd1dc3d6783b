"""Deals for tests: written out, or drawn at random under any mix of switches."""

import pytest

from engine import Deal, IllegalMove, Rules
from engine.cards import DECK, RANK, pack
from engine.rules import CHOICES, NEEDS, NOT_WITH_RANK_BY_SUIT, RANK_BY_SUIT

DEFAULTS = Rules().as_dict()
SWITCHES = [name for name, value in DEFAULTS.items() if isinstance(value, bool)]


def table(hands, moves="", edition="classic", ranking=None, **switches):
    """table("3C 9D | 4H 2S | JK 5C", "play 3C, pass")"""
    seats = {"min_players": 3, "max_players": 6} if edition == "poker" else {}
    rules = Rules.preset(edition, **seats | switches)
    return run(Deal(rules, [hand.split() for hand in hands.split("|")], ranking), moves)


def run(deal, moves):
    """Each move is made by whoever's turn it is, except "leave SEAT" and "SEAT: MOVE"."""
    for move in filter(None, map(str.strip, moves.split(","))):
        if move.startswith("leave"):
            deal.leave(int(move.split()[1]))
        else:
            seat, _, notation = move.rpartition(": ")
            deal.apply(int(seat) if seat else deal.turn, notation)
    return deal


def legal(deal):
    return {str(move) for move in deal.legal_moves()}


def views(deal):
    return [deal.view(seat) for seat in (None, *range(deal.view(None).players))]


def refusal(deal, move, seat=None):
    """The error that the move raises, having checked that it changed nothing."""
    before = views(deal)
    with pytest.raises(IllegalMove) as caught:
        deal.apply(deal.turn if seat is None else seat, move)
    assert views(deal) == before
    return caught.value


def random_rules(rng, **fixed):
    """Any mix that works, with these switches as given. One in three may rank by suit."""
    switches = {name: rng.random() < 0.5 for name in SWITCHES}
    switches |= {name: rng.choice(values) for name, values in CHOICES.items()}
    switches |= {
        "jokers": rng.choice([0, 1, 2, 4]),
        "max_set": rng.randint(1, 4),
        "opening_card": rng.choice([None, "3S", rng.choice(DECK)]),
    }
    by_suit = any(map(fixed.get, RANK_BY_SUIT)) or (not fixed and rng.random() < 1 / 3)
    off = [*NOT_WITH_RANK_BY_SUIT, "spade_three"] if by_suit else RANK_BY_SUIT
    switches |= {name: DEFAULTS[name] for name in off} | fixed
    for name, (other, value) in NEEDS.items():
        if switches[name] and fixed.get(other, value) == value:
            switches[other] = value
        else:
            switches[name] = False
    if switches["five_card_hands"]:
        switches |= {"max_players": 6, "jokers": 0}
    return Rules(**switches)


def random_deal(rng):
    """Part decks, mostly of a few ranks or suits, where sets, runs and socials are common."""
    rules = random_rules(rng)
    players = rng.choice([3, 3, 3, 4, 4, 4, 5, 6, 7, rng.randint(8, 18), 18])
    players = min(players, rules.max_players)
    ranking = rng.sample(range(players), players) if rng.random() < 0.5 else None
    cards = pack(rules, players if rules.five_card_hands else rng.choice([players, 18]))
    low, suits = rng.randrange(13), rng.sample("CDHS", 2)
    likely = rng.choice(
        [
            lambda card: (RANK[card] - low) % 14 < 6,
            lambda card: RANK[card] > 8,
            lambda card: card[0] in "38J2",
            lambda card: card[1] in suits or card == "JK",
            lambda card: True,
        ]
    )
    rng.shuffle(cards)
    cards.sort(key=likely, reverse=True)
    fewest = 3 if ranking else 1
    size = rng.randint(5 if rules.five_card_hands else fewest, 9)
    cards = cards[: players * size]
    rng.shuffle(cards)
    return Deal(rules, [cards[seat::players] for seat in range(players)], ranking)


def random_steps(deal, rng):
    """Plays to the end, with leaving and jumps. Yields each (seat, move) before it is made."""
    leaving, thrift = rng.choice([0, 0, 0.04, 0.3]), rng.choice([0, 0.9])
    while not deal.over:
        if rng.random() < leaving:
            seat = rng.choice([seat for seat, held in enumerate(deal.view(None).counts) if held])
            yield seat, "leave"
            deal.leave(seat)
            continue
        if (jumps := deal.jump_ins()) and rng.random() < 0.4:
            seat = rng.choice(jumps)[0]
            move = rng.choice(deal.view(seat).jump_ins(every_suit=True))
        else:
            seat, moves = deal.turn, deal.view(deal.turn).legal_moves(every_suit=True)
            move = moves[0] if rng.random() < thrift else rng.choice(moves)
        yield seat, str(move)
        deal.apply(seat, move)
