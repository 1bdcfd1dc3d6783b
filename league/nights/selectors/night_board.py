"""A night as its organizer sees it: who is here, and what comes next."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from league.disputes.selectors import waiting_disputes
from league.models import Dispute, Night, Player, Round, Submission, Table
from league.seating.selectors.progress import RoundProgress, counted_again, round_progress
from league.seating.selectors.rebalancing import Proposal, proposed_rebalance
from league.seating.selectors.tables import (
    draft_round,
    next_round_number,
    playing_round,
    present_players,
    sizes_for,
)
from league.tournaments.selectors.stages import has_rounds_to_go, is_qualifying


class Step(StrEnum):
    """The one next thing to do. Each has a template in `league/nights/steps/`."""

    SEASON_CLOSED = "season_closed"
    KEPT_ENTRIES = "kept_entries"
    DISPUTE = "dispute"
    CHECK_IN = "check_in"
    SEAT = "seat"
    ADD_LATECOMER = "add_latecomer"
    RESIZE_TABLE = "resize_table"
    REBALANCE = "rebalance"
    START = "start"
    START_TIMER = "start_timer"
    PLAY = "play"
    TIME_UP = "time_up"
    CLOSE = "close"
    RESULTS = "results"


@dataclass(frozen=True)
class NightBoard:
    night: Night
    present: list[Player]
    playing: RoundProgress | None
    draft: RoundProgress | None
    next_round_number: int
    entries_waiting: int
    # Those of a round that was taken back wait for it to start again.
    has_entries_to_decide: bool
    disputes: list[Dispute]
    # The smallest rebalance of the round in play.
    proposal: Proposal | None

    @property
    def current(self) -> RoundProgress | None:
        """The round in which a newcomer gets a seat."""
        return self.draft or self.playing

    @property
    def fills_a_room(self) -> bool:
        """Whether a projector has anything to offer: a timer, or players for several tables."""
        players = self.night.season.league.players.active().count()
        return bool(self.night.minutes_per_round) or len(sizes_for(self.night, players)) > 1

    @cached_property
    def present_ids(self) -> set[int]:
        return {player.pk for player in self.present}

    @cached_property
    def disputed_tables(self) -> set[Table]:
        return {dispute.deal.table for dispute in self.disputes}

    @cached_property
    def has_rounds_to_go(self) -> bool:
        return has_rounds_to_go(self.night, self.next_round_number)

    @property
    def can_seat_another(self) -> bool:
        """An ordinary night may run past its plan. A tournament ends with its final."""
        return self.has_rounds_to_go or not self.night.is_staged

    @property
    def has_a_choice_of_seating(self) -> bool:
        """While a round is being seated, unless everyone sits at one table."""
        if self.night.is_staged and not is_qualifying(self.night.season):
            return False
        people = len(self.present)
        is_seating = self.draft is not None or self.step == Step.SEAT
        return is_seating and sizes_for(self.night, people) != [people]

    @property
    def step(self) -> Step:
        if self.night.season.is_closed:
            return Step.SEASON_CLOSED
        if self.has_entries_to_decide:
            return Step.KEPT_ENTRIES
        if self.disputes:
            return Step.DISPUTE
        if self.night.is_over:
            return Step.RESULTS
        if self.draft and self.draft.table_for_newcomer and self.draft.unseated:
            return Step.ADD_LATECOMER
        if self.proposal and self.proposal.is_urgent:
            return Step.REBALANCE
        if self.draft and self.draft.occupied:
            return Step.RESIZE_TABLE if self.draft.illegal_table else Step.START
        if self.playing and not self.draft:
            if self.playing.unfinished and self.playing.round.timer_waits:
                return Step.START_TIMER
            if self.playing.unfinished:
                is_over_time = self.playing.time_used >= 1 and not self.night.runs_itself
                return Step.TIME_UP if is_over_time else Step.PLAY
            if not self.has_rounds_to_go:
                return Step.CLOSE
        enough = bool(sizes_for(self.night, len(self.present)))
        return Step.SEAT if enough else Step.CHECK_IN


def night_board(night: Night) -> NightBoard:
    playing, draft = (None, None) if night.is_over else (playing_round(night), draft_round(night))
    entries = Submission.objects.waiting().filter(table__round__night=night)
    statuses = list(entries.values_list("table__round__status", flat=True))
    return NightBoard(
        night=night,
        present=list(present_players(night)),
        playing=round_progress(playing) if playing else None,
        draft=round_progress(draft) if draft else None,
        next_round_number=next_round_number(night),
        entries_waiting=len(statuses),
        has_entries_to_decide=any(status != Round.Status.DRAFT for status in statuses),
        disputes=list(waiting_disputes(night)),
        proposal=proposed_rebalance(playing) if playing and not draft else None,
    )


def after_deals(board: NightBoard) -> NightBoard | None:
    """The board with its tables' deals counted again. None if the deals changed more than that."""
    night, was = board.night, board.playing
    if was is None or board.proposal or board.disputes or board.entries_waiting or night.is_staged:
        return None
    now, present = counted_again(was), present_players(night).values_list("pk", flat=True)
    is_same = (
        now is not None
        and now.can_be_taken_back == was.can_be_taken_back
        and {one.table for one in now.done} == {one.table for one in was.done}
        and set(present.order_by()) == board.present_ids
    )
    return replace(board, playing=now) if is_same else None
