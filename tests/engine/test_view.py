"""A view holds all that its seat may know, and nothing else."""

import copy
import json
import pickle
from itertools import islice
from random import Random

from engine import Deal, IllegalMove
from engine.cards import DECK
from engine.errors import BadRecord
from engine.events import Event
from engine.record import replay
from tests.engine.tables import random_deal, random_steps, run, table

RANKED = "3C 4C 5C | 6C 7C 8C | 9C TC JC | 3D 2H 2S JK"


def cards_seen(deal, seat, kinds):
    return [" ".join(event.cards) for event in deal.view(seat).log if event.kind in kinds]


def test_only_its_two_players_see_an_exchange():
    deal = table(RANKED, "give 3C 4C, give 6C", ranking=[0, 1, 2, 3])
    seen = [cards_seen(deal, seat, ("tribute", "give")) for seat in (0, 3, 1, 2, None)]
    assert seen == [["2S JK", "", "3C 4C", ""]] * 2 + [["", "JC", "", "6C"]] * 2 + [[""] * 4]
    assert deal.view(None).log[0] == Event("tribute", 3, (), to=0, count=2)


def test_plays_are_face_up_but_discards_and_dead_cards_are_not():
    deal = table("3C 7C JC | 4C 8C QC | 5C 9C KC", "play 3C, play 4C, play 5C, discard 7C, leave 1")
    seen = [cards_seen(deal, seat, ("discard", "leave")) for seat in (0, 1, 2, None)]
    assert seen == [["7C", ""], ["", "8C QC"], ["", ""], ["", ""]]
    assert cards_seen(deal, None, ("play",)) == ["3C", "4C", "5C"]


def test_a_fallen_presidents_cards_stay_hidden():
    hands, ranking = "9C TC | 3C | 5C 6C | 7C 8C", [0, 2, 3, 1]
    deal = table(hands, "play 3C", "daifugo", ranking, exchange="none")
    assert [cards_seen(deal, seat, ("fall",)) for seat in (0, 1, 2, None)] == [
        ["9C TC"],
        *[[""]] * 3,
    ]


def test_nobody_can_tell_that_another_seat_could_jump():
    can = table("3C 5C 5D | 7C 8C | 5H 5S 9C", "play 5C 5D", "american")
    cannot = table("3C 5C 5D | 7C 8C | 6H 6S 9C", "play 5C 5D", "american")
    assert can.view(2).as_dict()["jump_ins"] == ["play 5H 5S"]
    for seat in (0, 1, None):
        assert can.view(seat) == cannot.view(seat)
        assert can.view(seat).jump_ins() == []
        assert answer(can, seat, "play 5H 5S") == answer(cannot, seat, "play 5H 5S") is not None


def test_only_the_leader_is_told_which_card_must_open():
    held = table("4C 9C | 3C QH | 5C 6C", edition="french", open_with_lowest=True)
    missing = table("4C 9C | 3C KH | 5C 6C", edition="french", open_with_lowest=True)
    assert (held.view(1).prompt.card, missing.view(1).prompt.card) == ("QH", "3C")
    for seat in (0, 2, None):
        assert held.view(seat) == missing.view(seat)
        assert held.view(seat).prompt.card is None
        assert answer(held, seat, "play 4C") == answer(missing, seat, "play 4C")


def test_a_view_is_a_value_that_later_moves_leave_alone():
    deal = table("3C 7C | 4C 8C | 5C 9C", "play 3C")
    view = deal.view(1)
    twins = [copy.deepcopy(view), pickle.loads(pickle.dumps(view)), deal.view(1)]
    run(deal, "play 4C")
    assert {view, *twins} == {view}
    assert view != deal.view(1)


def test_a_view_as_json():
    view = table("3C 9C 9D | 4C 2H | 5C | 6C", "leave 3, play 9C 9D").view(1).as_dict()
    assert json.loads(json.dumps(view)) == view
    assert view["pile"] == {"seat": 0, "cards": ["9C", "9D"]}
    assert (view["hand"], view["legal_moves"]) == (["4C", "2H"], ["play 2H", "pass"])
    assert (view["counts"], view["places"]) == ([1, 2, 1, 0], [None, None, None, 4])
    assert (view["sequence"], view["turn"]) == (2, 1)


def answer(deal, seat, move):
    try:
        deal.copy().apply(seat, move)
    except IllegalMove as error:
        return error.code, error.message
    return None


def with_hidden_cards_swapped(deal, seat, rng):
    """The same moves after other seats trade two unseen cards; None if they no longer fit."""
    view = deal.view(seat)
    seen = {*view.hand, *(card for event in view.log for card in event.cards)}
    hands = [list(hand) for hand in deal.dealt]
    hidden = [(hand, at) for hand in hands for at, card in enumerate(hand) if card not in seen]
    if len(hidden) < 2:
        return None
    (one, i), (other, j) = rng.sample(hidden, 2)
    if one is other or one[i] == other[j]:
        return None
    one[i], other[j] = other[j], one[i]
    try:
        twin = replay(deal.rules, hands, deal.ranking, deal.moves)
    except BadRecord:
        return None
    # The first lead, and the cards that a seat is paid, rightly depend on other hands.
    same_hand = seat is None or twin.view(seat).hand == view.hand
    leads = {Deal(deal.rules, dealt, deal.ranking).turn for dealt in (hands, deal.dealt)}
    return twin if len(leads) == 1 and same_hand else None


def test_swapping_hidden_cards_changes_nothing_that_a_seat_is_sent():
    compared = 0
    for seed in range(60):
        rng = Random(seed)
        deal = random_deal(rng)
        for _ in islice(random_steps(deal, rng), 25):
            seat = rng.choice([None, deal.turn, rng.randrange(len(deal.dealt))])
            if twin := with_hidden_cards_swapped(deal, seat, rng):
                compared += 1
                assert twin.view(seat) == deal.view(seat)
                assert twin.view(seat).as_dict() == deal.view(seat).as_dict()
                assert twin.view(seat).prompt == deal.view(seat).prompt
                jumps = [str(move) for _, move in (*deal.jump_ins(), *twin.jump_ins())]
                guesses = ["pass", f"play {rng.choice(DECK)}", f"give {rng.choice(DECK)}"]
                for move in guesses + jumps:
                    assert answer(twin, seat, move) == answer(deal, seat, move)
    assert compared > 300
