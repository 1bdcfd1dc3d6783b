"""What a socket is sent after a change, and what happens when the notice of it is lost."""

import json
import zlib

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse
from websockets.sync.client import connect

from league.live import push
from league.seating.services import attendance
from league.standings import paging
from league.standings.services import refresh_standings
from tests import factories
from tests.league.live.watching import is_let_in, signed_in, watch

YOU = '<span class="badge">You</span>'


@pytest.fixture
def night(site):
    return factories.NightFactory(season__league__is_public=True, deals_per_round=3)


@pytest.fixture
def players(night):
    return factories.players_named(night.season.league, "ABCDEFGH")


@pytest.fixture
def tables(night, players):
    tables = factories.start_tables(night, players[:4], players[4:])
    factories.record(tables[0], players[:4])
    refresh_standings(night.season_id)
    return tables


def phone_of(player):
    phone = Client()
    phone.get(reverse("player-link", args=[player.token]))
    return phone


def test_readers_share_one_copy_and_a_player_gets_their_row_beside_it(site, night, players, tables):
    address, organizer = (
        night.season.get_absolute_url(),
        factories.organizer_of(night.season.league),
    )
    with (
        watch(site, address) as stranger,
        watch(site, address, phone_of(players[5])) as player,
        watch(site, address, signed_in(organizer)) as organizing,
    ):
        assert "<bdi>F</bdi>" not in stranger.page() + player.page() + organizing.page()
        factories.record(tables[1], players[4:])
        copies = [one.page(having="<bdi>F</bdi>") for one in (stranger, player, organizing)]
    assert copies[0] == copies[1]
    assert YOU not in copies[1]
    assert ["Season settings" in copy for copy in copies] == [False, False, True]
    ((place, how, row),) = player.heard[-2]["own"]
    assert (place[-12:], how) == ("nth-child(4)", "replaceWith")
    assert f"<bdi>F</bdi> {YOU}" in row


@pytest.mark.parametrize(("query", "who", "how"), [("", 3, "append"), ("?ranks=2", 0, "prepend")])
def test_a_row_from_another_page_of_the_table_is_added(
    site, night, players, tables, monkeypatch, query, who, how
):
    monkeypatch.setattr(paging, "ROWS_PER_PAGE", 2)
    with watch(site, night.season.get_absolute_url() + query, phone_of(players[who])) as player:
        ((_, said, row),) = player.next()["own"]
        assert f"<bdi>{players[who]}</bdi>" not in player.page().partition("</table>")[0]
    assert (said, f"<bdi>{players[who]}</bdi>" in row) == (how, True)


def test_the_control_page_gets_the_table_alone_until_more_changes(site, night, players, tables):
    address = reverse("night-run", args=[night.season.league.slug, night.pk])
    with watch(site, address, signed_in(factories.organizer_of(night.season.league))) as control:
        # The second copy follows the first look at the night's version.
        control.page(), control.page()
        factories.record(tables[1], players[4:])
        parts = control.next()["parts"]
        assert [f'id="table-{table.pk}"' in parts for table in tables] == [False, True]
        assert "1 of 3 deals" in parts
        for _ in range(2):
            factories.record(tables[1], players[4:])
        assert "1 table is playing" in control.page(having="Done:")
        attendance.check_in(night, factories.players_named(night.season.league, "Z"), actor=None)
        assert control.page(having="9 here")


def test_a_change_arrives_though_its_notice_is_lost(site, night, players, tables, monkeypatch):
    with watch(site, night.get_absolute_url()) as reader:
        reader.page(), reader.page()
        monkeypatch.setattr(push, "_send", lambda notice: None)
        factories.record(tables[1], players[4:])
        assert reader.page(having="Round 1 · Table 2")


def test_nothing_is_announced_that_was_rolled_back(transactional_db, monkeypatch):
    heard = []
    monkeypatch.setattr(push, "_listeners", [heard.append])
    with transaction.atomic():
        push.announce("season-1", 2)
        transaction.set_rollback(True)
    push.announce("season-1", 3)
    assert heard == [push.Notice("season-1", 3)]


def test_a_copy_is_compressed_and_silence_is_filled_with_beats(site, night, tables):
    url = f"{site.replace('http', 'ws')}/ws/?deflate&page={night.season.get_absolute_url()}"
    with connect(url, origin=site, proxy=None) as socket:
        data = socket.recv(timeout=30)
        assert 3 * len(data) < len(json.loads(zlib.decompress(data))["page"])
        while isinstance(data := socket.recv(timeout=30), bytes):
            pass
        assert "late" in json.loads(data)


def test_other_sites_and_pages_that_are_not_live_are_refused(site, night):
    address = night.get_absolute_url()
    assert is_let_in(site, address)
    for origin in ("http://elsewhere.test", "http://127.0.0.1:1", "null"):
        assert not is_let_in(site, address, origin=origin)
    for other in ("", "/healthz", "/no-such-page/", address.replace(f"/{night.pk}/", "/0/")):
        assert not is_let_in(site, other)
