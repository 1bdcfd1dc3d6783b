"""A reader that knows a league's role titles and players."""

from league.models import Player
from league.spreadsheets.importing.importer import known_titles
from league.spreadsheets.reading.choices import Choices
from league.spreadsheets.reading.progress import Progress
from league.spreadsheets.reading.reader import Reader


def reader_for(
    league_slug: str, choices: Choices, progress: Progress, *, is_unattended: bool
) -> Reader:
    players = Player.objects.filter(league__slug=league_slug).values_list("name_key", flat=True)
    return Reader(known_titles(league_slug), choices, progress, set(players), is_unattended)
