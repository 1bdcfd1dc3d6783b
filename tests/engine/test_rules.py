from itertools import combinations
from random import Random

import pytest

from engine import Deal, Rules
from engine.rules import BadMix
from tests.engine.tables import DEFAULTS, SWITCHES, random_steps


def test_the_editions_differ_where_the_rules_say():
    classic, poker = Rules.preset("classic").as_dict(), Rules.preset("poker").as_dict()
    first, later = [*classic][:14], [*classic][14:]
    assert all(classic[name] == poker[name] for name in later)
    assert {name: (classic[name], poker[name]) for name in first} == {
        "min_players": (3, 4),
        "max_players": (18, 4),
        "jokers": (2, 0),
        "max_set": (3, 3),
        "power_twos": (True, False),
        "top_spade": (False, True),
        "five_card_hands": (False, True),
        "high_two_straight": (False, False),
        "suits_rank": (False, False),
        "trick": ("once_around", "pass_binds"),
        "social": (True, False),
        "open_with_lowest": (False, True),
        "must_play": (False, False),
        "president_leads": (False, False),
    }


def test_a_switch_changes_one_copy_only():
    assert Rules.preset("classic", must_play=True).must_play
    assert not Rules.preset("classic").must_play


@pytest.mark.parametrize(
    ("edition", "switches", "cause"),
    [
        ("bridge", {}, "Unknown edition"),
        (["classic"], {}, "Unknown edition"),
        ("classic", {"bombs": True}, "Unknown switch: bombs"),
        ("classic", {"five_card_hands": True}, "one deck"),
        ("poker", {"jokers": 1}, "no jokers"),
        ("poker", {"max_players": 7}, "one deck"),
        ("classic", {"max_set": 5}, "max_set"),
        ("classic", {"min_players": 2}, "min_players"),
        ("classic", {"min_players": 6, "max_players": 5}, "fewest"),
        ("classic", {"jokers": True}, "jokers"),
        ("classic", {"social": "no"}, "social"),
        ("classic", {"trick": "twice"}, "trick"),
    ],
)
def test_a_bad_mix_names_its_cause(edition, switches, cause):
    with pytest.raises(ValueError, match=cause):
        Rules.preset(edition, **switches)


@pytest.mark.parametrize(
    ("preset", "on", "values"),
    [
        ("plain", "president_leads", {"jokers": 0, "trick": "open"}),
        (
            "american",
            "four_clears jump_in foul_finish president_leads",
            {"jokers": 0, "trick": "open", "equal": "skips", "twos_clear": "any_set"},
        ),
        (
            "french",
            "four_clears revolution foul_finish",
            {"jokers": 0, "equal": "or_pass", "twos_clear": "same_count", "opening_card": "QH"},
        ),
        ("dutch", "bigger_sets wild_jokers", {"equal": "allowed"}),
        (
            "daifugo",
            "wild_jokers spade_three runs revolution eights_clear suit_lock foul_finish "
            "president_falls",
            {"opening_card": "3D"},
        ),
    ],
)
def test_the_other_presets(preset, on, values):
    shared = {"max_set": 4, "power_twos": False, "social": False, "trick": "pass_binds"}
    assert Rules.preset(preset) == Rules(**shared | values | dict.fromkeys(on.split(), True))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("opening_card", card) for card in ("JK", "qh", "QH\n", "", 3, ["QH"])],
        *[("equal", True), ("twos_clear", ["never"]), ("exchange", None), ("runs", 1)],
    ],
)
def test_a_bad_value_names_its_switch(name, value):
    with pytest.raises(ValueError, match=name):
        Rules(**{name: value})


def test_two_switches_work_together_or_are_refused_by_name():
    by_suit = {"five_card_hands", "top_spade", "suits_rank"}
    by_rank = {"equal", "bigger_sets", "twos_clear", "revolution", "jack_back", "wild_jokers"}
    by_rank |= {"runs", "suit_lock"}
    changes = [(name, not DEFAULTS[name]) for name in SWITCHES]
    changes += [("equal", "skips"), ("twos_clear", "any_set"), ("exchange", "one")]
    changes += [("opening_card", "QH"), ("trick", "open"), ("max_set", 1), ("jokers", 3)]
    needs = {"jump_in": "four_clears", "spade_three": "wild_jokers"}
    rng, refused = Random(1), 0
    for pair in combinations(changes, 2):
        changed = dict(pair)
        changed |= {needs[name]: True for name in changed if name in needs}
        clashes = [{a, b} for a in by_suit & changed.keys() for b in by_rank & changed.keys()]
        clashes += [
            clash
            for clash in ({"revolution", "max_set"}, {"five_card_hands", "jokers"})
            if clash <= changed.keys()
        ]
        switches = {"max_players": 6, "jokers": 0, "max_set": 4} | changed
        if clashes:
            with pytest.raises(BadMix) as caught:
                Rules(**switches)
            assert set(caught.value.switches) in clashes
            assert all(name in str(caught.value) for name in caught.value.switches)
            refused += 1
        else:
            hands = [["3C", "8C", "JC", "2S"], ["3S", "8D", "QH", "2C"], ["4C", "JD", "JH", "AS"]]
            deal = Deal(Rules(**switches), hands, rng.choice([None, [0, 1, 2]]))
            assert list(random_steps(deal, rng))
            assert sorted(deal.finish_order) == [0, 1, 2]
    assert refused == 3 * 9 + 2


@pytest.mark.parametrize(
    ("one", "other"),
    [("jump_in", "four_clears"), ("spade_three", "wild_jokers"), ("revolution", "max_set")],
)
def test_a_switch_without_the_one_it_needs_names_both(one, other):
    with pytest.raises(BadMix, match=f"{one} needs {other}"):
        Rules(**{one: True})
