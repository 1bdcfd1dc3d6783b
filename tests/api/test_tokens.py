import re

from django.core import serializers
from django.urls import reverse

from league.accounts.services import tokens
from league.models import ApiToken
from tests.access.rows.api import ROWS
from tests.api.caller import Caller, error


def test_a_token_is_shown_once_stored_hashed_and_revoked(world, client, anyone):
    client.force_login(world.organizer)
    page = client.post(reverse("tokens"), {"name": "Chat bot", "can_write": "on"})
    (secret,) = re.findall(r"pecking_[\w-]{43}", page.text)
    assert "no-store" in page["Cache-Control"]
    assert secret[8:] not in serializers.serialize("json", ApiToken.objects.all())
    reloaded = client.post(reverse("tokens"), {"name": "Chat bot"}).text
    assert "already have a token" in reloaded
    assert secret not in reloaded
    assert "Never used" in reloaded

    anyone.headers = {"Authorization": f"Bearer {secret}"}
    assert anyone.post("players/", {"name": "Eve"}).status_code == 201
    assert "Last used" in client.get(reverse("tokens")).text
    client.post(reverse("token-revoke", args=[ApiToken.objects.get().pk]))
    refused = anyone.get("players/")
    assert error(refused) == (401, "bad_token")
    assert refused["WWW-Authenticate"] == "Bearer"


def test_neither_a_read_only_token_nor_a_cookie_changes_anything(world, anyone):
    reader = Caller(world.organizer, can_write=False)
    anyone.client.force_login(world.organizer)
    writes = [row for row in ROWS if row.by_token and row.method != "get"]
    assert writes
    for row in writes:
        url = reverse(row.name, args=row.args(world))
        assert error(reader.call(row.method, url)) == (403, "read_only_token")
        assert error(anyone.call(row.method, url)) == (401, "token_needed")
    assert reader.get(f"{world.base}nights/{world.night.pk}/check-ins/").status_code == 200


def test_a_token_follows_its_accounts_rights(world, organizer):
    world.organizer.memberships.update(role="member")
    assert error(organizer.post("players/", {"name": "Eve"})) == (403, "permission_denied")
    world.organizer.is_active = False
    world.organizer.save()
    assert error(organizer.get("players/")) == (401, "bad_token")


def test_a_token_opens_no_page(world, organizer):
    assert organizer.get(reverse("tokens")).url.startswith(reverse("sign-in"))


def test_an_account_has_only_so_many(world, client):
    for number in range(tokens.MOST_TOKENS):
        tokens.create_token(world.member, str(number), can_write=False)
    client.force_login(world.member)
    assert "Revoke one first" in client.post(reverse("tokens"), {"name": "More"}).text
