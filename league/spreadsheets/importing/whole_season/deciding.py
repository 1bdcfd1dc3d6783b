"""What a workbook's season takes from it, and what the preview says of that.

A season that is new or untouched takes the workbook's settings. Any other keeps its own.
"""

from django.utils.translation import gettext as _

from league.calc.names import NameIndex
from league.models import Adjustment, Night, Round, Season, SitOut
from league.spreadsheets.exporting.settings import settings_of
from league.spreadsheets.importing.plan import NightPlan, Plan, WholePlan
from league.spreadsheets.importing.whole_season.checks import TOURNAMENT_SHEETS, Rows
from league.spreadsheets.importing.whole_season.comparing import compare
from league.spreadsheets.reading.problems import Problem, quoted, some_of
from league.spreadsheets.reading.whole_season import Entry, WholeSeason


def decide(plan: Plan, part: WholePlan, whole: WholeSeason, is_closed: bool) -> None:
    """Fills in `part`, and the plan's nights, counts, notes and warnings."""
    one = part.season
    changes_settings = _weigh_settings(plan, part)
    if part.described.is_tournament and not part.takes_settings:
        _fit_stages(plan, part)
    _find_source(plan, part, whole.settings.get("seeded_from", ""))
    new, differing = compare(plan, part.rows, part.stored)
    part.new = new
    _leave_sit_outs(one.season, new)
    _refuse_drafts(plan, one.season, new["Rounds"])

    # Unless play has gone on, what the season lacks was taken back since the workbook was made.
    has_gone_on = bool(part.takes_settings or one.new_deals or new["Rounds"])
    part.closes = is_closed and _closes(plan, part, has_gone_on)
    is_taken = dict.fromkeys(TOURNAMENT_SHEETS, has_gone_on)
    is_taken |= {"Unranked": part.takes_settings, "Champion": part.closes}
    for title in (title for title in is_taken if not is_taken[title]):
        differing[title], new[title], part.rows[title] = differing[title] + new[title], [], []
    if where := [
        f"{title} {min(row.cells.values()).row}" for title in differing for row in differing[title]
    ]:
        warning = _("What is stored stays as it is, and differs from these sheets and rows: %s.")
        plan.warnings.append(warning % some_of(where))

    _add_nights(plan, part)
    one.new_totals += len(new["Adjustments"])
    one.known_totals += len(part.rows["Adjustments"]) - len(new["Adjustments"])
    one.new_details = sum(len(rows) for title, rows in new.items() if title != "Adjustments")
    one.new_details += changes_settings
    if new["Rounds"] and part.rows["Stages"] and not is_closed:
        plan.notes.append(_("The tournament’s nights come in closed. Reopen the last to play on."))


def _weigh_settings(plan: Plan, part: WholePlan) -> bool:
    """Says whose settings hold, and returns whether the season gets new ones."""
    season = part.season.season
    ours, theirs = settings_of(season), settings_of(part.described)
    changed = [name for name in theirs if name != "name" and theirs[name] != ours[name]]
    named = {"season": quoted(season.name), "settings": some_of(changed)}
    if part.season.is_new:
        plan.notes.append(_("%(season)s takes the workbook’s rules and scoring.") % named)
    elif changed and part.takes_settings:
        note = _("%(season)s has no results, so it takes the workbook’s settings: %(settings)s.")
        plan.notes.append(note % named)
    elif changed:
        warning = _(
            "%(season)s keeps its own settings, so its standings may differ from the "
            "workbook’s. These differ: %(settings)s."
        )
        plan.warnings.append(warning % named)
    return part.takes_settings and (part.season.is_new or bool(changed))


def _add_nights(plan: Plan, part: WholePlan) -> None:
    """Those without new deals. The nights of one date are made in the workbook's order."""
    needed = [row["night"] for row in (*part.new["Nights"], *part.new["Rounds"])]
    order: dict[NightPlan, int] = {row["night"]: at for at, row in enumerate(part.rows["Nights"])}
    nights = dict.fromkeys([*plan.nights, *needed])
    plan.nights = sorted(nights, key=lambda night: (night.date, order.get(night, len(order))))


def _fit_stages(plan: Plan, part: WholePlan) -> None:
    """Rounds and entrants mean nothing under other stages than their own."""
    season = part.season.season
    new, differing = compare(plan, {"Stages": part.rows["Stages"]}, part.stored)
    if not season.is_tournament or new["Stages"] or differing["Stages"]:
        warning = _(
            "%s does not have the workbook’s stages, so the tournament’s placings are left out. "
            "Import it as a new season to keep them."
        )
        plan.warnings.append(warning % quoted(season.name))
        part.rows |= {title: [] for title in TOURNAMENT_SHEETS}
        for row in (*part.rows["Rounds"], *part.rows["Adjustments"]):
            row["stage"] = None


def _find_source(plan: Plan, part: WholePlan, name: str) -> None:
    """Only a play-off that has yet to make its cut needs the season that it is seeded from."""
    if name and part.takes_settings and part.described.is_tournament:
        seasons = (one.season for one in plan.seasons if one is not part.season)
        found = NameIndex((s.name, s) for s in seasons if not s.is_tournament).find(name)
        if any(row["stage"] for row in part.rows["Rounds"]):
            note = _("The play-off’s cut from %s comes in as it was made, and stays so.")
            plan.notes.append(note % quoted(name))
        elif found:
            part.described.seeded_from = found[0]
        else:
            warning = _("This play-off is seeded from %s, which is not here. Import that first.")
            plan.warnings.append(warning % quoted(name))
    if not (part.described if part.takes_settings else part.season.season).seeded_from_id:
        part.rows["Rulings"] = [row for row in part.rows["Rulings"] if row["stage"]]


def _leave_sit_outs(season: Season, new: Rows) -> None:
    """A sit-out that the season knows of is paid by its own round's deals."""
    known = SitOut.objects.filter(round__night__season=season.pk or 0)
    sat_out = set(known.values_list("round__night", "round__number", "player__name_key"))
    new["Adjustments"] = [
        row
        for row in new["Adjustments"]
        if row["kind"] != Adjustment.Kind.SIT_OUT
        or (row["night"] and row["night"].stored_id, row["round"], row["player"]) not in sat_out
    ]


def _refuse_drafts(plan: Plan, season: Season, rounds: list[Entry]) -> None:
    drafts = Round.objects.filter(night__season=season.pk or 0, status=Round.Status.DRAFT)
    seated = set(drafts.values_list("night", "number"))
    cause = _("This round is seated but has not started. Start it first.")
    plan.obstacles += [
        Problem(row.cells["round"], cause)
        for row in rounds
        if (row["night"].stored_id, row["round"]) in seated
    ]


def _closes(plan: Plan, part: WholePlan, has_gone_on: bool) -> bool:
    """A season that was here is its organizer's to close, but a tournament's title hangs on it."""
    season = part.season.season
    if not part.season.is_new:
        if season.is_closed or not part.rows["Stages"]:
            return False
        # The import closes the scheduled nights that gain a round.
        played = [row["night"].stored_id or 0 for row in part.new["Rounds"]]
        ahead = season.nights.filter(status=Night.Status.SCHEDULED).exclude(pk__in=played)
        if not has_gone_on or ahead or season.nights.filter(status=Night.Status.OPEN):
            warning = _("The workbook’s tournament is over, but %s stays open until you end it.")
            plan.warnings.append(warning % quoted(season.name))
            return False
    plan.notes.append(_("%s comes in closed, as it is in the workbook.") % quoted(season.name))
    return True
