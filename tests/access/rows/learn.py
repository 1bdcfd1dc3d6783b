from tests.access.rows.games import WATCHERS, game
from tests.access.table import ANYONE, Row

ROWS = [
    Row("guide", ANYONE, method="post"),
    Row("guide-decline", ANYONE, method="post"),
    # A watcher gets as far as being told that the review is not theirs.
    Row("review", WATCHERS, game),
    Row("review", WATCHERS, game, "post"),
    Row("review-play-on", WATCHERS, lambda world: [*game(world), 0], "post"),
]
