"""Deals under any mix of switches, with hands in which rare effects meet."""

from engine import Deal, Rules
from engine.cards import DECK, RANK, pack
from engine.rules import CHOICES, NOT_WITH_RANK_BY_SUIT, RANK_BY_SUIT, BadMix

FLAGS = [name for name, value in Rules().as_dict().items() if isinstance(value, bool)]


def any_rules(rng):
    left_off = rng.choice([RANK_BY_SUIT, RANK_BY_SUIT, (*NOT_WITH_RANK_BY_SUIT, "spade_three")])
    while True:
        switches = {name: rng.random() < 0.5 for name in FLAGS}
        switches |= {name: rng.choice(words) for name, words in CHOICES.items()}
        switches = {name: value for name, value in switches.items() if name not in left_off}
        fives = switches.get("five_card_hands")
        try:
            return Rules(
                max_players=6 if fives else 18,
                jokers=0 if fives else rng.choice([0, 1, 2, 4]),
                max_set=rng.choice([1, 2, 3, 4, 4]),
                opening_card=rng.choice([None, rng.choice(DECK)]),
                **switches,
            )
        except BadMix:
            continue


def any_deal(rng):
    rules = any_rules(rng)
    players = min(rng.choice([3, 3, 3, 4, 4, 4, 5, 7, 13]), rules.max_players)
    ranking = rng.sample(range(players), players) if rng.random() < 0.5 else None
    cards = pack(rules, players if rules.five_card_hands else rng.choice([players, 18]))
    low, suits = rng.randrange(14), rng.sample("CDHS", 2)
    likely = rng.choice(
        [
            lambda card: (RANK[card] - low) % 14 < 6,
            lambda card: (RANK[card] + 3) % 14 < 5,
            lambda card: card[1] in suits or card == "JK",
            lambda card: True,
        ]
    )
    rng.shuffle(cards)
    cards.sort(key=likely, reverse=True)
    cards = cards[: players * rng.randint(7 if rules.five_card_hands else 3, 10)]
    rng.shuffle(cards)
    return Deal(rules, [cards[seat::players] for seat in range(players)], ranking)
