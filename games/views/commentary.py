"""A deal's events in words. It knows only what the view does."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from engine.events import Event
from engine.view import View
from games.words import card_name


@dataclass(frozen=True)
class Commentary:
    # The viewer's, or None for a spectator.
    seat: int | None
    names: tuple[str, ...]

    def subject(self, seat: int) -> str:
        return pgettext("who did it", "You") if seat == self.seat else self.names[seat]

    def object(self, seat: int) -> str:
        return pgettext("to whom", "you") if seat == self.seat else self.names[seat]

    def line(self, event: Event) -> str:
        cards = " ".join(map(card_name, event.cards))
        return self._sentence(event) % {
            "who": self.subject(event.seat),
            "whom": "" if event.to is None else self.object(event.to),
            "cards": cards or ngettext("%d card", "%d cards", event.count) % event.count,
        }

    def transfer(self, event: Event) -> str:
        """A heading for cards that the viewer got or parted with in the exchange."""
        assert event.to is not None
        if event.to == self.seat:
            return _("From %s") % self.names[event.seat]
        heading = _("Taken by %s") if event.kind == "tribute" else _("Given to %s")
        return heading % self.names[event.to]

    def turn(self, view: View) -> str:
        if view.turn is None:
            return ""
        if view.phase == "exchange":
            mine, theirs = _("Your turn: the exchange"), _("%s is choosing cards to give back")
        elif view.phase == "social":
            mine, theirs = _("Your turn to discard"), _("A social! %s discards")
        elif view.pile:
            mine, theirs = _("Your turn"), _("%s to play")
        else:
            mine, theirs = _("Your turn to lead"), _("%s to lead")
        return mine if view.my_turn else theirs % self.names[view.turn]

    @staticmethod
    def _sentence(event: Event) -> str:
        match event.kind:
            case "play":
                return _("%(who)s played %(cards)s.")
            case "pass":
                return _("%(who)s passed.")
            case "sweep":
                return _("%(who)s won the trick.")
            case "out":
                return _("%(who)s went out.")
            case "social":
                return _("A social! Everybody discards a card.")
            case "discard":
                return _("%(who)s discarded %(cards)s.")
            case "tribute":
                return _("%(who)s paid %(cards)s to %(whom)s.")
            case "leave":
                return _("%(who)s left the table.")
        return _("%(who)s gave %(cards)s back to %(whom)s.")
