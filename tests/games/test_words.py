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
            "Beat a pair of 9s with a higher pair, the same rank or one 2.",
        ),
        (
            "9C",
            {"edition": "dutch"},
            "Beat the 9♣ with a higher card, the same rank, a larger set of that rank or better "
            "or a joker.",
        ),
        ("JK", {"edition": "daifugo"}, "Beat a joker with the 3♠."),
        (
            "9C TC JK",
            {"edition": "daifugo"},
            "Beat a run from 9 to jack with a higher run of three.",
        ),
        (
            "9C 9D 9H JK",
            {"edition": "daifugo"},
            "Beat four 9s with a lower four of a kind or four jokers.",
        ),
    ],
)
def test_the_prompt_obeys_the_house_rules(pile, switches, prompt):
    deal = table(f"3C {pile} | 7C | 8C", f"play {pile}", open_with_lowest=False, **switches)
    assert prompt_of(deal.view(1)) == prompt
