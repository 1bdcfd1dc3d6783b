from league.calc.tournament_formats import Format
from league.tournaments.services import set_up
from tests import factories
from tests.access.table import ORGANIZER, READERS, Row


def cup(world):
    """A play-off of the world's season, whose final is being played."""
    if not world.season.play_offs.exists():
        night = set_up.create_tournament(
            world.league, "Cup", world.night.date, actor=None, seeded_from=world.season
        )
        set_up.choose_format(night.season, Format(0, 4), actor=None)
        factories.start_tables(night, world.players)
    return [world.league.slug, world.season.play_offs.get().slug]


ROWS = [
    Row("tournament-new", ORGANIZER, lambda world: [world.league.slug]),
    Row("tournament-bracket", READERS, cup),
    Row("tournament-format", ORGANIZER, cup),
    Row("tournament-qualifiers", ORGANIZER, cup),
    Row("tournament-finish", ORGANIZER, cup),
    Row("tournament-finish", ORGANIZER, cup, method="post"),
    Row("tournament-rule", ORGANIZER, cup, method="post"),
    Row("tournament-undo-rulings", ORGANIZER, lambda world: [*cup(world), 1], method="post"),
    Row("tournament-withdraw", ORGANIZER, cup, method="post"),
    Row(
        "tournament-reinstate",
        ORGANIZER,
        lambda world: [*cup(world), world.players[0].pk],
        method="post",
    ),
    Row("tournament-put-right", ORGANIZER, cup, method="post"),
]
