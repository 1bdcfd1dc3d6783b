"""Asking whether a typed name means the player who has it already. Two people may share one."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from league.calc.names import name_key
from league.core.refusals import Refusal
from league.models import League, Night, Player
from league.players.selectors import players_by_name_key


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
    """The people who have one of these names."""
    known = players_by_name_key(league)
    found = (known.get(name_key(name)) for name in names)
    return list(dict.fromkeys(player for player in found if player and not player.is_bot))


def require_typed_once(names: Sequence[str]) -> None:
    seen: set[str] = set()
    for name in filter(str.strip, names):
        if name_key(name) in seen:
            message = _("%s is there twice. If they are two people, add an initial to one.")
            raise Refusal("name_twice", message % name.strip())
        seen.add(name_key(name))


def require_no_namesakes(night: Night, names: Sequence[str], confirmed: Collection[int]) -> None:
    """`confirmed` has the ids of the players whom the typist has said are meant."""
    require_typed_once(names)
    if unsure := [p for p in known_by(night.season.league, names) if p.pk not in confirmed]:
        raise Namesakes(unsure, night)
