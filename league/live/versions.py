"""The topics' versions as the database has them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Model

from league.models import Night, RatingFit, Season


class Source(NamedTuple):
    """A kind of topic's model, and the paths from it to three values."""

    model: type[Model]
    id: str
    version: str
    is_public: str


# A table's topic has no version of its own: its night's rises with it. Online play adds its kind.
SOURCES = {
    "season": Source(Season, "pk", "standings_version", "league__is_public"),
    "night": Source(Night, "pk", "version", "season__league__is_public"),
    "ratings": Source(RatingFit, "league", "version", "league__is_public"),
}


def stored_versions(topics: Iterable[str]) -> dict[str, tuple[int, bool | None]]:
    """With each, whether its league is public. What is deleted has version -1."""
    ids: dict[str, list[int]] = defaultdict(list)
    for topic in topics:
        kind, number = topic.split("-")
        ids[kind].append(int(number))
    found: dict[str, tuple[int, bool | None]] = {}
    for kind in ids.keys() & SOURCES.keys():
        model, key, *fields = SOURCES[kind]
        found |= {f"{kind}-{pk}": (-1, None) for pk in ids[kind]}
        rows = model._default_manager.filter(**{f"{key}__in": ids[kind]}).order_by()
        for pk, version, is_public in rows.values_list(key, *fields):
            found[f"{kind}-{pk}"] = (version, is_public)
    return found
