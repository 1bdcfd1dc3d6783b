"""What a tournament adds to its night's control page: the stage, and its own next steps."""

from functools import cached_property

from league.models import Night, Player, Stage
from league.nights.selectors.night_board import NightBoard, Step
from league.tournaments.bracket import Bracket
from league.tournaments.selectors.cuts_and_placings import Tournament, is_out_of_date
from league.tournaments.selectors.final import final_round
from league.tournaments.selectors.formats import night_in_hand
from league.tournaments.selectors.stages import has_made_its_cut, playing_elsewhere, upcoming_stage
from league.tournaments.selectors.ties import OpenTie, open_ties

BEFORE_A_DRAFT = (Step.CHECK_IN, Step.SEAT)
WITH_A_DRAFT = (Step.START, Step.ADD_LATECOMER, Step.RESIZE_TABLE)


class StageBoard:
    def __init__(self, board: NightBoard) -> None:
        self.board = board
        self.tournament = Tournament(board.night.season)
        self.bracket = Bracket(self.tournament)
        self.upcoming = upcoming_stage(board.night.season)

    @cached_property
    def step(self) -> str | None:
        """A template in `league/tournaments/steps/`, or None where the night's own step stands."""
        step, draft = self.board.step, self.board.draft
        if not self.tournament.stages:
            is_play_off = self.tournament.season.seeded_from_id is not None
            return (
                "format" if step == Step.SEAT or (step == Step.CHECK_IN and is_play_off) else None
            )
        if step in (*BEFORE_A_DRAFT, *WITH_A_DRAFT) and self.playing_elsewhere:
            return "other_night"
        if self.upcoming is None:
            return self._last_step if step in (*BEFORE_A_DRAFT, Step.CLOSE, Step.RESULTS) else None
        if step == Step.RESULTS and self.board.night.status == Night.Status.CLOSED:
            return "next_day"
        if step in WITH_A_DRAFT and draft:
            if is_out_of_date(draft.round, self.tournament):
                return "tie" if self.tie else "draw_again"
            return "no_seat" if self.upcoming.has_cut and self.absent else None
        if step in BEFORE_A_DRAFT and self.upcoming.has_cut:
            return "tie" if self.tie else "cut"
        return None

    @property
    def _last_step(self) -> str:
        if self.tournament.is_played_out:
            return "tie" if self.tie else "finish"
        return "other_night" if self.playing_elsewhere else "unfinished"

    @cached_property
    def playing_elsewhere(self) -> Night | None:
        return playing_elsewhere(self.board.night)

    @cached_property
    def next_night(self) -> Night | None:
        night = night_in_hand(self.tournament.season)
        return None if night is None or night.is_over else night

    @cached_property
    def final_night(self) -> Night | None:
        final = final_round(self.tournament.season)
        return final.night if final else None

    @property
    def current(self) -> Stage | None:
        """The stage that the page is about."""
        is_seating = self.board.draft is not None or self.board.step in BEFORE_A_DRAFT
        begun = self.tournament.begun
        return self.upcoming if is_seating or not begun else begun[-1].stage

    @property
    def can_change_format(self) -> bool:
        return not has_made_its_cut(self.tournament.season)

    @cached_property
    def tie(self) -> OpenTie | None:
        """One that holds up the next stage, or the title."""
        ties = open_ties(self.tournament)
        return next((tie for tie in ties if tie.for_stage == self.upcoming), None)

    @property
    def tied_names(self) -> str:
        return self.bracket.names(self.tie.tie.players) if self.tie else ""

    @cached_property
    def qualified(self) -> list[int]:
        return self.tournament.cut_into(self.upcoming).through if self.upcoming else []

    @cached_property
    def absent(self) -> list[Player]:
        """Those who have qualified for the next stage and are not checked in."""
        here = {player.pk for player in self.board.present}
        return [self.bracket.players[pk] for pk in self.qualified if pk not in here]
