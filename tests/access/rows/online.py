from tests.access.table import ORGANIZER, Row

BUTTONS = ("on", "off", "bots", "start", "stop", "void", "abandon", "clock", "pause")


def table(world):
    return [world.league.slug, world.night.pk, world.table.pk]


ROWS = [
    *(Row(f"online-{button}", ORGANIZER, table, method="post") for button in BUTTONS),
    Row("online-bot-round", ORGANIZER, lambda world: table(world)[:2], method="post"),
]
