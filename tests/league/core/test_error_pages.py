import pytest
from django.test import Client
from django.urls import reverse
from django.views.defaults import server_error
from pytest_django.asserts import assertContains

from tests.factories import MembershipFactory


def test_a_missing_page(client, db):
    assertContains(client.get("/no/such/page/"), "not in the deck", status_code=404)


def test_a_page_for_organizers(client, db):
    membership = MembershipFactory()
    client.force_login(membership.user)
    response = client.get(reverse("league-members", args=[membership.league.slug]))
    assertContains(response, "not open to you", status_code=403)


def test_a_stale_form(db):
    response = Client(enforce_csrf_checks=True).post(reverse("sign-in"))
    assertContains(response, "gone stale", status_code=403)


@pytest.mark.parametrize("path", ["/", "/no/such/page/"])
def test_a_host_name_that_is_not_the_sites(client, db, path):
    response = client.get(path, headers={"host": "elsewhere.test"})
    assertContains(response, "Check the address", status_code=400)


def test_the_page_for_a_crash_needs_no_database(rf):
    assertContains(server_error(rf.get("/")), "A misdeal", status_code=500)


def test_opening_the_address_of_a_button(client, db):
    response = client.get(reverse("sign-out"))
    assertContains(response, "Nothing was changed", status_code=405)
    assert "POST" in response["Allow"]
