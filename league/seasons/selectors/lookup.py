"""Finding a league or season by what somebody typed on the command line."""

from django.utils.translation import gettext as _

from league.calc.names import NameIndex
from league.core.refusals import Refusal
from league.models import League, Season


def league_with_slug(slug: str) -> League:
    leagues = {league.slug: league for league in League.objects.all()}
    if slug not in leagues:
        message = _("There is no league “%(typed)s”. Leagues: %(known)s.")
        known = ", ".join(leagues) or _("none yet")
        raise Refusal("unknown_league", message % {"typed": slug, "known": known})
    return leagues[slug]


def season_named(league: League, typed: str) -> Season:
    """By name, else by slug: a renamed season keeps its slug, which may be another's name."""
    seasons = list(league.seasons.all())
    matches = NameIndex((season.name, season) for season in seasons).find(typed)
    if len(matches) > 1:
        message = _("Several seasons are called “%(typed)s”. Give one of these: %(slugs)s.")
        slugs = ", ".join(season.slug for season in matches)
        raise Refusal("ambiguous_name", message % {"typed": typed, "slugs": slugs})
    matches += [season for season in seasons if season.slug == typed]
    if not matches:
        message = _("%(league)s has no season “%(typed)s”. Seasons: %(known)s.")
        known = ", ".join(season.name for season in seasons) or _("none yet")
        raise Refusal(
            "unknown_season", message % {"league": league, "typed": typed, "known": known}
        )
    return matches[0]
