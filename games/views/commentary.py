"""A deal's events in words. It knows only what the view does."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from engine.cards import JOKER, RANK, THREE_OF_SPADES, Cards
from engine.events import Event
from engine.plays import Play, classify
from engine.rules import Rules
from engine.tricks import clearing_switch
from engine.view import View
from games.words import card_names, play_name, suit_signs


class Remark(NamedTuple):
    """An event, with what its sentence needs of the events before it."""

    event: Event
    # Whether the ranks are reversed now, if this event flipped them.
    flipped_to: bool | None = None
    # What a play with a wild joker stands for.
    reading: Play | None = None
    # The switch that made a play clear the pile.
    cause: str = ""


def remarks(log: Iterable[Event], rules: Rules) -> Iterator[Remark]:
    in_revolution = is_jacked_back = was_reversed = False
    on_top: Cards = ()
    for event in log:
        kind = event.kind
        if kind == "play":
            on_top, was_reversed = event.cards, in_revolution != is_jacked_back
            is_wild = on_top[-1] == JOKER != on_top[0]
            reading = classify(rules, on_top, was_reversed) if is_wild else None
            yield Remark(event, reading=reading)
        elif kind in ("revolution", "jack_back") or (kind == "sweep" and is_jacked_back):
            in_revolution ^= kind == "revolution"
            is_jacked_back ^= kind != "revolution"
            yield Remark(event, flipped_to=in_revolution != is_jacked_back)
        elif kind == "clear":
            yield Remark(event, cause=_why_it_cleared(rules, on_top, was_reversed))
        else:
            yield Remark(event._replace(cards=on_top) if kind in ("lock", "foul") else event)


def _why_it_cleared(rules: Rules, cards: Cards, was_reversed: bool) -> str:
    if switch := clearing_switch(rules, RANK[cards[0]], was_reversed):
        return switch
    return "spade_three" if rules.spade_three and cards == (THREE_OF_SPADES,) else "four_clears"


@dataclass(frozen=True)
class Commentary:
    # The viewer's, or None for a spectator.
    seat: int | None
    names: tuple[str, ...]

    def subject(self, seat: int) -> str:
        return pgettext("who did it", "You") if seat == self.seat else self.names[seat]

    def object(self, seat: int) -> str:
        return pgettext("to whom", "you") if seat == self.seat else self.names[seat]

    def line(self, remark: Remark) -> str:
        event, flipped_to, reading, cause = remark
        sentence = (
            _("%(who)s played %(cards)s (%(play)s).") if reading else _sentence(cause or event.kind)
        )
        line = sentence % {
            "who": self.subject(event.seat),
            "whom": "" if event.to is None else self.object(event.to),
            "cards": card_names(event.cards)
            or ngettext("%d card", "%d cards", event.count) % event.count,
            "play": play_name(reading) if reading else "",
            "suits": suit_signs([card[1] for card in event.cards]) if event.kind == "lock" else "",
        }
        if flipped_to is None:
            return line
        ranks = _("Low cards now beat high ones.") if flipped_to else _("High cards win again.")
        return f"{line} {ranks}"

    def transfer(self, event: Event) -> str:
        """A heading for cards that the viewer got or parted with in the exchange."""
        assert event.to is not None
        if event.to == self.seat:
            return _("From %s") % self.names[event.seat]
        heading = _("Taken by %s") if event.kind == "tribute" else _("Given to %s")
        return heading % self.names[event.to]

    def turn(self, view: View, is_passing: bool) -> str:
        if view.turn is None:
            return ""
        if is_passing:
            mine, theirs = _("You pass"), _("%s passes. Last chance to jump in")
        elif view.phase == "exchange":
            mine, theirs = _("Your turn: the exchange"), _("%s is choosing cards to give back")
        elif view.phase == "social":
            mine, theirs = _("Your turn to discard"), _("A social! %s discards")
        elif view.pile:
            mine, theirs = _("Your turn"), _("%s to play")
        else:
            mine, theirs = _("Your turn to lead"), _("%s to lead")
        return mine if view.my_turn else theirs % self.names[view.turn]


def _sentence(kind: str) -> str:
    return {
        "play": _("%(who)s played %(cards)s."),
        "pass": _("%(who)s passed."),
        "sweep": _("%(who)s won the trick."),
        "out": _("%(who)s went out."),
        "social": _("A social! Everybody discards a card."),
        "discard": _("%(who)s discarded %(cards)s."),
        "tribute": _("%(who)s paid %(cards)s to %(whom)s."),
        "give": _("%(who)s gave %(cards)s back to %(whom)s."),
        "forced_give": _("%(who)s gave %(cards)s back to %(whom)s."),
        "leave": _("%(who)s left the table."),
        "jump": _("%(who)s jumped in!"),
        "skip": _("%(who)s got skipped."),
        "eights_clear": _("%(who)s cleared the pile, as 8s do."),
        "twos_clear": _("%(who)s cleared the pile with the top rank."),
        "four_clears": _("%(who)s cleared the pile by making four of a rank."),
        "spade_three": _("%(who)s beat the joker with the 3♠, which clears the pile."),
        "revolution": _("A revolution!"),
        "jack_back": _("Jack back!"),
        "lock": _("The trick is locked to %(suits)s."),
        "foul": _("A foul! %(who)s went out on %(cards)s and took the lowest free place."),
        "fall": _("%(who)s fell from the top to the lowest free place, for not going out first."),
    }[kind]
