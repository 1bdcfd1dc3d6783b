"""Plays a deal at random, and checks the engine against the referee before every move."""

import os
from itertools import chain

from engine import IllegalMove
from engine.cards import DECK, in_order
from tests.engine.referee.cards import HANDS, RANKS, candidates, suits
from tests.engine.referee.table import Referee, written
from tests.engine.tables import random_steps

DEALS = int(os.environ.get("REFEREE_DEALS", 150))
EFFECTS = ("foul", "fall", "jump", "skip", "revolution", "jack_back", "lock", "clear")


def compare(deal, rng, first_moves=()):
    """Returns, for each move, the names of all that was in force or happened."""
    judge, moments = Referee(deal.rules, deal.dealt, deal.ranking), []
    for seat, move in chain(set_steps(deal, first_moves), random_steps(deal, rng)):
        view, allowed = deal.view(deal.turn), judge.legal()
        check_position(view, judge)
        check_moves(deal, view, allowed, rng)
        check_jumps(deal, judge)
        check_refusals(deal, judge, allowed, rng)
        assert deal.view(deal.turn) == view
        moments.append(step(judge, seat, move))
    assert (deal.turn, judge.turn, deal.legal_moves(), deal.jump_ins()) == (None, None, [], [])
    assert deal.finish_order == judge.places
    check_story(deal.view(None), judge)
    return moments


def set_steps(deal, moves):
    for move in moves:
        yield deal.turn, move
        deal.apply(deal.turn, move)


def check_position(view, judge):
    trick, state = judge.trick, view.state
    assert view.turn == judge.turn
    assert list(view.hand) == judge.hands[view.turn]
    assert list(view.counts) == [len(hand) for hand in judge.hands]
    places = {seat: place for place, seat in enumerate(judge.places, start=1)}
    assert list(view.places) == [places.get(seat) for seat in range(view.players)]
    assert (list(view.out), list(view.bottom)) == (judge.out, judge.bottom)
    assert (view.top, view.pile and view.pile.cards) == (trick.top, trick.pile and trick.pile.cards)
    assert (state.is_reversed, state.in_revolution) == (trick.upside_down, trick.in_revolution)
    assert (list(state.locked_suits), state.must_match) == (trick.lock, trick.must_match)
    asked = {
        "give": judge.gives,
        "discard": judge.discards,
        "match": trick.must_match,
        "beat": trick.pile,
        "open": judge.opener,
        "lead": True,
    }
    code = next(code for code, holds in asked.items() if holds)
    count = judge.gives[0][2] if judge.gives else 0
    assert view.prompt[:3] == (code, count, judge.opener)


def alike(rules, move):
    """What must be left of a move when one may stand for those that differ only by suit."""
    kind, *cards = move.split()
    if rules.five_card_hands or rules.suits_rank or rules.runs or rules.suit_lock:
        return move
    kept = ["JK", *["2S"] * rules.top_spade, *["3S"] * rules.spade_three]
    return " ".join([kind, *sorted(card if card in kept else card[0] for card in cards)])


def check_list(rules, short, full, allowed):
    assert sorted(map(str, full)) == sorted(allowed)
    assert set(short) <= set(full)
    assert sorted(alike(rules, str(move)) for move in short) == sorted(
        {alike(rules, move) for move in allowed}
    )


def check_moves(deal, view, allowed, rng):
    listed = deal.legal_moves()
    check_list(deal.rules, listed, view.legal_moves(every_suit=True), allowed)
    assert listed == view.legal_moves()
    assert view.playable == {card for move in allowed for card in move.split()[1:]}
    deal.copy().apply(deal.turn, rng.choice(listed))


def check_jumps(deal, judge):
    listed = deal.jump_ins()
    assert {seat for seat, _ in listed} == set(filter(judge.jumps, range(judge.players)))
    for seat in {seat for seat, _ in listed} | {judge.trick.top, judge.turn} - {None}:
        view, own = deal.view(seat), [move for jumper, move in listed if jumper == seat]
        check_list(deal.rules, own, view.jump_ins(every_suit=True), judge.jumps(seat))
        assert view.jump_ins() == own


def check_refusals(deal, judge, allowed, rng):
    """Near misses, by the seat on turn, the one on top of the pile and any other."""
    for seat in {judge.turn, judge.trick.top, rng.randrange(judge.players)} - {None}:
        hand, pile = judge.hands[seat], judge.trick.pile
        pool = [*hand, *hand[-1:], rng.choice(DECK)]
        odd = in_order(rng.sample(pool, min(rng.choice([1, 1, 2, 2, 3, 4, 5]), len(pool))))
        guesses = {"pass", *(" ".join((kind, *odd)) for kind in ("play", "give", "discard"))}
        if seat != judge.turn:
            hand = [card for card in hand if pile and card[0] in (pile.cards[0][0], "J")]
        near = sorted(written("play", candidates(deal.rules, hand)))
        guesses |= {*rng.sample(near, min(len(near), 20))}
        for guess in guesses - (allowed if seat == judge.turn else judge.jumps(seat)):
            assert is_refused(deal, seat, guess), (seat, guess)


def is_refused(deal, seat, move):
    try:
        deal.apply(seat, move)
    except IllegalMove:
        return True
    return False


def check_story(view, judge):
    plays = [play for _, play in view.story() if play]
    for play, reading in zip(plays, judge.readings, strict=True):
        assert play.cards == reading.cards
        if reading.kind in HANDS:
            assert play.kind == 1 + HANDS.index(reading.kind)
        elif reading.kind == "run":
            assert (play.kind.name, play.rank) == ("RUN", reading.rank + len(play.cards) - 1)
        else:
            rank = len(RANKS) if reading.kind == "joker" else reading.rank
            assert (play.kind.name, play.rank) == ("SET", rank)
    logged = [(event.kind, event.seat) for event in view.log if event.kind in EFFECTS]
    assert logged == judge.effects


def step(judge, seat, move):
    """Makes the referee's move, and names what met in it."""
    trick, (kind, *cards), done = judge.trick, move.split(), len(judge.effects)
    way = trick.way(tuple(cards)) if kind == "play" else None
    facts = {
        kind: True,
        f"by {way}": way,
        "out of turn": seat != judge.turn,
        "had passed": any(turn.seat == seat and turn.binds for turn in trick.turns),
        "reversed": trick.upside_down,
        "in revolution": trick.in_revolution,
        "locked": trick.lock,
        "off the lock": not trick.fits_lock(cards),
        "must match": trick.must_match,
        "could jump": judge.jumps(seat),
        "wild": "JK" in cards and suits(cards),
        "past max_set": len(cards) > judge.rules.max_set,
        "opening": judge.opener,
    }
    judge.leave(seat) if kind == "leave" else judge.apply(seat, move)
    if kind == "play":
        play = judge.readings[-1]
        facts[play.kind] = True
        if play.kind == "run":
            facts["from the 3"] = play.rank == 0
            facts["to the 2"] = play.rank + len(cards) == len(RANKS)
    facts[f"cleared by {trick.cleared_by}"] = trick.cleared_by
    facts["social"] = trick.was_social()
    return {name for name, holds in facts.items() if holds} | {
        effect for effect, _ in judge.effects[done:]
    }
