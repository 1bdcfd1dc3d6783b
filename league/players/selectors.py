"""Finding players by name."""

from collections.abc import Sequence

from league.models import League, Player


def players_by_name_key(league: League) -> dict[str, Player]:
    """Every name that the league knows, former and merged ones too, and whom it means today."""
    players = {player.pk: player for player in league.players.all()}
    named = dict(league.aliases.values_list("name_key", "player"))
    named |= {player.name_key: pk for pk, player in players.items()}
    return {key: players[players[pk].merged_into_id or pk] for key, pk in named.items()}


def after_merges(league_id: int, player_ids: Sequence[int]) -> list[int]:
    """The same people by the ids that they have today."""
    merged = Player.objects.filter(league=league_id, pk__in=player_ids).exclude(merged_into=None)
    kept = dict(merged.values_list("pk", "merged_into"))
    return [kept.get(pk) or pk for pk in player_ids]
