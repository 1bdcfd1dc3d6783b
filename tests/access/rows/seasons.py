from tests.access.table import ORGANIZER, READERS, SIGNED_IN, Row, Who


def league(world):
    return [world.league.slug]


def season(world):
    return [world.league.slug, world.season.slug]


ROWS = [
    Row("league-new", SIGNED_IN),
    Row("league-settings", ORGANIZER, league),
    Row("season-new", ORGANIZER, league),
    Row("season-points-advice", ORGANIZER, league),
    Row("season-settings", ORGANIZER, season),
    Row("season-rules", Who(READERS.private | {"table_link"}, READERS.public), season),
    Row("season-ranks", ORGANIZER, season, "post"),
    Row("season-delete", ORGANIZER, season),
    Row("league-delete", ORGANIZER, league),
    Row("season-close", ORGANIZER, season, "post"),
    Row("season-reopen", ORGANIZER, season, "post", lambda world: {"reason": "A late result"}),
    Row("league", READERS, lambda world: [world.league.slug]),
]
