"""A season's settings as a workbook lists them: one for each field of its form."""

from typing import Any

from engine.roles import Role
from league.models import Season
from league.seasons.forms.seasons import POINT_FIELDS, TITLE_FIELDS, SeasonForm


def settings_of(season: Season) -> dict[str, Any]:
    """Titles and points that are not in use are empty, since no page shows them."""
    form = SeasonForm(None, season)
    listed = {name: value for name, value in form.initial.items() if name != "shown_edition"}
    for role, title, points in zip(Role, TITLE_FIELDS, POINT_FIELDS, strict=True):
        if season.title_set != Season.Titles.OWN:
            listed[title] = ""
        is_by_role = season.point_scheme == Season.Points.ROLES
        listed[points] = season.scheme.role_points[role] if is_by_role else ""
    return listed | {"tournament": season.is_tournament}
