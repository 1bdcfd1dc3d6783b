"""Cards, plays and what it takes to beat them, in a player's words."""

from engine.cards import DECK, JOKER, JOKER_RANK, RANK, RANKS, SUITS, TWO, Card
from engine.plays import Kind, Play, beats, classify
from engine.rules import Rules

NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}
_RANK_NAMES = ["3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace", "2"]
_SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_HIGHER_SETS = {1: "card", 2: "pair", 3: "three of a kind", 4: "four of a kind"}


def card_name(card: Card) -> str:
    """Such as "10♣" or "Joker"."""
    return "Joker" if card == JOKER else card[0].replace("T", "10") + _SUIT_SIGNS[card[1]]


def cards_count(count: int) -> str:
    return "one card" if count == 1 else f"{NUMBERS[count]} cards"


def play_name(play: Play) -> str:
    """Such as "Pair of 9s" or "Straight to the jack"."""
    name = _phrase(play).removeprefix("a ").removeprefix("the ")
    return name[0].upper() + name[1:]


def _phrase(play: Play) -> str:
    if play.rank == JOKER_RANK:
        return "a joker"
    rank = _RANK_NAMES[play.rank]
    match play.kind, len(play.cards):
        case Kind.SET, 1:
            return f"the {card_name(play.cards[0])}"
        case Kind.SET, 2:
            return f"a pair of {rank}s"
        case Kind.SET, size:
            return f"{NUMBERS[size]} {rank}s"
        case Kind.STRAIGHT, _:
            return f"a straight to the {rank}"
        case Kind.FLUSH, _:
            return f"a flush to the {card_name(play.cards[-1])}"
        case Kind.FULL_HOUSE, _:
            return f"a full house of {rank}s"
        case Kind.FOUR_OF_A_KIND, _:
            return f"four {rank}s and a card"
    return f"a straight flush to the {rank}"


def how_to_beat(rules: Rules, pile: Play) -> str:
    """Such as "Beat a pair of 9s with a higher pair, one 2 or a joker." Uses the rules alone."""
    size = len(pile.cards)
    ways = []
    if pile.kind is not Kind.SET:
        ways.append("a better five-card hand")
    else:
        if pile.rank < TWO:
            ways.append(f"a higher {_HIGHER_SETS[size]}")
        if _spades_beat(rules, pile):
            spade = card_name(RANKS[pile.rank] + "S")
            if rules.suits_rank:
                ways.append("the same rank in a higher suit")
            else:
                ways.append(f"the {spade}" if size == 1 else f"as many 2s with the {spade}")
        if rules.power_twos and size > 1 and pile.rank < TWO:
            ways.append("one 2" if size == 2 else f"{NUMBERS[size - 1]} 2s")
    if rules.jokers and not pile.ends_trick:
        ways.append("a joker")
    if not ways:
        return f"Nothing beats {_phrase(pile)}."
    return f"Beat {_phrase(pile)} with {_either(ways)}."


def _spades_beat(rules: Rules, pile: Play) -> bool:
    """Whether the same set, with a spade in it, would beat this one."""
    if pile.rank == JOKER_RANK:
        return False
    spade = [card for card in DECK if RANK[card] == pile.rank][-1]
    rival = classify(rules, (*pile.cards[:-1], spade))
    return rival is not None and beats(rules, rival, pile)


def what_is_a_play(rules: Rules) -> str:
    ways = ["a single card"]
    if rules.max_set > 1:
        ways.append(f"up to {NUMBERS[rules.max_set]} cards of one rank")
    if rules.five_card_hands:
        ways.append("a five-card poker hand from a straight up")
    return f"Play {_either(ways)}."


def _either(ways: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(ways[:-1]), ways[-1]]))
