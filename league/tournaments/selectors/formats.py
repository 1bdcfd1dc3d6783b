"""What the page that chooses a tournament's format needs to know."""

from league.calc.tournament_formats import Format
from league.models import Night, Season
from league.seating.selectors.tables import present_players
from league.tournaments.selectors.cuts_and_placings import Tournament


def night_in_hand(season: Season) -> Night | None:
    """The tournament's night under way, else its first that is not over, else its last."""
    nights = list(season.nights.filter(counts=True))
    under_way = [night for night in nights if night.status == Night.Status.OPEN]
    ahead = [night for night in nights if night.status == Night.Status.SCHEDULED]
    played = [night for night in nights if night.status == Night.Status.CLOSED]
    return next(iter([*under_way, *ahead, *played[::-1], *nights[::-1]]), None)


def head_count(tournament: Tournament) -> int:
    """Those ranked in a play-off's season, else those checked in, else the league's players."""
    season = tournament.season
    if season.seeded_from_id:
        return len(tournament.source_lines.keys() - tournament.unranked)
    night = night_in_hand(season)
    return (
        present_players(night).count() if night else 0
    ) or season.league.players.active().count()


def current_format(tournament: Tournament) -> Format | None:
    if not (after_cut := [stage for stage in tournament.stages if stage.has_cut]):
        return None
    opening, first = tournament.stages[0], after_cut[0]
    return Format(
        qualifying_rounds=0 if opening.has_cut else opening.planned_rounds,
        cut=first.places,
        table_size=round(first.places / first.tables),
        going_on=after_cut[1].places // first.tables if after_cut[1:] else Format.going_on,
        is_swiss=opening.is_swiss,
        carries_points=first.carries_points,
        qualifying_deals=tournament.season.deals_per_round or Format.qualifying_deals,
        knockout_deals=first.deals or Format.knockout_deals,
    )
