"""A whole deal: the exchange, whose turn it is, going out and leaving."""

from tests.engine.referee.cards import candidates, card_order, subsets, top_rank
from tests.engine.referee.trick import Trick, Turn

CARDS_EXCHANGED = {"two_and_one": [2, 1], "two": [2], "one": [1], "none": []}


def written(kind, options):
    return {" ".join((kind, *cards)) for cards in options}


class Referee:
    def __init__(self, rules, hands, ranking):
        self.rules, self.players, self.ranking = rules, len(hands), ranking
        self.hands = [sorted(hand, key=card_order) for hand in hands]
        self.places = [None] * self.players
        self.trick = Trick(rules, self.players)
        self.gives, self.discards, self.out, self.bottom = [], [], [], []
        self.readings = []  # Of every play so far.
        self.effects = []  # As (what happened, to whom).
        self.opener = self.turn = None
        if ranking is None:
            cards = [card for hand in hands for card in hand]
            card = rules.opening_card if rules.opening_card in cards else min(cards, key=card_order)
            self.leader = next(seat for seat, hand in enumerate(hands) if card in hand)
            self.opener = card if rules.open_with_lowest else None
        else:
            self.leader = ranking[0] if rules.president_leads else ranking[-1]
            counts = CARDS_EXCHANGED[rules.exchange][: self.players // 2]
            self.gives = list(zip(ranking, ranking[::-1], counts, strict=False))
            for high, low, count in self.gives:
                self.transfer(low, high, self.hands[low][-count:])
        self.settle()

    @property
    def holders(self):
        return [seat for seat in range(self.players) if self.hands[seat]]

    def transfer(self, source, target, cards):
        for card in cards:
            self.hands[source].remove(card)
            if target is not None and target not in self.places:
                self.hands[target] = sorted([*self.hands[target], card], key=card_order)

    def jumps(self, seat):
        return written("play", self.trick.jumps(seat, self.hands[seat]))

    def legal(self):
        hand = self.hands[self.turn]
        if self.gives:
            return written("give", subsets(hand, [self.gives[0][2]]))
        if self.discards:
            return written("discard", subsets(hand, [1]))
        options = filter(self.trick.way, candidates(self.rules, hand))
        options = [cards for cards in options if self.opener in (None, *cards)]
        plays, jumps = written("play", options), self.jumps(self.turn)
        may_pass = self.trick.pile and not (self.rules.must_play and plays - jumps)
        return plays | jumps | ({"pass"} if may_pass else set())

    def apply(self, seat, notation):
        kind, *cards = notation.split()
        is_jump = notation in self.jumps(seat)
        self.transfer(seat, self.gives.pop(0)[1] if kind == "give" else None, cards)
        if kind == "pass":
            self.trick.turns.append(Turn(seat, binds=not self.trick.must_match))
        elif kind == "play":
            self.play(seat, tuple(cards), is_jump)
        elif kind == "discard":
            self.discards.remove(seat)
            if not self.hands[seat]:
                self.go_out(seat)
        self.settle()

    def play(self, seat, cards, is_jump):
        trick, self.opener = self.trick, None
        top, lock = top_rank(trick.upside_down), trick.lock
        play = trick.play(seat, cards, is_jump)
        self.readings.append(play)
        if is_jump:
            self.effects.append(("jump", seat))
        if not self.hands[seat] and self.is_foul(play, top):
            self.effects.append(("foul", seat))
            self.sink(seat)
        elif not self.hands[seat]:
            self.go_out(seat)
        # The log is silent on an effect that ends with the trick, and on the editions' own clears.
        happened = {
            "revolution": trick.is_revolution(play),
            "jack_back": trick.is_jack_back(play) and not trick.cleared_by,
            "lock": trick.lock != lock and not trick.cleared_by,
            "clear": trick.cleared_by not in (None, "joker", "top spade"),
        }
        self.effects += [(effect, seat) for effect, did in happened.items() if did]
        if self.rules.equal == "skips" and trick.just_equalled:
            loser = trick.due(self.holders)
            if loser is not None and len(self.holders) > 1:
                trick.turns.append(Turn(loser))
                self.effects.append(("skip", loser))

    def is_foul(self, play, top):
        return self.rules.foul_finish and (
            any(card == "JK" or card[0] == top for card in play.cards)
            or (self.rules.eights_clear and play.is_set_of("8"))
            or (self.rules.spade_three and play.cards == ("3S",))
        )

    def go_out(self, seat):
        self.places[self.places.index(None)] = seat
        self.out.append(seat)
        president = self.ranking[0] if self.ranking else None
        if self.rules.president_falls and self.out == [seat] and president in self.holders:
            self.effects.append(("fall", president))
            self.sink(president)

    def sink(self, seat):
        self.hands[seat] = []
        self.places[max(at for at, who in enumerate(self.places) if who is None)] = seat
        self.bottom.append(seat)
        self.discards = [other for other in self.discards if other != seat]

    def leave(self, seat):
        for give in list(self.gives):
            if give[0] == seat:
                self.transfer(seat, give[1], self.hands[seat][: give[2]])
                self.gives.remove(give)
        if seat == self.leader:
            self.opener = None
        self.sink(seat)
        self.settle()

    def settle(self):
        trick, holders = self.trick, self.holders
        if self.gives:
            self.turn = self.gives[0][0]
            return
        if len(holders) <= 1:
            self.places = [holders[0] if who is None else who for who in self.places]
            self.turn, self.trick = None, Trick(self.rules, self.players)
            return
        if trick.turns:
            self.turn = trick.due(holders)
            if self.turn is not None:
                return
            if trick.was_social():
                self.discards = [s for s in trick.round_from(trick.turns[0].seat) if s in holders]
            self.leader, self.trick = (
                trick.top,
                Trick(self.rules, self.players, trick.in_revolution),
            )
        self.turn = (self.discards or [s for s in trick.round_from(self.leader) if s in holders])[0]
