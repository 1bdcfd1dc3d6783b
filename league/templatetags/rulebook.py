"""The card rules on a page. It needs `{% deck %}` once, and `league/seasons/rules.css`."""

from typing import Any

from django import template

from engine import Rules
from engine.roles import Role
from league.models import Season
from league.seasons.rulebook.entries import Group
from league.seasons.rulebook.explaining import explained, where_groups_differ
from league.seasons.rulebook.presets import mix_name

register = template.Library()

LOW_TO_HIGH = ("3C", "4D", "5S", "6H", "7C", "8D", "9S", "TH", "JC", "QD", "KS", "AH", "2C")


@register.inclusion_tag("league/seasons/rules/explained.html")
def rules_explained(rules: Rules, season: Season) -> dict[str, Any]:
    """Any rules, with the role titles of a season, which may be unsaved."""
    return {
        "season": season,
        "roles": list(Role),
        "ranks": LOW_TO_HIGH,
        "groups": explained(rules, season),
        "differences": where_groups_differ(rules, season),
    }


@register.filter
def rules_name(season: Season) -> str:
    """Such as "Daifugō, with 2 changes"."""
    return mix_name(season.edition, season.rules)


@register.filter
def lead_and_exchange(season: Season) -> str:
    return " ".join(rule.text for rule in explained(season.rules, season)[Group.START])
