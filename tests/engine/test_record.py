import json
from random import Random

import pytest

from engine import Deal, Rules
from engine.errors import BadRecord
from engine.record import load_deal, save_deal
from tests.engine.tables import table, views

# Stored records must open for ever, so this one is written out and never regenerated.
VERSION_1 = (
    '{"version":1,"rules":{"min_players":3,"max_players":18,"jokers":2,"max_set":3,'
    '"power_twos":true,"top_spade":false,"five_card_hands":false,"high_two_straight":false,'
    '"suits_rank":false,"trick":"once_around","social":true,"open_with_lowest":false,'
    '"must_play":false,"president_leads":false},"ranking":[0,1,2],'
    '"hands":["3C 7C JC","4C 8C QC","5C 9C KC"],'
    '"moves":[[0,"give 3C 7C"],[2,"play 3C"],[0,"pass"],[1,"leave"]]}'
)
RULES = json.loads(VERSION_1)["rules"]
JUMPS = {"four_clears": True, "jump_in": True}


def changed(**parts):
    return json.dumps(json.loads(VERSION_1) | parts)


def test_the_first_version():
    deal = table(
        "3C 7C JC | 4C 8C QC | 5C 9C KC", "give 7C 3C, play 3C, pass, leave 1", ranking=[0, 1, 2]
    )
    assert save_deal(deal) == VERSION_1
    assert views(load_deal(VERSION_1)) == views(load_deal(VERSION_1.encode())) == views(deal)


def test_rules_stored_without_the_newer_switches_mean_what_they_did():
    poker = {name: getattr(Rules.preset("poker"), name) for name in RULES}
    assert (Rules(**RULES), Rules(**poker)) == (Rules.preset("classic"), Rules.preset("poker"))


def test_a_record_names_a_newer_switch_only_when_it_is_changed():
    deal = table("3C 5C | 4C 6C | 3D 3H 3S 9C", "play 3C, 2: play 3D 3H 3S", **JUMPS)
    record = json.loads(save_deal(deal))
    assert record["rules"] == RULES | JUMPS
    assert record["moves"] == [[0, "play 3C"], [2, "play 3D 3H 3S"]]
    assert views(load_deal(save_deal(deal))) == views(deal)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("", "not valid JSON"),
        (VERSION_1[:-9], "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        (" " * 200_001, "at most 200,000"),
        ("[]", "no version"),
        (changed(version=True), "no version"),
        (changed(version=2), "newer"),
        ('{"version": 1}', "exactly these"),
        (changed(rules={}), "every switch"),
        (changed(rules=RULES | {"max_set": 9}), "max_set"),
        (changed(rules=RULES | {"bombs": True}), "bombs.*newer release"),
        (changed(rules=RULES | {"jump_in": True}), "jump_in needs four_clears"),
        (changed(hands=[["3C"]]), "hands must be a list"),
        (changed(hands=["3C 4C 5C", "6C 7C 8C", "9C TC XX"]), "Seat 2"),
        (changed(ranking="012"), "ranking must be a list"),
        (changed(ranking=[0, 0, 1]), "each seat"),
        (changed(moves={}), "moves must be a list"),
        (changed(moves=[[0, "give 3C 7C"], "pass"]), "Move 2 is not a seat and a move"),
        (changed(moves=[[False, "give 3C 7C"]]), "Move 1 is not a seat and a move"),
        (changed(moves=[[0, "give 3C 7C"], [2, "pass"]]), "Move 2, 'pass' by seat 2.*your lead"),
        (changed(moves=[[0, "give 3C 8C"]]), "Move 1, 'give 3C 8C'.*in your hand"),
        (changed(moves=[[0, "shuffle"]]), "Move 1, 'shuffle'.*Write a move"),
        (changed(moves=[[1, "leave"], [1, "leave"]]), "Move 2, 'leave' by seat 1"),
        (changed(moves=[[0, "leave"], [1, "leave"], [2, "pass"]]), "Move 3.*over"),
    ],
    ids=lambda value: ascii(value)[-24:],
)
def test_a_damaged_or_illegal_record_names_its_fault(record, cause):
    with pytest.raises(BadRecord, match=cause):
        load_deal(record)


def test_random_damage_is_refused_or_leaves_a_sound_deal():
    rng, refused = Random(1), 0
    for _ in range(1000):
        at = rng.randrange(len(VERSION_1))
        patch = rng.choice(["", "null", "[]", "{}", "1.5", *'-0129CJK"[], '])
        try:
            deal = load_deal(VERSION_1[:at] + patch + VERSION_1[at + rng.randint(1, 4) :])
        except BadRecord:
            refused += 1
        else:
            assert views(load_deal(save_deal(deal))) == views(deal)
    assert 900 < refused < 1000


def test_a_supposed_position_cannot_be_saved():
    deal = table("3C | 4C | 5C")
    with pytest.raises(ValueError, match="no past"):
        save_deal(Deal.from_view(deal.view(None), deal.dealt))
