import pytest

from games.words import prompt_of
from tests.engine.tables import table


@pytest.mark.parametrize(
    ("pile", "switches", "prompt"),
    [
        ("9C", {}, "Beat the 9♣ with a higher card or a joker."),
        ("9C 9D 9H", {}, "Beat three 9s with a higher three of a kind, two 2s or a joker."),
        ("9C 9D", {"power_twos": False, "jokers": 0}, "Beat a pair of 9s with a higher pair."),
        ("2H", {"top_spade": True}, "Beat the 2♥ with a joker."),
        ("2H", {"jokers": 0}, "Nothing beats the 2♥."),
        ("2H", {"edition": "poker"}, "Beat the 2♥ with the 2♠."),
        (
            "9C",
            {"suits_rank": True, "jokers": 0},
            "Beat the 9♣ with a higher card or the same rank in a higher suit.",
        ),
        ("9S", {"suits_rank": True, "jokers": 0}, "Beat the 9♠ with a higher card."),
        (
            "AC 2D 3D 4D 5D",
            {"edition": "poker"},
            "Beat a straight to the 5 with a better five-card hand.",
        ),
        (
            "9C 9D",
            {"edition": "american"},
            "Follow a pair of 9s with a higher pair, two more 9s or one 2.",
        ),
        (
            "9C",
            {"edition": "dutch"},
            "Follow the 9♣ with a higher card, another 9, a larger set (no lower) or a joker.",
        ),
        ("JK", {"edition": "daifugo"}, "Beat a joker with the 3♠."),
        (
            "9C TC JK",
            {"edition": "daifugo"},
            "Beat a run from 9♣ to J♣ with a higher run of three.",
        ),
        (
            "9C 9D 9H JK",
            {"edition": "daifugo"},
            "Beat four 9s with a lower four of a kind.",
        ),
    ],
)
def test_the_prompt_obeys_the_house_rules(pile, switches, prompt):
    deal = table(f"3C {pile} | 7C | 8C", f"play {pile}", open_with_lowest=False, **switches)
    assert prompt_of(deal.view(1)) == prompt


@pytest.mark.parametrize(
    ("moves", "edition", "switches", "prompt"),
    [
        ("", "french", {}, "You hold the Q♥, so you start. Lead any play."),
        ("", "french", {"open_with_lowest": True}, "Lead a play that holds the Q♥."),
        ("play 5C, play 5D", "french", {}, "Play another 5, or pass."),
        (
            "play 5C, play 6C",
            "daifugo",
            {},
            "Beat the 6♣ with a higher card or a joker. The trick is locked to ♣.",
        ),
    ],
)
def test_the_prompt_follows_the_state_of_the_trick(moves, edition, switches, prompt):
    deal = table("3D 5C QH | 5D 6C 9C | 8C 9D", moves, edition, **switches)
    assert prompt_of(deal.view(deal.turn)) == prompt


@pytest.mark.parametrize(
    ("exchange", "prompt"),
    [("two", "Give back any two cards."), ("one", "Give back any one card.")],
)
def test_the_prompt_follows_the_exchange(exchange, prompt):
    deal = table("3C 4C 5C | 6C 7C 8C | 9C TC JC", ranking=[0, 1, 2], exchange=exchange)
    assert prompt_of(deal.view(0)) == prompt
