"""Letting players into a stage, and undoing that. For services that hold the night's lock."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from league.calc.cuts import flat
from league.core.checks import require_not_withdrawn
from league.core.refusals import Refusal
from league.live.changes import results_changed
from league.models import Entrant, Round, Stage
from league.seating.selectors.tables import taken_seats
from league.tournaments.selectors.cuts_and_placings import Tournament, is_out_of_date
from league.tournaments.selectors.stages import begun_rounds, playing_elsewhere


def open_stage(draft: Round) -> None:
    """As a tournament's round starts. Whoever has a seat then, and may be ranked, is in."""
    season = draft.night.season
    tournament = Tournament(season)
    if draft.stage is None or is_out_of_date(draft, tournament):
        message = _("The results or the format have changed since the draw. Draw again.")
        raise Refusal("draw_stale", message)
    if unfinished := playing_elsewhere(draft.night):
        message = _("Close %(night)s first: the tournament is still being played there.")
        raise Refusal("other_night_open", message % {"night": unfinished})
    require_not_withdrawn(draft.night, taken_seats(draft).values_list("player", flat=True))
    if draft.stage.has_cut:
        people = taken_seats(draft).filter(player__bot_level="").values_list("player", flat=True)
        draft.entrants = list(people)
        draft.save(update_fields=["entrants"])
        ranked = [pk for pk in draft.entrants if pk not in tournament.unranked]
        enter(tournament, draft.stage, ranked)
    results_changed(season)


def undo_start(round_: Round) -> None:
    """As a round that began is taken back or deleted. Later stages rest on it, so must go first."""
    if (stage := round_.stage) is None:
        return
    season = round_.night.season
    others = begun_rounds(season).exclude(pk=round_.pk)
    if later := others.filter(stage__number__gt=stage.number).first():
        message = _(
            "The tournament has gone on from there. Take back %(round)s of %(night)s first."
        )
        raise Refusal("later_stage", message % {"round": later, "night": later.night})
    if not others.filter(stage=stage).exists():
        stage.entrants.all().delete()
        # They were about results that are gone, and would decide a tie that nobody has seen.
        season.tie_rulings.filter(stage=stage).delete()
    results_changed(season)


def enter(tournament: Tournament, stage: Stage, players: Collection[int]) -> None:
    """Seeds them below those who are already in."""
    cut = tournament.cut_into(stage)
    order = dict.fromkeys([*cut.through, *flat(tournament.placings), *players])
    last = stage.entrants.last()
    carried = tournament.source_lines if stage.carries_points and stage.number == 1 else {}
    Entrant.objects.bulk_create(
        Entrant(
            stage=stage,
            player_id=pk,
            seed=seed,
            head_start=carried[pk].score if pk in carried else 0,
        )
        for seed, pk in enumerate((p for p in order if p in players), last.seed + 1 if last else 1)
    )
