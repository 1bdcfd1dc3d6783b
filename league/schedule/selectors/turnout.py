"""Who means to come to the nights ahead."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from league.models import Answer, Night, Player
from league.seating.selectors.tables import sizes_for

Choice = Answer.Choice


@dataclass(frozen=True)
class Turnout:
    night: Night
    yes: list[Player]
    maybe: list[Player]
    no: list[Player]

    @property
    def has_answers(self) -> bool:
        return bool(self.yes or self.maybe or self.no)

    @property
    def tables(self) -> list[int]:
        """The sizes of the tables that those who said yes would make."""
        return sizes_for(self.night, len(self.yes))

    @property
    def tables_with_maybes(self) -> list[int]:
        return sizes_for(self.night, len(self.yes) + len(self.maybe))

    @property
    def sitting_out(self) -> int:
        return len(self.yes) - sum(self.tables) if self.tables else 0

    def choice_of(self, player: Player) -> str:
        groups = {Choice.YES: self.yes, Choice.MAYBE: self.maybe, Choice.NO: self.no}
        return next((choice for choice, players in groups.items() if player in players), "")


def takes_answers(night: Night) -> bool:
    is_ahead = night.status == Night.Status.SCHEDULED and night.date >= night.season.league.today()
    return is_ahead and not night.season.is_closed


def turnouts(nights: Sequence[Night]) -> list[Turnout]:
    said: dict[tuple[int, str], list[Player]] = defaultdict(list)
    answers = Answer.objects.filter(night__in=nights, player__in=Player.objects.active())
    for answer in answers.select_related("player").order_by("player__sort_key"):
        said[answer.night_id, answer.choice].append(answer.player)
    return [
        Turnout(night, **{choice: said[night.pk, choice] for choice in Choice.values})
        for night in nights
    ]
