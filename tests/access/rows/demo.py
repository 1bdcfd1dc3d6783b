from tests.access.table import ORGANIZER, Row


def make_it_the_demo(world):
    world.league.is_demo = True
    world.league.save()
    return []


ROWS = [
    Row("demo-remove", ORGANIZER, make_it_the_demo, method="post"),
]
