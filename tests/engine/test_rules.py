import pytest

from engine import Rules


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
