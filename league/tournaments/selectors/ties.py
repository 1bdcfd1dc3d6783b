"""The ties that a tournament's organizer has to decide."""

from dataclasses import dataclass

from league.calc.cuts import Tie
from league.models import Round, Stage
from league.seating.selectors.progress import round_progress
from league.tournaments.selectors.cuts_and_placings import Tournament
from league.tournaments.selectors.stages import upcoming_stage


@dataclass(frozen=True)
class OpenTie:
    tie: Tie
    # None for the season that a play-off is seeded from.
    tied_in: Stage | None
    # None where it is for the title.
    for_stage: Stage | None

    @property
    def key(self) -> str:
        stage = self.for_stage.number if self.for_stage else 0
        return "-".join(map(str, (stage, self.tie.places, *sorted(self.tie.players))))


def open_ties(tournament: Tournament) -> list[OpenTie]:
    """At the cuts already made and at the next one, or for the title."""
    at_cuts = [(flag.stage, flag.ties) for flag in tournament.flags]
    upcoming = upcoming_stage(tournament.season)
    if upcoming and upcoming.has_cut:
        at_cuts.append((upcoming, tournament.cut_into(upcoming).ties))
    found = [
        OpenTie(tie, _tied_in(tournament, stage, tie), stage)
        for stage, ties in at_cuts
        for tie in ties
    ]
    if (title := tournament.title) and is_between_rounds(tournament):
        found += [OpenTie(tie, tournament.stages[-1], None) for tie in title.ties]
    return found


def is_between_rounds(tournament: Tournament) -> bool:
    """Until then, a tie may yet be played out."""
    last = tournament.begun[-1].rounds[-1] if tournament.begun else None
    return not last or last.status == Round.Status.CLOSED or not round_progress(last).unfinished


def _tied_in(tournament: Tournament, stage: Stage, tie: Tie) -> Stage | None:
    """Withdrawals can reach back past the stage before."""
    earlier = reversed(tournament.begun[: stage.number - 1])
    return next((one.stage for one in earlier if tie.players[0] in one.lines), None)
