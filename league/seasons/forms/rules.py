"""Choosing the card rules: a preset, and changes to it. `rules/chooser.html` draws it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from engine.rules import PRESETS
from league.models import Season
from league.seasons.rulebook.clashes import clashes
from league.seasons.rulebook.entries import Group, Meaning, Switch, blanks
from league.seasons.rulebook.examples import Example
from league.seasons.rulebook.presets import FEELS
from league.seasons.rulebook.switches import SWITCHES

MOST_RADIOS = 4


class Option(NamedTuple):
    # A radio button. None where the field is one tick box or list.
    button: Any
    sentence: str
    example: Example | None


@dataclass(frozen=True)
class Row:
    field: forms.BoundField
    options: list[Option]
    is_changed: bool


class RulesForm(forms.Form):
    """Mix it into a form and call `start_rules_from`. Each switch is a field of its own name."""

    edition = forms.ChoiceField(
        label=_("Rules"),
        choices=Season.Edition.choices,
        widget=forms.RadioSelect,
        help_text=_("Groups within one country play differently, so start from the nearest."),
    )
    # Whose switches the page shows. It trails `edition` where no script keeps them in step.
    shown_edition = forms.ChoiceField(choices=Season.Edition.choices, widget=forms.HiddenInput)

    def start_rules_from(self, season: Season) -> None:
        """`season` may be unsaved. It gives the rules to start from, and the roles' titles."""
        self.season = season
        self.fields.update({name: _field(switch) for name, switch in SWITCHES.items()})
        editions = dict.fromkeys(("edition", "shown_edition"), season.edition)
        self.initial = {**editions, **season.rules.as_dict(), **self.initial}
        if self.is_bound:
            self.data = self._with_preset_applied()

    def _with_preset_applied(self) -> QueryDict:
        """A newly chosen preset sets every switch that was not changed along with it."""
        data: QueryDict = self.data.copy()  # type: ignore[attr-defined]
        if "shown_edition" not in data:
            # The post comes from a button with no switches, so a missing tick is not a "no".
            for name in ("edition", "shown_edition", *SWITCHES):
                data.setdefault(name, _as_sent(self.initial[name]))
        chosen, shown = data.get("edition", ""), data["shown_edition"]
        if chosen == shown or chosen not in PRESETS or shown not in PRESETS:
            return data
        before = self.season.rules if shown == self.season.edition else PRESETS[str(shown)]
        data["shown_edition"] = chosen
        for name in SWITCHES:
            field = self.fields[name]
            sent = field.widget.value_from_datadict(data, self.files, name)
            if not field.has_changed(getattr(before, name), sent):
                data[name] = _as_sent(getattr(PRESETS[chosen], name))
        return data

    def clean(self) -> None:
        super().clean()
        chosen = dict(self.cleaned_data)
        for clash in clashes() if chosen.get("edition") else ():
            if clash.is_in(chosen):
                self.add_error(clash.other, clash.reason)

    def chosen_rules(self) -> dict[str, Any]:
        """The `edition` and the `switches` for a service, once the form is valid."""
        chosen = self.cleaned_data
        return {"edition": chosen["edition"], "switches": {name: chosen[name] for name in SWITCHES}}

    def other_fields(self) -> list[forms.BoundField]:
        return [one for one in self.visible_fields() if one.name not in ("edition", *SWITCHES)]

    def preset_options(self) -> list[Option]:
        return [
            Option(button, str(FEELS.get(button.data["value"], "")), None)
            for button in self["edition"].subwidgets
        ]

    def switch_groups(self) -> dict[Group, list[Row]]:
        preset = PRESETS.get(self["shown_edition"].value(), self.season.rules)
        words = blanks(self.season.rules, self.season)
        groups: dict[Group, list[Row]] = {}
        for name, switch in SWITCHES.items():
            field = self[name]
            is_changed = field.field.has_changed(getattr(preset, name), field.value())
            row = Row(field, _options(field, switch, words), is_changed)
            groups.setdefault(switch.group, []).append(row)
        return groups

    def groups_with_bad_switches(self) -> set[Group]:
        return {SWITCHES[name].group for name in self.errors if name in SWITCHES}

    def rules_for_script(self) -> dict[str, Any]:
        return {
            "presets": {edition: rules.as_dict() for edition, rules in PRESETS.items()},
            "clashes": [clash._asdict() for clash in clashes()],
        }


def _field(switch: Switch) -> forms.Field:
    values, label = list(switch.values), switch.label
    if isinstance(values[0], bool):
        return forms.BooleanField(label=label, required=False)
    choices = [(_as_sent(value), switch.name_of(value)) for value in values]
    widget = (forms.Select if len(values) > MOST_RADIOS else forms.RadioSelect)(choices=choices)
    if isinstance(values[0], int):
        return forms.IntegerField(
            label=label, min_value=min(values), max_value=max(values), widget=widget
        )
    return forms.TypedChoiceField(
        label=label, choices=choices, required=None not in values, empty_value=None, widget=widget
    )


def _options(field: forms.BoundField, switch: Switch, words: dict[str, Any]) -> list[Option]:
    def option(button: Any, meaning: Meaning) -> Option:
        return Option(button, meaning.sentence % words, next(iter(meaning.examples), None))

    if field.widget_type == "checkbox":
        return [option(None, switch.values[True])]
    if field.widget_type == "radioselect":
        return list(map(option, field.subwidgets, switch.values.values()))
    chosen = [one for value, one in switch.values.items() if value == field.value()]
    examples = (one for meaning in [*chosen, *switch.values.values()] for one in meaning.examples)
    return [Option(None, "", next(examples, None))]


def _as_sent(value: Any) -> str:
    return "" if value is None else str(value)
