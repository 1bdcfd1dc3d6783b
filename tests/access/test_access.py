"""Every URL against every kind of visitor, in a members-only league and in a public one."""

from copy import deepcopy
from urllib.parse import urlsplit

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve, reverse

from league.live.feeds import News
from league.live.identity import Identity
from league.live.sockets import page_request
from league.models import League
from tests.access.table import VISITORS, all_rows
from tests.access.world import build_world, client_for
from tests.api.caller import Caller

ROWS = all_rows()


def url_names(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            namespace = f"{pattern.namespace}:" if pattern.namespace else ""
            yield from url_names(pattern.url_patterns, prefix + namespace)
        elif pattern.name:
            yield prefix + pattern.name
        elif prefix != "admin:":  # The admin's nameless routes only redirect to named ones.
            yield f"{prefix}{pattern.pattern} (needs a name)"


def is_let_in(response):
    status = response.status_code
    target = response.headers.get("Location") or response.headers.get("HX-Redirect", "")
    if status in (401, 403, 404) or is_sign_in(target):
        return False
    assert status < 400 or status in (400, 409, 422), f"{status} neither lets in nor keeps out"
    return True


def is_sign_in(url):
    return urlsplit(url).path in (reverse("sign-in"), reverse("admin:login"))


@pytest.fixture(scope="module")
def shared_world(django_db_setup, django_db_blocker):
    """Built once, with everybody signed in, in a transaction that outlasts each test's own."""
    with django_db_blocker.unblock(), transaction.atomic():
        world = build_world()
        yield world, {visitor: client_for(visitor, world).cookies for visitor in VISITORS}
        transaction.set_rollback(True)


def visit(row, url, data, user, cookies):
    client = client_for("anonymous", None)
    client.cookies = deepcopy(cookies)
    with transaction.atomic():
        response = getattr(Caller(user, client) if row.by_token else client, row.method)(url, data)
        transaction.set_rollback(True)
    return response


def test_every_url_has_a_row():
    assert set(url_names(get_resolver().url_patterns)) == {row.name for row in ROWS}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.name}-{row.method}")
def test_only_the_right_visitors_are_let_in(db, shared_world, row):
    world, cookies = deepcopy(shared_world)
    url, data = reverse(row.name, args=row.args(world)), row.data(world)
    for is_public, expected in [(False, row.who.private), (True, row.who.public)]:
        world.league.is_public = is_public
        world.league.save(update_fields=["is_public"])
        let_in = {
            visitor
            for visitor in VISITORS
            if is_let_in(visit(row, url, data, getattr(world, visitor, None), cookies[visitor]))
        }
        assert let_in == expected, f"in a {'public' if is_public else 'members-only'} league"


def feed_of(row, url):
    return getattr(resolve(url).func, "feed", None) if row.method == "get" else None


def test_a_pages_socket_lets_in_the_same_visitors_as_the_page(db, shared_world):
    tried = set()
    for row in ROWS:
        world, cookies = deepcopy(shared_world)
        with transaction.atomic():
            url = reverse(row.name, args=row.args(world))
            if feed := feed_of(row, url):
                tried.add(row.name)
                for is_public, expected in [(False, row.who.private), (True, row.who.public)]:
                    League.objects.filter(pk=world.league.pk).update(is_public=is_public)
                    let_in = {one for one in VISITORS if is_drawn_for(feed, url, cookies[one])}
                    assert let_in == expected, (row.name, is_public)
            transaction.set_rollback(True)
    assert {"season", "night-run", "room-parts", "table-link"} < tried


def is_drawn_for(feed, url, cookies):
    request = page_request({"headers": [(b"host", b"testserver")]}, url)
    reader = Identity(cookies["sessionid"].value if "sessionid" in cookies else None)
    return reader in feed(request).draw([reader], News(is_general=True))
