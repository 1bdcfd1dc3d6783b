"""Turns views, cards and moves into the kernel's numbers, and its moves back."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from engine.bots.kernel import plays
from engine.bots.kernel.hands import IN, move_card, move_play
from engine.bots.kernel.primitives import clone
from engine.bots.kernel.records import CLUB, EXCHANGE, OVER, PLAY, RANKS, SOCIAL, Hand, Table
from engine.cards import ACE, JOKER, ORDER, RANK, SUIT, SUITS, Card, Cards, opener, pack
from engine.moves import PASS, Move
from engine.rules import Rules
from engine.view import View

NUMBER = {card: SUIT[card] * plays.SUIT_BITS + RANK[card] for card in ORDER}
PHASES = {"exchange": EXCHANGE, "play": PLAY, "social": SOCIAL, "over": OVER}
MOVE_KINDS = {EXCHANGE: "give", PLAY: "play", SOCIAL: "discard"}


def mask_of(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in set(seats))


def hand_of(cards: Iterable[Card], style: int = CLUB) -> Hand:
    hand = Hand(style)
    for card in cards:
        move_card(hand, NUMBER[card], IN)
    return hand


def play_of(table: Table, cards: Cards) -> int:
    """The cards, in card order, must be a play. No cards are a pass."""
    naturals = [card for card in cards if card != JOKER]
    jokers = len(cards) - len(naturals)
    if not cards:
        return plays.PASS
    if not naturals or RANK[naturals[0]] == RANK[naturals[-1]]:
        return plays.set_of(RANK[cards[0]], _tally(card[1] for card in naturals), jokers)
    if table.runs:
        ranks = mask_of(RANK[card] for card in naturals)
        return plays.run_of(SUIT[cards[0]], ranks, jokers, table.is_reversed)
    return plays.five_of(table, mask_of(NUMBER[card] for card in cards))


def cards_of(play: int) -> Cards:
    hand = Hand()
    move_play(hand, play, IN)
    return tuple(
        card
        for card, number in NUMBER.items()
        if hand.cards >> number & 1
        for _ in range(plays.tally_of(hand.suits[RANK[card]], SUIT[card]))
    )


def move_of(phase: int, play: int) -> Move:
    return Move(MOVE_KINDS[phase], cards_of(play)) if play else PASS


def _tally(suits: Iterable[str]) -> int:
    return sum(1 << SUITS.index(suit) * plays.TALLY_BITS for suit in suits)


@lru_cache(maxsize=64)
def _bare_table(rules: Rules, players: int) -> Table:
    same_name = {name: value for name, value in rules.as_dict().items() if hasattr(Table, name)}
    table = Table(**same_name)
    table.twos_clear = rules.twos_clear != "never"
    table.twos_clear_any_set = rules.twos_clear == "any_set"
    table.once_around, table.open_trick = rules.trick == "once_around", rules.trick == "open"
    table.equal_follows = rules.equal != "never"
    table.equal_skips, table.equal_or_pass = rules.equal == "skips", rules.equal == "or_pass"
    table.players = table.lowest_free_place = players
    ranks = Counter(RANK[card] for card in pack(rules, players))
    table.unplayed = [ranks[rank] for rank in range(RANKS)]
    return table


def starting_table(view: View, counts: Iterable[int], lead: int) -> Table:
    """The view's table before its first play, had the seats so many cards."""
    table = clone(_bare_table(view.rules, view.players))
    table.counts[: view.players] = counts
    table.holders = mask_of(seat for seat, count in enumerate(table.counts) if count)
    table.turn = table.lead = lead
    table.waiting = 1 << lead
    if view.rules.president_falls and view.ranking:
        table.may_fall = view.ranking[0]
    return table


def table_of(view: View) -> Table:
    """The deal must not be over."""
    table = starting_table(view, view.counts, view.lead)
    table.phase, table.turn = PHASES[view.phase], view.waiting[0]
    table.waiting = 0 if view.owed else mask_of(view.waiting)
    table.passed, table.excused = mask_of(view.passed), mask_of(view.excused)
    table.places[: view.players] = [place or 0 for place in view.places]
    table.highest_free_place += len(view.out)
    table.lowest_free_place -= len(view.bottom)
    for payer, receiver, cards in reversed(view.owed):
        for _ in range(cards):
            table.givers[table.gives_left], table.takers[table.gives_left] = receiver, payer
            table.gives_left += 1
    if view.must_open and view.my_turn:
        table.opener = NUMBER[opener(view.rules, view.hand)]
    for event in view.log:
        if event.kind == "play":
            for card in event.cards:
                table.unplayed[RANK[card]] -= 1

    state = view.state
    table.in_revolution, table.is_reversed = state.in_revolution, state.is_reversed
    table.locked_suits = _tally(state.locked_suits)
    table.must_match, table.stack = state.must_match, state.stack
    if state.pile:
        table.pile = play_of(table, state.pile.cards)
        if view.rules.social:
            _note_climbers(view, table)
    return table


def _note_climbers(view: View, table: Table) -> None:
    turns = []
    for event in reversed(view.log):
        if event.kind == "sweep":
            break
        if event.kind in ("play", "pass", "skip"):
            turns.append((event.seat, play_of(table, event.cards)))
    turns = turns[::-1][: view.players]
    for at, (seat, play) in enumerate(turns):
        is_one_up = plays.rank_of(play) == plays.rank_of(turns[0][1]) + at <= ACE
        if not (play and plays.kind_of(play) == plays.SET and is_one_up):
            return
        if seat in [other for other, _ in turns[:at]]:
            return
    if turns:
        table.trick_leader, table.climbers = turns[0][0], mask_of(seat for seat, _ in turns)
