"""The OpenAPI document: it is the committed one, and the real server keeps to it."""

import os
import subprocess
import sys

from django.core.management import call_command

from league.standings.services import refresh_standings
from tests.access.world import build_world
from tests.api.caller import COMMITTED, Caller

HOW = "If the change is meant: python manage.py spectacular --file docs/openapi.yaml"
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


def test_the_document_is_valid_and_is_the_committed_one(client, db, tmp_path):
    made = tmp_path / "openapi.yaml"
    call_command("spectacular", validate=True, fail_on_warn=True, file=made)
    assert made.read_text("utf-8") == COMMITTED.read_text("utf-8"), HOW
    assert client.get("/api/v1/schema/").content == made.read_bytes()


def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_schema(site, tmp_path):
    world = build_world()
    refresh_standings(world.season.pk)
    caller = Caller(world.organizer)
    room = caller.post("practice/").json()
    # Random addresses would find nothing but 404s.
    known = {
        "league": f'"{world.league.slug}"',
        "season": f'"{world.season.slug}"',
        "night_id": world.night.pk,
        "table_id": world.table.pk,
        "deal_id": world.deal.pk,
        "player_id": world.players[0].pk,
        "number": 2,
        "room_id": room["id"],
    }
    settings = [
        f"dictionaries.ids.values = {[player.pk for player in world.players]}",
        'generation.dictionaries.integer = { dictionary = "ids", probability = 0.7 }',
        f'parameters."body.season" = "{world.season.slug}"',
        *(f'parameters."path.{name}" = {value}' for name, value in known.items()),
    ]
    (tmp_path / "schemathesis.toml").write_text("\n".join(settings))
    options = {
        "--url": site,
        "--header": f"Authorization: Bearer {caller.secret}",
        "--checks": CHECKS,
        "--phases": "fuzzing",
        "--max-examples": os.environ.get("API_EXAMPLES", "5"),
        "--seed": "7",
        "--generation-database": "none",
        "--suppress-health-check": "all",
        "--request-timeout": "120",
    }
    run = subprocess.run(
        [sys.executable, "-m", "schemathesis.cli", "run", COMMITTED, *sum(options.items(), ())],
        cwd=tmp_path,
        env=os.environ | {"no_proxy": "127.0.0.1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
