"""Ending a tournament, whether or not its final was played out."""

from django.db import transaction
from django.utils.translation import gettext as _

from league.core import audit
from league.core.locks import lock_tournament, lock_whole_league
from league.core.refusals import Refusal
from league.models import NamedChampion, Season, User
from league.seasons.services.seasons import close_season
from league.tournaments.selectors.cuts_and_placings import Tournament


@transaction.atomic
def end_tournament(
    season: Season, *, actor: User | None, champion: int | None = None, seen: str | None = None
) -> Season:
    """`champion` is the id of the player whom the organizer names in place of a final's winner."""
    lock_whole_league(season.league)
    season = lock_tournament(season)
    if champion is not None:
        tournament = Tournament(season)
        if tournament.is_played_out:
            message = _("The final has been played out by now, so it decides the champion.")
            raise Refusal("final_played", message)
        if champion not in tournament.contenders:
            raise Refusal("no_contender", _("The champion must be somebody who is still in."))
        NamedChampion.objects.create(season=season, player_id=champion)
        after = {"player": champion}
        audit.log("tournament.name_champion", season.league_id, [season], actor=actor, after=after)
    return close_season(season, actor=actor, seen=seen)
