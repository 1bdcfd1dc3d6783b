"""The organizer's say in who goes on: ties, withdrawals, and putting a cut right."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core import audit, hooks
from league.core.checks import require_players
from league.core.locks import lock_night, lock_season, lock_tournament
from league.core.refusals import Refusal
from league.live.changes import night_changed, results_changed
from league.models import Night, Player, Round, Season, Stage, Table, TieRuling, User
from league.seating.selectors.tables import present_players, taken_seats
from league.seating.services import attendance, rounds, seats
from league.tournaments.selectors.cuts_and_placings import Tournament, is_out_of_date
from league.tournaments.selectors.stages import begun_rounds
from league.tournaments.selectors.ties import open_ties
from league.tournaments.services.entrants import enter


@transaction.atomic
def rule_tie(
    season: Season, key: str, ahead: Collection[int], *, actor: User | None, reason: str = ""
) -> None:
    """`key` names the tie that was shown, so that a ruling never lands on another."""
    season = lock_tournament(season)
    reason = audit.require_reason(reason) if reason.strip() else ""
    found = next((one for one in open_ties(Tournament(season)) if one.key == key), None)
    if found is None:
        raise Refusal("tie_gone", _("That tie no longer stands."))
    tie, winners = found.tie, set(ahead)
    if len(winners) != tie.places or not winners <= set(tie.players):
        message = ngettext("Choose %d of the tied players.", "Choose %d of them.", tie.places)
        raise Refusal("wrong_count", message % tie.places)
    losers = [pk for pk in tie.players if pk not in winners]
    earlier = season.tie_rulings.filter(stage=found.tied_in)
    earlier.filter(ahead__in=losers, behind__in=winners).delete()
    TieRuling.objects.bulk_create(
        TieRuling(season=season, stage=found.tied_in, ahead_id=winner, behind_id=loser)
        for winner in winners
        for loser in losers
    )
    after = {"players": sorted(winners), "behind": losers}
    audit.log("tournament.tie", season.league_id, [season], actor=actor, after=after, reason=reason)
    _follow_up(season, actor)


@transaction.atomic
def undo_rulings(season: Season, stage: Stage | None, *, actor: User | None) -> None:
    """The ties of one stage are open again. Nobody is moved."""
    season = lock_tournament(season)
    if not season.tie_rulings.filter(stage=stage).delete()[0]:
        return
    before = {"stage": stage.number if stage else None}
    audit.log("tournament.untie", season.league_id, [season], actor=actor, before=before)
    _follow_up(season, actor)


@transaction.atomic
def withdraw(season: Season, player: Player, *, actor: User | None) -> None:
    """The next player takes their place, unless their table has begun to play."""
    season = lock_tournament(season)
    (player,) = require_players(season.league_id, [player.pk])
    if not season.withdrawals.get_or_create(player=player)[1]:
        return
    _log("tournament.withdraw", season, player, actor)
    vacated = _give_up_places(season, [player.pk], actor)
    for night in season.nights.filter(counts=True):
        if not night.is_over and present_players(night).filter(pk=player.pk).exists():
            attendance.check_out(night, player, actor=actor)
    _follow_up(season, actor, vacated)


@transaction.atomic
def reinstate(season: Season, player: Player, *, actor: User | None) -> None:
    """Undoes a withdrawal, as long as that takes nobody from a table that has played."""
    season = lock_tournament(season)
    if not season.withdrawals.filter(player=player).delete()[0]:
        return
    _log("tournament.reinstate", season, player, actor)
    if _is_left_out(season, player):
        _replace_unqualified(season, actor)
    if _is_left_out(season, player):
        message = _("It is too late: play has begun without %(name)s.") % {"name": player}
        raise Refusal("place_taken", message)
    for night in season.nights.filter(counts=True, status=Night.Status.OPEN):
        attendance.check_in(night, [player], actor=actor)
    _follow_up(season, actor)


@transaction.atomic
def put_cut_right(season: Season, *, actor: User | None) -> None:
    """After a correction, seats those who now qualify. A table that has played stays as it is."""
    season = lock_tournament(season)
    if not _replace_unqualified(season, actor):
        raise Refusal("tables_played", _("Those tables have played, so nobody was moved."))


def _log(action: str, season: Season, player: Player, actor: User | None) -> None:
    audit.log(action, season.league_id, [season, player], actor=actor, after={"player": player.pk})


def _is_left_out(season: Season, player: Player) -> bool:
    return any(player.pk in flag.left_out for flag in Tournament(season).flags)


def _replace_unqualified(season: Season, actor: User | None) -> bool:
    round_ = _cut_in_play(season)
    flags = [flag for flag in Tournament(season).flags if round_ and flag.stage == round_.stage]
    vacated = _give_up_places(season, flags[0].let_in if flags else [], actor)
    return _follow_up(season, actor, vacated) or bool(vacated)


def _cut_in_play(season: Season) -> Round | None:
    last = begun_rounds(season).last()
    return last if last and last.status == Round.Status.PLAYING and last.follows_a_cut else None


def unplayed_tables(season: Season) -> list[Table]:
    """Those of the knockout or final in play whose players may still change."""
    round_ = _cut_in_play(season)
    tables = round_.tables.with_deals_played().order_by("number") if round_ else ()
    return [table for table in tables if not (table.played or hooks.online.is_dealing(table))]


def _give_up_places(season: Season, players: Collection[int], actor: User | None) -> list[Table]:
    """Takes out of the stage those who have not played in it. Returns a table for each."""
    unplayed, round_ = unplayed_tables(season), _cut_in_play(season)
    if round_ is None or round_.stage is None:
        return []
    vacated = []
    for entrant in round_.stage.entrants.filter(player__in=players):
        own = round_.tables.filter(seats__player=entrant.player).distinct()
        if all(table in unplayed for table in own):
            for table in own:
                seats.leave_table(table, entrant.player, actor=actor, at_once=True)
                vacated.append(table)
            entrant.delete()
    return vacated


def _follow_up(season: Season, actor: User | None, vacated: Sequence[Table] = ()) -> bool:
    """Brings the seating in line with the cut. Returns whether that seated anybody in play."""
    is_filled = _fill_places(season, vacated, actor)
    for draft in Round.objects.filter(night__season=season, method=Round.Method.SNAKED):
        if draft.status == Round.Status.DRAFT and not draft.night.is_over:
            _draw_again(draft, actor)
    results_changed(lock_season(season.pk))
    for night in season.nights.all():
        night_changed(night)
    return is_filled


def _fill_places(season: Season, vacated: Sequence[Table], actor: User | None) -> bool:
    round_ = _cut_in_play(season)
    if round_ is None or (stage := round_.stage) is None:
        return False
    tournament, unplayed, emptied = Tournament(season), unplayed_tables(season), list(vacated)
    left_out = [pk for flag in tournament.flags if flag.stage == stage for pk in flag.left_out]
    people = taken_seats(round_).filter(player__bot_level="")
    promoted: list[int] = []
    for player in require_players(season.league_id, left_out):
        if stage.entrants.count() + len(promoted) >= stage.places:
            break
        sizes = {table: people.filter(table=table).count() for table in unplayed}
        with_room = [table for table in unplayed if sizes[table] < season.rules.max_players]
        if not with_room:
            break
        table = emptied.pop(0) if emptied else min(with_room, key=sizes.__getitem__)
        _take_seat(table, player, actor)
        promoted.append(player.pk)
    if promoted:
        enter(tournament, stage, promoted)
        after = {"players": promoted}
        audit.log("tournament.promote", season.league_id, [round_], actor=actor, after=after)
    audit.change(round_, {"entrants": list(stage.entrants.values_list("player", flat=True))})
    return bool(promoted)


def _take_seat(table: Table, player: Player, actor: User | None) -> None:
    """Online, a bot may have been given the empty chair."""
    seated = taken_seats(table.round).filter(table=table)
    if bot := seated.exclude(player__bot_level="").first():
        seats.stand_in(table, bot.player, player, actor=actor)
    elif not seated.filter(player=player).exists():
        seats.join_table(table, player, actor=actor, at_once=True)


def _draw_again(draft: Round, actor: User | None) -> None:
    """While a tie is open, the draft waits for the ruling."""
    night = lock_night(draft.night_id)
    tournament = Tournament(night.season)
    if draft.stage and is_out_of_date(draft, tournament):
        cut = tournament.cut_into(draft.stage)
        if cut.through and not cut.ties:
            rounds.seat_round(night, actor=actor, number=draft.number)
