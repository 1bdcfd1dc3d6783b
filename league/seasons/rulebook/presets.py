"""How each preset feels, and what a mix is called."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from engine import Rules
from engine.rules import PRESETS
from league.models import Season
from league.seasons.rulebook.switches import SWITCHES

FEELS = {
    "classic": _("Quick tricks of one lap, with mighty 2s and jokers."),
    "poker": _("Four players, building straights, flushes and full houses."),
    "plain": _("No special cards at all. The easiest to teach."),
    "american": _("Fast and loud: skips, 2s that clear, and jumping in."),
    "french": _("Put the next player on the spot, or start a revolution."),
    "dutch": _("Roomy and forgiving: equal ranks, bigger sets, wild jokers."),
    "daifugo": _("Japan’s game of twists: runs, suit locks and a winner who can fall."),
}


def changes(edition: str, rules: Rules) -> list[str]:
    """The switches that are not as the preset has them."""
    return [name for name in SWITCHES if getattr(rules, name) != getattr(PRESETS[edition], name)]


def mix_name(edition: str, rules: Rules) -> str:
    """Such as "Daifugō, with 2 changes"."""
    preset, count = str(Season.Edition(edition).label), len(changes(edition, rules))
    name = ngettext(
        "%(preset)s, with %(count)d change", "%(preset)s, with %(count)d changes", count
    )
    return name % {"preset": preset, "count": count} if count else preset
