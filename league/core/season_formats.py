"""What a season's format decides, for the features that must not import tournaments."""

from league.calc.seating.problem import Tables
from league.calc.standings import Line
from league.models import Night, Round, Season, Stage, User


class SeasonFormat:
    """A league's season: no stages, and ranks by score. A tournament overrides all of it."""

    def __init__(self, season: Season) -> None:
        self.season = season

    def in_order_of_placing(self, lines: list[Line]) -> list[Line]:
        return lines

    def places_stand_after(self, night: Night) -> bool:
        """Whether the season's placings, and not the scores, rank this night."""
        return False

    def has_a_winner(self, night: Night) -> bool:
        """Whether whoever tops the night has won it, and does not just lead."""
        return night.is_over

    def has_made_its_cut(self) -> bool:
        return False

    def next_stage(self, night: Night) -> Stage | None:
        """That of the night's next round. It refuses if there can be no such round."""
        return None

    def seeded_tables(self, stage: Stage) -> Tables:
        """Empty where the tables are to be drawn."""
        return []

    def round_starts(self, draft: Round) -> None:
        """Called with the season's lock held. It may refuse."""

    def round_taken_back(self, draft: Round) -> None:
        """Undoes what `round_starts` did. It may refuse."""

    def night_reopens(self, night: Night, actor: User | None) -> None:
        """Catches up with what happened while it was closed."""

    def night_goes(self, night: Night) -> None:
        """Before a night without results is deleted. It may refuse."""

    def reopens(self) -> None:
        """Undoes what was decided as the season closed."""


_tournament_format: type[SeasonFormat]


def register_tournament_format(kind: type[SeasonFormat]) -> None:
    global _tournament_format
    _tournament_format = kind


def format_of(season: Season) -> SeasonFormat:
    return _tournament_format(season) if season.is_tournament else SeasonFormat(season)
