"""What the server does with a request before and after Django."""

import gzip
import re
import socket
from urllib.parse import urlsplit

import pytest
import requests

from league.accounts.services.tokens import create_token
from tests import factories


@pytest.fixture
def web():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def test_pages_and_files_are_compressed_and_a_hashed_file_is_kept_for_good(site, web):
    page = web.get(site + "/")
    script = re.search(r'src="(/static/\w{12}/league/live\.js)"', page.text)[1]
    file = web.get(site + script, stream=True)
    assert page.headers["Content-Encoding"] == "gzip"
    assert b"data-live" in gzip.decompress(file.raw.read())
    assert "immutable" in file.headers["Cache-Control"]
    for older in ("/static/league/live.js", f"/static/{'0' * 12}/league/live.js"):
        reply = web.get(site + older)
        assert (reply.status_code, "immutable" in reply.headers["Cache-Control"]) == (200, False)
    assert "Cache-Control" not in web.get(site + script + "x").headers


def test_a_body_in_chunks_is_read_and_unfinished_ones_hold_up_nobody(site, web):
    league = factories.LeagueFactory()
    token = create_token(factories.organizer_of(league), "Bot", can_write=True)
    path, server = f"/api/v1/leagues/{league.slug}/players/", urlsplit(site)
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    cut = f"POST {path} HTTP/1.1\r\nHost: {server.netloc}\r\n{head}Content-Length: 99\r\n\r\n"
    slow = [socket.create_connection((server.hostname, server.port)) for _ in range(10)]
    for phone in slow:
        phone.sendall(cut.encode() + b'{"name": "Cut"}')
    reply = web.post(site + path, iter([b'{"name": ', b'"Ann"}']), headers=headers, timeout=30)
    for phone in slow:
        phone.close()
    assert reply.status_code == 201
    assert [one["name"] for one in web.get(site + path, headers=headers).json()["results"]] == [
        "Ann"
    ]
