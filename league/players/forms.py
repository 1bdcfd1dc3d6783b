"""Reading a typed or pasted list of names."""

import re

from django import forms
from django.utils.translation import gettext_lazy as _


class NamesForm(forms.Form):
    names = forms.CharField(
        label=_("Names"),
        widget=forms.Textarea({"rows": 5, "autocapitalize": "words", "spellcheck": "false"}),
        help_text=_("One on each line, or all on one line with commas between them."),
        error_messages={"required": _("Type at least one name.")},
    )

    def clean_names(self) -> list[str]:
        lines = self.cleaned_data["names"].splitlines()
        # In a list of lines, a comma belongs to a name such as "Okafor, Ada".
        names = lines if len(lines) > 1 else re.split("[,;\t]", lines[0])
        if not (names := [name for name in names if name.strip()]):
            raise forms.ValidationError(self.fields["names"].error_messages["required"])
        return names


def split_names(typed: str) -> list[str]:
    """One name to a line; on a single line, commas part them."""
    lines = typed.strip().splitlines()
    return [name for name in (lines[0].split(",") if len(lines) == 1 else lines) if name.strip()]
