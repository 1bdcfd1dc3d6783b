"""Letting players into a stage. For services that hold the night's lock."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from league.calc.cuts import flat
from league.core.refusals import Refusal
from league.live.changes import results_changed
from league.models import Entrant, Round, Stage
from league.seating.selectors.tables import taken_seats
from league.tournaments.selectors.cuts_and_placings import Tournament, is_out_of_date
from league.tournaments.selectors.stages import begun_rounds


def open_stage(draft: Round) -> None:
    """As a tournament's round starts. Whoever has a seat then is in the stage."""
    season = draft.night.season
    tournament = Tournament(season)
    if draft.stage is None or is_out_of_date(draft, tournament):
        message = _("The results or the format have changed since the draw. Draw again.")
        raise Refusal("draw_stale", message)
    elsewhere = begun_rounds(season).filter(status=Round.Status.PLAYING).exclude(night=draft.night)
    if unfinished := elsewhere.first():
        message = _("Close %(night)s first: the tournament is still being played there.")
        raise Refusal("other_night_open", message % {"night": unfinished.night})
    if draft.stage.has_cut:
        people = taken_seats(draft).filter(player__bot_level="").values_list("player", flat=True)
        draft.entrants = list(people)
        draft.save(update_fields=["entrants"])
        enter(tournament, draft.stage, draft.entrants)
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
