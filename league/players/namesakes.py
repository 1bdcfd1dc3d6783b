"""Asking whether a typed name means the player who has it already. Two people may share one."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from league.calc.names import match_key
from league.core.refusals import Refusal
from league.models import League, Night, Player
from league.players.selectors import player_meant, roster_index
from league.players.services.roster import require_not_anonymized


class Namesakes(Refusal):
    """Nothing was saved. Send again with these players confirmed, or with other names."""

    def __init__(self, players: list[Player], night: Night | None) -> None:
        came = night.attendances.filter(has_left=False) if night else None
        self.players = players
        self.here = set(came.values_list("player", flat=True)) if came is not None else set()
        super().__init__("namesake", " ".join(map(self._question, players)))

    def _question(self, player: Player) -> str:
        if player.pk in self.here:
            return _("%s is already here: is it the same person? If not, add an initial.") % player
        return _("The league has a %s: is it the same person? If not, add an initial.") % player


def known_by(league: League, names: Sequence[str]) -> list[Player]:
    """The people who have one of these names, which were typed for them to play."""
    known = roster_index(league)
    found = (player_meant(known, name) for name in names)
    people = list(dict.fromkeys(player for player in found if player and not player.is_bot))
    for player in people:
        require_not_anonymized(player)
    return people


def require_typed_once(league: League, names: Sequence[str]) -> None:
    known = roster_index(league)
    seen: set[tuple[str, Player | None]] = set()
    for name in filter(str.strip, names):
        # Two old records may have one name, and are then told apart by their spelling.
        if (meant := (match_key(name), player_meant(known, name))) in seen:
            message = _("%s is there twice. If they are two people, add an initial to one.")
            raise Refusal("name_twice", message % name.strip())
        seen.add(meant)


def require_no_namesakes(night: Night, names: Sequence[str], confirmed: Collection[int]) -> None:
    """`confirmed` has the ids of the players whom the typist has said are meant."""
    require_typed_once(night.season.league, names)
    if unsure := [p for p in known_by(night.season.league, names) if p.pk not in confirmed]:
        raise Namesakes(unsure, night)
