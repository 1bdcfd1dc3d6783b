"""Keep score now: from a list of names to tables that can record a deal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from league.calc.names import name_key
from league.core.checks import require_players
from league.core.locks import lock_league, lock_night
from league.core.refusals import Refusal
from league.models import League, Night, Player, Season, Table, User
from league.nights.selectors.night_board import night_board
from league.nights.selectors.quick_start import (
    leagues_to_score_in,
    night_to_begin,
    night_to_resume,
    open_season,
)
from league.players.services.roster import people_named
from league.schedule.services import nights
from league.seasons.services import leagues, seasons
from league.seating.draws import Draw, DrawRequest, draw_request
from league.seating.selectors.progress import TableProgress
from league.seating.selectors.tables import next_round_number, present_players, sizes_for
from league.seating.services import attendance, rounds, seats

MOST_PLAYERS_AT_ONCE = 200


class _SearchFirstError(Exception):
    """Rolls the attempt back, so that no lock is held while the tables are drawn."""

    def __init__(self, request: DrawRequest) -> None:
        self.request = request


def quick_start(
    league: League | None,
    *,
    actor: User,
    known: Sequence[Player] = (),
    names: Sequence[str] = (),
    time_zone: str = "UTC",
) -> list[Table]:
    """Seats these people, making what is missing. `time_zone` is for a league that is made."""
    if len(known) + len(names) > MOST_PLAYERS_AT_ONCE:
        raise Refusal("too_many_names", _("Name at most %d players.") % MOST_PLAYERS_AT_ONCE)
    attempt = partial(_seat_people, league, actor, known, names, time_zone)
    try:
        return attempt(None)
    except _SearchFirstError as search:
        return attempt(search.request.draw())


@transaction.atomic
def _seat_people(
    league: League | None,
    actor: User,
    known: Sequence[Player],
    names: Sequence[str],
    time_zone: str,
    drawn: Draw | None,
) -> list[Table]:
    league = lock_league(league or _own_league(actor, time_zone))
    named = [*known, *people_named(league, names, actor=actor)]
    players = require_players(league.pk, list(dict.fromkeys(player.pk for player in named)))
    if night := night_to_resume(league):
        return _carry_on(lock_night(night.pk), players, drawn, actor)
    season = open_season(league) or _new_season(league, actor)
    if tables := _just_seated(season, players):
        return tables
    night = night_to_begin(season) or nights.schedule_night(season, league.today(), actor=actor)
    return _start_round(night, players, drawn, actor)


def _own_league(actor: User, time_zone: str) -> League:
    # The lock keeps a double tap from making two leagues.
    User.objects.select_for_update(no_key=True).get(pk=actor.pk)
    name = _("%(name)s’s league") % {"name": actor.get_username()[:50]}
    # Nobody was asked whether these names may be published.
    return leagues_to_score_in(actor).first() or leagues.create_league(
        name, actor=actor, is_public=False, time_zone=time_zone
    )


def _new_season(league: League, actor: User) -> Season:
    year = league.today().year
    taken = {name_key(season.name) for season in league.seasons.all()}
    names = (f"{year}" if number == 1 else f"{year} ({number})" for number in count(1))
    return seasons.create_season(league, next(n for n in names if n not in taken), actor=actor)


def _just_seated(season: Season, players: list[Player]) -> list[Table]:
    """The tables that the same request made a moment ago, if it is a double tap."""
    today = season.nights.filter(date=season.league.today(), status=Night.Status.OPEN)
    night = today.exclude(rounds__tables__deals__isnull=False).last()
    if night is None or set(present_players(night)) != set(players):
        return []
    playing = night_board(night).playing
    return [table.table for table in playing.occupied] if playing else []


def _carry_on(night: Night, players: list[Player], drawn: Draw | None, actor: User) -> list[Table]:
    """Joins a night under way, leaving alone every table at which none of the players sits."""
    board = night_board(night)
    if board.playing is None:
        return _start_round(night, players, drawn, actor)
    sizes = _sizes(night, players)
    theirs = [table for table in board.playing.tables if set(table.players) & set(players)]
    seated = {player for table in theirs for player in table.players}
    if seated <= set(players) and len(seated) >= sum(sizes):
        # They have their seats, and there is none for anyone else.
        attendance.check_in(night, players, actor=actor)
        return [table.table for table in theirs]
    if len(theirs) == 1 and sizes[0] == len(players):
        return [_change_line_up(theirs[0], players, actor)]
    if not theirs:
        attendance.check_in(night, players, actor=actor)
        groups = [
            require_players(night.season.league_id, ids)
            for ids in _draw(night, players, drawn).tables
        ]
        tables = [rounds.add_table(board.playing.round, actor=actor) for _group in groups]
        for table, group in zip(tables, groups, strict=True):
            for player in group:
                seats.join_table(table, player, actor=actor)
        return tables
    if board.draft or len(theirs) < len(board.playing.occupied):
        message = _("That would upset tonight's other seating. Move them on the night's page.")
        raise Refusal("seated_elsewhere", message)
    return _start_round(night, players, drawn, actor)


def _change_line_up(progress: TableProgress, players: list[Player], actor: User) -> Table:
    for player in progress.players:
        if player not in players:
            seats.leave_table(progress.table, player, actor=actor)
    for player in players:
        if player not in progress.players:
            seats.join_table(progress.table, player, actor=actor)
    return progress.table


def _start_round(
    night: Night, players: list[Player], drawn: Draw | None, actor: User
) -> list[Table]:
    draw = _draw(night, players, drawn)
    attendance.check_in(night, players, actor=actor)
    # Whoever comes later is as welcome as those who were named.
    rounds.save_draw(night, replace(draw, entrants=None), actor=actor)
    return list(rounds.start_round(night, actor=actor).tables.all())


def _draw(night: Night, players: list[Player], drawn: Draw | None) -> Draw:
    _sizes(night, players)
    ids = [player.pk for player in players]
    if drawn is None:
        request = draw_request(night, players=ids)
        if request.needs_search:
            raise _SearchFirstError(request)
        return request.draw()
    # New players were made again after the search, under other ids.
    now = dict(zip(drawn.entrants or (), ids, strict=True))
    tables, *outlook = [
        [[now[pk] for pk in table] for table in planned]
        for planned in (drawn.tables, *drawn.outlook)
    ]
    return Draw(next_round_number(night), tables, drawn.method, ids, outlook)


def _sizes(night: Night, players: list[Player]) -> list[int]:
    if sizes := sizes_for(night, len(players)):
        return sizes
    message = _("A table needs at least %(fewest)d players, and you named %(count)d.")
    counts = {"fewest": night.season.rules.min_players, "count": len(players)}
    raise Refusal("too_few_players", message % counts)
