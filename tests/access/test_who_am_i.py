"""No page of a league leaves out whom it takes its reader for."""

from copy import deepcopy

from django.db import transaction
from django.urls import reverse
from django.utils.html import strip_tags

from tests.access.table import all_rows
from tests.access.world import build_world, client_for


def test_every_league_page_says_it(db):
    says_it = {}
    world = build_world()
    client = client_for("organizer", world)
    client.get(reverse("player-link", args=[world.players[0].token]))
    for row in all_rows():
        if row.method != "get" or row.by_token or row.name.startswith("admin:"):
            continue
        with transaction.atomic():
            path = reverse(row.name, args=row.args(own := deepcopy(world)))
            if path.startswith(world.league.get_absolute_url()):
                page = client.get(path, row.data(own))
                if page.status_code == 200 and "base.html" in [one.name for one in page.templates]:
                    says_it[row.name] = "Not A?" in strip_tags(page.text)
            transaction.set_rollback(True)
    assert len(says_it) > 30
    assert [name for name, said in says_it.items() if not said] == []
