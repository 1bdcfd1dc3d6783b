"""Cards, plays and prompts in a player's words. The engine gives only codes and values."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine import IllegalMove
from engine.cards import JOKER, JOKER_RANK, RANKS, SUITS, Card, Cards
from engine.plays import Kind, Play, top_rank
from engine.prompts import Way
from engine.rules import Rules
from engine.view import View

SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def card_name(card: Card) -> str:
    """Such as "10♣" or "Joker"."""
    return _("Joker") if card == JOKER else card[0].replace("T", "10") + SUIT_SIGNS[card[1]]


def play_name(play: Play) -> str:
    """Such as "Pair of 9s" or "Straight to the jack"."""
    return str(capfirst(_names(play)[0]))


def prompt_of(view: View) -> str:
    """What the seat whose turn it is has to do."""
    code, count, card, ways = view.prompt
    if view.pile and code == "match":
        return _("Match %s, or pass.") % _names(view.pile)[1] + _lock(view)
    if view.pile and not ways:
        return _("Nothing beats %s.") % _names(view.pile)[1]
    if view.pile:
        said = {"pile": _names(view.pile)[1], "ways": _either([_way(view, way) for way in ways])}
        return _("Beat %(pile)s with %(ways)s.") % said + _lock(view)
    if code == "give":
        return ngettext("Give back any one card.", "Give back any two cards.", count)
    if code == "open" and card:
        return _("Lead a play that holds the %s.") % card_name(card)
    return {
        "over": _("The deal is over."),
        "discard": _("A social! Discard any one card."),
        "open": _("Lead a play that holds the opening card."),
        "lead": _("Lead any play."),
    }[code]


def refusal_of(error: IllegalMove, view: View, cards: Cards) -> str:
    """`view` is the mover's."""
    if error.code in ("does_not_beat", "must_open"):
        return prompt_of(view)
    if error.code != "not_a_play":
        return error.message
    is_alone = JOKER in cards and not view.rules.wild_jokers
    why = _("A joker is played alone.") if is_alone else what_is_a_play(view.rules)
    return _("Those cards do not go together.") + " " + why


def what_is_a_play(rules: Rules) -> str:
    ways = [_("a single card")]
    if rules.max_set > 1:
        ways.append(_("up to %s cards of one rank") % _number(rules.max_set))
    if rules.five_card_hands:
        ways.append(_("a five-card poker hand from a straight up"))
    if rules.runs:
        ways.append(_("a run of three or more in one suit"))
    return _("Play %s.") % _either(ways)


def _names(play: Play) -> tuple[str, str]:
    """On its own, and within a sentence."""
    size = len(play.cards)
    if play.rank == JOKER_RANK:
        several = _("%s jokers") % _number(size)
        return (_("joker"), _("a joker")) if size == 1 else (several, several)
    words = {
        "rank": _rank(play.rank),
        "card": card_name(play.cards[-1]),
        "number": _number(size),
        "low": _rank(max(play.rank - size + 1, 0)),
        "suit": SUIT_SIGNS[play.cards[0][1]],
    }
    match play.kind, size:
        case Kind.SET, 1:
            names = "%(card)s", _("the %(card)s")
        case Kind.SET, 2:
            names = _("pair of %(rank)ss"), _("a pair of %(rank)ss")
        case Kind.SET, _size:
            names = _("%(number)s %(rank)ss"), _("%(number)s %(rank)ss")
        case Kind.RUN, _size:
            names = _("run of %(suit)s, %(low)s to %(rank)s"), _("a run from %(low)s to %(rank)s")
        case Kind.STRAIGHT, _size:
            names = _("straight to the %(rank)s"), _("a straight to the %(rank)s")
        case Kind.FLUSH, _size:
            names = _("flush to the %(card)s"), _("a flush to the %(card)s")
        case Kind.FULL_HOUSE, _size:
            names = _("full house of %(rank)ss"), _("a full house of %(rank)ss")
        case Kind.FOUR_OF_A_KIND, _size:
            names = _("four %(rank)ss and a card"), _("four %(rank)ss and a card")
        case _:
            names = _("straight flush to the %(rank)s"), _("a straight flush to the %(rank)s")
    return names[0] % words, names[1] % words


def _way(view: View, way: Way) -> str:
    is_reversed, at = view.state.is_reversed, min(way.count, 4) - 1
    higher = [_("a higher card"), _("a higher pair")]
    higher += [_("a higher three of a kind"), _("a higher four of a kind")]
    lower = [_("a lower card"), _("a lower pair")]
    lower += [_("a lower three of a kind"), _("a lower four of a kind")]
    words = {"number": _number(way.count), "rank": _rank(top_rank(is_reversed))}
    return {
        "five": _("a better five-card hand"),
        "run": _("a lower run of %(number)s") if is_reversed else _("a higher run of %(number)s"),
        "higher": (lower if is_reversed else higher)[at],
        "equal": _("the same rank"),
        "bigger": _("a larger set of that rank or better"),
        "suit": _("the same rank in a higher suit"),
        "top_spade": ngettext("the 2♠", "as many 2s with the 2♠", way.count),
        "top": ngettext("%(number)s %(rank)s", "%(number)s %(rank)ss", way.count),
        "jokers": _("a joker") if way.count == 1 else _("%(number)s jokers"),
        "spade_three": _("the 3♠"),
    }[way.code] % words


def _lock(view: View) -> str:
    suits = view.state.locked_suits
    if not (view.pile and len(suits) == len(view.pile.cards)):
        return ""
    shown = suits[0] if view.pile.kind is Kind.RUN else suits
    return " " + _("Locked to %s.") % "".join(SUIT_SIGNS[suit] for suit in shown)


def _rank(rank: int) -> str:
    named = {"T": "10", "J": _("jack"), "Q": _("queen"), "K": _("king"), "A": _("ace")}
    return named.get(RANKS[rank], RANKS[rank])


def _number(count: int) -> str:
    return {1: _("one"), 2: _("two"), 3: _("three"), 4: _("four")}.get(count, str(count))


def _either(ways: list[str]) -> str:
    if len(ways) == 1:
        return ways[0]
    return _("%(some)s or %(last)s") % {"some": ", ".join(ways[:-1]), "last": ways[-1]}
