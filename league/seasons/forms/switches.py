"""The card rules' switches as form fields, in a player's words."""

from typing import TYPE_CHECKING

from django import forms
from django.utils.translation import gettext_lazy as _

from engine.rules import FEWEST_PLAYERS, MOST_JOKERS, MOST_PLAYERS, PLAYERS_PER_DECK

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _switch(label: "StrOrPromise", help_text: "StrOrPromise") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _number(label: "StrOrPromise", low: int, high: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=low, max_value=high)


class SwitchesForm(forms.Form):
    """One field for each field of `engine.Rules`, under the same name."""

    min_players = _number(_("Fewest at a table"), FEWEST_PLAYERS, MOST_PLAYERS)
    max_players = _number(_("Most at a table"), FEWEST_PLAYERS, MOST_PLAYERS)
    jokers = _number(_("Jokers per deck"), 0, MOST_JOKERS)
    max_set = forms.TypedChoiceField(
        label=_("Largest set"),
        coerce=int,
        choices=[(1, _("Singles")), (2, _("Pairs")), (3, _("Triples")), (4, _("Fours"))],
    )
    trick = forms.ChoiceField(
        label=_("How long does a trick last?"),
        widget=forms.RadioSelect,
        choices=[
            ("once_around", _("Once around: everyone gets one turn")),
            ("pass_binds", _("Until all but one have passed; a pass puts you out of the trick")),
            ("open", _("Until nobody beats the last play; you may pass and play later")),
        ],
    )
    power_twos = _switch(
        _("Twos beat a larger set"), _("One 2 beats a pair, and two 2s beat a triple.")
    )
    top_spade = _switch(
        _("The two of spades is the top single"),
        _("Played alone, it ends the trick. In a larger play, it settles a tie."),
    )
    five_card_hands = _switch(
        _("Five-card poker hands"),
        _("Straights, flushes, full houses and up. Needs 6 players at most, and no jokers."),
    )
    high_two_straight = _switch(
        _("J-Q-K-A-2 is the highest straight"),
        _("Otherwise a 2 is low in a straight. Matters only with five-card hands."),
    )
    suits_rank = _switch(
        _("Suits break ties"), _("From low to high: clubs, diamonds, hearts, spades.")
    )
    social = _switch(
        _("The social"),
        _("When everyone in turn plays just one rank higher, all discard a card after the trick."),
    )
    open_with_lowest = _switch(
        _("Open with the lowest card"), _("The first play of a table’s first deal must include it.")
    )
    must_play = _switch(
        _("You must play if you can"), _("Nobody may pass while able to beat the pile.")
    )
    president_leads = _switch(
        _("The last deal’s winner leads"),
        _("Otherwise whoever came last leads after the exchange."),
    )

    def refuse_bad_mixes(self) -> None:
        """Marks the fields to change. `Rules` refuses the same mixes, but cannot point at one."""
        chosen = self.cleaned_data
        fewest, most = chosen.get("min_players"), chosen.get("max_players")
        if fewest and most and fewest > most:
            self.add_error("min_players", _("This cannot be more than the most at a table."))
        if chosen.get("five_card_hands"):
            if most and most > PLAYERS_PER_DECK:
                self.add_error("max_players", _("Five-card hands allow at most 6 players."))
            if chosen.get("jokers"):
                self.add_error("jokers", _("Five-card hands are played with no jokers."))


SWITCHES = tuple(SwitchesForm.base_fields)
