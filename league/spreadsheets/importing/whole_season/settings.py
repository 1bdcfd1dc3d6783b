"""A workbook's settings, checked by the form that checks an organizer's."""

from contextlib import suppress
from copy import copy
from dataclasses import asdict
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from engine import Rules
from engine.roles import Role
from league.core.refusals import Refusal
from league.models import League, Season
from league.seasons.forms.seasons import POINT_FIELDS, TITLE_FIELDS, SeasonForm
from league.seasons.services.seasons import checked_settings
from league.spreadsheets.exporting.settings import settings_of
from league.spreadsheets.reading.problems import Problem, quoted
from league.spreadsheets.reading.whole_season import MARK, Entry, exact, yes_or_no

# The setting to point at, by the code with which the service refuses.
BLAMED = {"bad_tie_breaks": "tie_break_2", "bad_titles": TITLE_FIELDS[0]}


def described_season(written: Entry, problems: list[Problem]) -> tuple[Season, bool]:
    """Unsaved, and whether it is closed. A setting that is not listed is as its edition has it."""
    usual = Season(league=League(), slug="unsaved", name=written.get("name", "?"))
    with suppress(ValueError):
        usual.switches = asdict(Rules.preset(written.get("edition", usual.edition)))
        usual.edition = written.get("edition", usual.edition)
    values: dict[str, Any] = settings_of(usual) | {"seeded_from": "", "closed": False}
    causes: dict[str, Any] = {}
    for name, text in written.items():
        try:
            values[name] = _value(name, text, values)
        except ValueError as error:
            causes[name] = error

    data = QueryDict(mutable=True)
    data.update({name: "" if value is None else str(value) for name, value in values.items()})
    # The form takes two decimals, and is asked only whether the points are within its limits.
    data.update({name: f"{float(values[name]):.2f}" for name in POINT_FIELDS if values[name] != ""})
    data["shown_edition"] = usual.edition
    form = SeasonForm(data, usual)
    causes = {name: said[0] for name, said in form.errors.items()} | causes
    season = copy(usual)
    if not causes:
        settings = form.settings()
        if "role_points" in settings:
            settings["role_points"] = dict(zip(Role, map(values.get, POINT_FIELDS), strict=True))
        try:
            season = checked_settings(usual, settings)
        except Refusal as refusal:
            causes[BLAMED.get(refusal.code) or _misnamed(written)] = refusal.message
    for name, cause in causes.items():
        # One that is missing has no cell.
        said = str(cause) if name in written else f"{name}: {cause}"
        problems.append(Problem(written.cells.get(name, written.cells[MARK]), said))
    season.is_tournament = values["tournament"]
    return season, values["closed"]


def _value(name: str, text: str, usual: dict[str, Any]) -> Any:
    if name not in usual:
        cause = _("%s is not a setting that this site knows. Mend it, or upgrade the site.")
        raise ValueError(cause % quoted(name))
    if isinstance(usual[name], bool):
        return yes_or_no(text)
    return exact(text) if text and name in POINT_FIELDS else text


def _misnamed(written: Entry) -> str:
    """Names are all that the form lets through and the model may refuse."""
    names = ("name", *TITLE_FIELDS)
    return next((name for name in names if not written.get(name, "").isprintable()), "name")
