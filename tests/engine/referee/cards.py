"""What some cards are, and whether they may follow others. Knows nothing of turns."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

RANKS = "3456789TJQKA2"
JOKERS = len(RANKS)
HANDS = ["straight", "flush", "full house", "four", "straight flush"]


class Reading(NamedTuple):
    kind: str  # "set", "run", "joker" (one that is not wild), or one of HANDS.
    cards: tuple
    rank: int | None = None  # A set's height in card order, or that of a run's low end.

    def is_set_of(self, rank):
        return self.kind == "set" and self.rank == RANKS.index(rank)


def height(card):
    return JOKERS if card == "JK" else RANKS.index(card[0])


def card_order(card):
    return height(card), card[1]


def naturals(cards):
    return [card for card in cards if card != "JK"]


def suits(cards):
    return sorted(card[1] for card in naturals(cards))


def top_rank(upside_down):
    return "3" if upside_down else "2"


def subsets(cards, sizes):
    return {subset for size in sizes for subset in combinations(cards, size)}


def candidates(rules, hand):
    """Every subset of a sorted hand that might be a play, and many that are not."""
    found = subsets(hand, [1, 5] if rules.five_card_hands else [1])
    for rank in {card[0] for card in hand}:
        found |= subsets([card for card in hand if card[0] == rank or card == "JK"], [2, 3, 4])
    for suit in "CDHS" * rules.runs:
        suited = [card for card in dict.fromkeys(hand) if card[1] == suit]
        for some in subsets(suited, range(2, 14)):
            found |= {some + ("JK",) * count for count in range(hand.count("JK") + 1)}
    return found


def read(rules, cards, upside_down=False):
    """The one thing that these cards are, or None."""
    if "JK" in cards and not rules.wild_jokers:
        return Reading("joker", cards) if len(cards) == 1 else None
    heights = [height(card) for card in naturals(cards)]
    if len(set(heights)) <= 1 and len(cards) <= rules.max_set:
        return Reading("set", cards, heights[0] if heights else JOKERS)
    suited = len(set(suits(cards))) == 1
    if rules.runs and suited and len(cards) >= 3 and len(set(heights)) == len(heights) >= 2:
        starts = [
            low
            for low in range(len(RANKS) - len(cards) + 1)
            if all(low <= each < low + len(cards) for each in heights)
        ]
        return Reading("run", cards, starts[0 if upside_down else -1]) if starts else None
    if len(cards) != 5 or not rules.five_card_hands:
        return None
    if {card[0] for card in cards} in straights(rules):
        return Reading("straight flush" if suited else "straight", cards)
    if suited:
        return Reading("flush", cards)
    kind = {(2, 3): "full house", (1, 4): "four"}.get(tuple(sorted(Counter(heights).values())))
    return kind and Reading(kind, cards)


def straights(rules):
    line = "A23456789TJQKA2" if rules.high_two_straight else "A23456789TJQKA"
    return [set(line[low : low + 5]) for low in range(len(line) - 4)]


def worth(rules, play, upside_down):
    if play.rank is not None:
        return [-play.rank if upside_down and play.rank != JOKERS else play.rank]
    heights = sorted(map(height, play.cards), reverse=True)
    if play.kind == "flush":
        within = [rules.top_spade and "2S" in play.cards, *heights]
    elif play.kind in ("full house", "four"):
        within = [Counter(heights).most_common(1)[0][0]]
    else:
        within = [straights(rules).index({card[0] for card in play.cards})]
    return [HANDS.index(play.kind), *within]


def is_equal(play, pile):
    same_size = len(play.cards) == len(pile.cards)
    return play.kind == pile.kind == "set" and play.rank == pile.rank and same_size


def way_to_follow(rules, play, pile, upside_down=False):
    """The name of a rule that lets the play follow the pile, or None."""
    if play.kind == "joker":
        return "joker"
    if pile.kind == "set" and pile.rank == JOKERS:
        upset = rules.spade_three and (pile.cards, play.cards) == (("JK",), ("3S",))
        return "spade three" if upset else None
    if play.kind != pile.kind and not (play.kind in HANDS and pile.kind in HANDS):
        return None
    top = top_rank(upside_down)
    if rules.power_twos and pile.is_set_of(top) and play.rank != JOKERS:
        return None
    mine, theirs = worth(rules, play, upside_down), worth(rules, pile, upside_down)
    extra = len(play.cards) - len(pile.cards)
    if extra > 0:
        return "bigger" if rules.bigger_sets and play.kind == "set" and mine >= theirs else None
    if extra < 0:
        if not play.is_set_of(top) or mine <= theirs:
            return None
        if rules.twos_clear == "any_set" and len(play.cards) == 1:
            return "lone top"
        return "power" if rules.power_twos and extra == -1 else None
    if mine != theirs:
        return "higher" if mine > theirs else None
    if rules.equal != "never" and play.kind == "set":
        return "equal"
    if rules.top_spade and ("2S" in play.cards) != ("2S" in pile.cards):
        return "top spade" if "2S" in play.cards else None
    best, other = (max(each.cards, key=card_order)[1] for each in (play, pile))
    return "suit" if rules.suits_rank and best > other else None
