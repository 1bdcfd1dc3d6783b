"""Cards, plays and prompts in a player's words. The engine gives only codes and values."""

from collections.abc import Sequence
from functools import lru_cache

from django.utils.text import capfirst
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from engine import IllegalMove
from engine.cards import JOKER, JOKER_RANK, RANKS, SUITS, Card, Cards, pack
from engine.plays import Kind, Play, top_rank
from engine.prompts import Way
from engine.rules import Rules
from engine.view import View
from league.core.card_names import rank_name

SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def card_name(card: Card) -> str:
    """Such as "10♣" or "Joker"."""
    return _("Joker") if card == JOKER else card[0].replace("T", "10") + SUIT_SIGNS[card[1]]


def card_names(cards: Cards) -> str:
    return " ".join(map(card_name, cards))


def suit_signs(suits: Sequence[str]) -> str:
    """Those of a lock. A run's are all one, and it is shown once."""
    return "".join(SUIT_SIGNS[suit] for suit in sorted(suits if len({*suits}) > 1 else suits[:1]))


def play_name(play: Play) -> str:
    """Such as "Pair of 9s" or "Straight to the jack"."""
    return str(capfirst(_names(play)[0]))


def prompt_of(view: View) -> str:
    """What the seat whose turn it is has to do."""
    code, count, card, ways = view.prompt
    jokers = pack(view.rules, view.players).count(JOKER)
    ways = tuple(way for way in ways if way.code != "jokers" or way.count <= jokers)
    if view.pile and code == "match":
        return _("Play %s, or pass.") % _another(view.pile) + _lock(view)
    if view.pile and not ways:
        return _("Nothing beats %s.") % _names(view.pile)[1]
    if view.pile:
        said = {"pile": _names(view.pile)[1], "ways": _either([_way(view, way) for way in ways])}
        if view.rules.is_on("equal") or view.rules.bigger_sets:
            return _("Follow %(pile)s with %(ways)s.") % said + _lock(view)
        return _("Beat %(pile)s with %(ways)s.") % said + _lock(view)
    if code == "give":
        return ngettext("Give back any one card.", "Give back any two cards.", count)
    if code == "open" and card:
        return _("Lead a play that holds the %s.") % card_name(card)
    opening = view.rules.opening_card
    if opening and opening in view.hand and view.ranking is None and not view.sequence:
        return _("You hold the %s, so you start. Lead any play.") % card_name(opening)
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
    wild = " " + _("A joker stands for any card.") if rules.wild_jokers and rules.jokers else ""
    return _("Play %s.") % _either(ways) + wild


def _names(play: Play) -> tuple[str, str]:
    """On its own, and within a sentence."""
    card = play.cards[0 if play.kind is Kind.RUN else -1]
    return _names_in(get_language(), play.kind, play.rank, len(play.cards), card)


# A hand with wild jokers has hundreds of plays, which share a few names.
@lru_cache(maxsize=4096)
def _names_in(language: str, kind: Kind, rank: int, size: int, card: Card) -> tuple[str, str]:
    if rank == JOKER_RANK:
        several = _("%s jokers") % _number(size)
        return (_("joker"), _("a joker")) if size == 1 else (several, several)
    words = {"rank": _rank(rank), "card": card_name(card), "number": _number(size)}
    match kind, size:
        case Kind.SET, 1:
            names = "%(card)s", _("the %(card)s")
        case Kind.SET, 2:
            names = _("pair of %(rank)ss"), _("a pair of %(rank)ss")
        case Kind.SET, _size:
            names = _("%(number)s %(rank)ss"), _("%(number)s %(rank)ss")
        case Kind.RUN, _size:
            low, high = RANKS[rank - size + 1] + card[1], RANKS[rank] + card[1]
            words |= {"low": card_name(low), "high": card_name(high)}
            names = _("run from %(low)s to %(high)s"), _("a run from %(low)s to %(high)s")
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


def _another(pile: Play) -> str:
    size = len(pile.cards)
    words = {"rank": _rank(pile.rank), "number": _number(size)}
    return ngettext("another %(rank)s", "%(number)s more %(rank)ss", size) % words


def _way(view: View, way: Way) -> str:
    if way.code == "equal" and view.pile:
        return _another(view.pile)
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
        "bigger": _("a larger set (no higher)") if is_reversed else _("a larger set (no lower)"),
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
    return " " + _("The trick is locked to %s.") % suit_signs(suits)


def _rank(rank: int) -> str:
    return rank_name(RANKS[rank])


def _number(count: int) -> str:
    return {1: _("one"), 2: _("two"), 3: _("three"), 4: _("four")}.get(count, str(count))


def _either(ways: list[str]) -> str:
    if len(ways) == 1:
        return ways[0]
    return _("%(some)s or %(last)s") % {"some": ", ".join(ways[:-1]), "last": ways[-1]}
