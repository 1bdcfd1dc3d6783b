"""From the places written for one deal to its finishing order."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from engine.roles import Role, role_for
from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from league.spreadsheets.reading.problems import Cell, Problem, quoted
from league.spreadsheets.reading.results import Results
from league.spreadsheets.reading.values import Place


class WrittenPlace(NamedTuple):
    """One player in one deal. The place is None where its cell was rejected."""

    player: str
    place: Place | None
    row: int
    name_column: int
    place_column: int

    @property
    def name_cell(self) -> Cell:
        return Cell(self.row, self.name_column)

    @property
    def place_cell(self) -> Cell:
        return Cell(self.row, self.place_column)


def finishing_order(
    written_places: Sequence[WrittenPlace], results: Results
) -> tuple[str, ...] | None:
    """The players first to last, or None once the causes are in `results`."""
    if any(written.place is None for written in written_places):
        problems = list(_repeats(written_places, results))
    else:
        seated = _by_place(written_places)
        problems = list(_repeats(written_places, results)) or list(_faults(seated))
        if not problems:
            return tuple(written.player for _place, written in seated)
    for problem in problems:
        results.reject(*problem)
    return None


def _by_place(written_places: Sequence[WrittenPlace]) -> list[tuple[int, WrittenPlace]]:
    """Neutrals take the places that are left, in the order written."""
    size = len(written_places)
    fixed: dict[Place | None, int] = {
        Role.PRESIDENT: 1,
        Role.VICE_PRESIDENT: 2,
        Role.VICE_ASSHOLE: size - 1,
        Role.ASSHOLE: size,
    }
    places = [e.place if isinstance(e.place, int) else fixed.get(e.place) for e in written_places]
    free = (place for place in range(1, size + 1) if place not in places)
    seated = [
        (next(free) if p is None else p, e) for p, e in zip(places, written_places, strict=True)
    ]
    return sorted(seated, key=lambda pair: pair[0])


def _repeats(written_places: Sequence[WrittenPlace], results: Results) -> Iterator[Problem]:
    seen: dict[str, WrittenPlace] = {}
    for written in written_places:
        first = seen.setdefault(written.player, written)
        if first is not written and written.player:
            name = quoted(results.names["player"][written.player].text)
            cause = _("%(name)s is in this deal twice; see also cell %(cell)s.")
            yield Problem(written.name_cell, cause % {"name": name, "cell": first.name_cell})


def _faults(seated: list[tuple[int, WrittenPlace]]) -> Iterator[Problem]:
    size = len(seated)
    if not FEWEST_PLAYERS <= size <= MOST_PLAYERS:
        cause = _("A deal has %(fewest)d to %(most)d players, not %(count)d.")
        sizes = {"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS, "count": size}
        yield Problem(seated[0][1].name_cell, cause % sizes)
        return
    # After a tie, both 1, 2, 2, 3 and 1, 2, 2, 4 are free of gaps.
    previous = 0
    for position, (place, written) in enumerate(seated, 1):
        if place == previous:
            cause = _("Place %(place)d is a tie with cell %(cell)s. A deal has no ties.")
            other = seated[position - 2][1].place_cell
            yield Problem(written.place_cell, cause % {"place": place, "cell": other})
        elif place > max(previous + 1, position):
            cause = _("There is a gap in the places: nobody has place %d.") % (previous + 1)
            yield Problem(written.place_cell, cause)
        elif isinstance(written.place, Role) and written.place != role_for(place, size):
            cause = _("The roles do not fit a deal of %d players: one is missing or too many.")
            yield Problem(written.place_cell, cause % size)
        previous = place
