import pytest
from django.core.cache import cache
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from league.accounts.views.sign_up import SignUpsPerAddress
from league.models import User
from tests.factories import PASSWORD, UserFactory


@pytest.fixture
def opened(db, settings):
    settings.OPEN_SIGN_UP = True
    cache.clear()
    UserFactory(username="host")


def sign_up(client, name, query="", **extra):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post(reverse("sign-up") + query, fields, **extra)


def test_it_is_closed_as_it_comes(client, db):
    UserFactory()
    assertNotContains(client.get(reverse("sign-in")), reverse("sign-up"))
    assertContains(sign_up(client, "ann"), "by invitation", status_code=404)
    assert User.objects.count() == 1


def test_it_stays_closed_until_the_host_has_the_first_account(client, db, settings):
    settings.OPEN_SIGN_UP = True
    assert sign_up(client, "ann").status_code == 404
    assert not User.objects.exists()


def test_a_newcomer_gets_a_plain_account_and_goes_on_to_where_they_were_heading(client, opened):
    wanted = reverse("league-new")
    assertContains(client.get(wanted, follow=True), f"{reverse('sign-up')}?next=")
    assert sign_up(client, "ann", f"?next={wanted}").url == wanted
    assert client.get(wanted).status_code == 200
    ann = User.objects.get(username="ann")
    assert not ann.is_superuser
    assert not ann.memberships.exists()


def test_it_sends_nobody_on_to_another_site(client, opened):
    assert sign_up(client, "ann", "?next=https://elsewhere.test/").url == "/"


def test_a_taken_name_is_refused(client, opened):
    assertContains(sign_up(client, "Host"), "already exists")


def test_one_address_makes_only_so_many(client, opened, monkeypatch):
    monkeypatch.setattr(SignUpsPerAddress, "rate", "1/hour")
    assert sign_up(client, "ann").status_code == 302
    assertContains(sign_up(client, "bo"), "Try again in an hour")
    assert sign_up(client, "bo", REMOTE_ADDR="192.0.2.1").status_code == 302
