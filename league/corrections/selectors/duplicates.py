"""Two records that may be one person."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from league.calc.lookalikes import lookalikes
from league.models import DealResult, League, Player


class Record(NamedTuple):
    player: Player
    deals: int


def likely_duplicates(league: League) -> list[list[Record]]:
    """Pairs with like names who never met. The one with more deals, to keep, comes first."""
    people = {player.name: player for player in league.players.people().filter(is_anonymized=False)}
    pairs = [(people[one], people[other]) for one, other in _alike(list(people))]
    suspects = {player for pair in pairs for player in pair}
    results = DealResult.objects.filter(player__in=suspects, deal__is_void=False).order_by()
    deals = defaultdict(set)
    for player_id, deal_id in results.values_list("player", "deal"):
        deals[player_id].add(deal_id)
    return [
        sorted((Record(p, len(deals[p.pk])) for p in pair), key=lambda r: (-r.deals, r.player.pk))
        for pair in pairs
        if deals[pair[0].pk].isdisjoint(deals[pair[1].pk])
    ]


def _alike(names: list[str]) -> Iterator[tuple[str, str]]:
    """Likely misspellings, and a first name alone beside the one full name that starts with it."""
    yield from lookalikes(names)
    first_names = {name: name.split()[0].casefold() for name in names if " " in name}
    bearers = Counter(first_names.values())
    alone = {name.casefold(): name for name in names}
    for name, first in first_names.items():
        if first in alone and bearers[first] == 1 and not any(lookalikes([name, alone[first]])):
            yield name, alone[first]
