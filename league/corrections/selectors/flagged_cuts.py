"""What the tournaments that hang on some seasons' results say about their cuts."""

from dataclasses import dataclass, field

from django.db.models import Q

from league.models import Season
from league.tournaments.bracket import Bracket
from league.tournaments.selectors.cuts_and_placings import Flag, Tournament


@dataclass(frozen=True)
class CutFlags:
    tournament: Season
    flags: list[Flag]
    # Not compared, since a renaming changes them and no cut.
    sentences: list[str] = field(compare=False)


def cut_flags(seasons: list[Season]) -> list[CutFlags]:
    """One for each tournament among the seasons, and for each play-off seeded from them."""
    affected = Q(pk__in=[season.pk for season in seasons]) | Q(seeded_from__in=seasons)
    tournaments = Season.objects.filter(affected, is_tournament=True).order_by("pk")
    return [
        CutFlags(one.season, one.flags, Bracket(one).warnings)
        for one in map(Tournament, tournaments)
    ]
