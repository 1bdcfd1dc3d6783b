import datetime

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.db.models import F
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from league.accounts.services.accounts import create_first_account, first_account_path
from league.core.refusals import Refusal
from league.models import User
from tests.factories import PASSWORD, LeagueFactory, UserFactory, organizer_of

pytestmark = pytest.mark.django_db

NEW_ACCOUNT = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}


def sign_in(client, username, password=PASSWORD, page="sign-in", **more):
    return client.post(reverse(page), {"username": username, "password": password, **more})


def test_the_set_up_link_makes_the_owner_once(client):
    link = first_account_path()
    assert first_account_path() == link
    assertNotContains(client.get("/"), link)

    assert client.post(link, NEW_ACCOUNT).url == "/"

    assert get_user(client).is_superuser
    assert first_account_path() is None
    again = Client().post(link, NEW_ACCOUNT | {"username": "bob"})
    assertContains(again, "It works once", status_code=404)
    assert User.objects.count() == 1


def test_a_request_that_lost_the_race_for_the_link_makes_no_account():
    token = first_account_path().split("/")[-2]
    create_first_account(token, username="ada", password=PASSWORD)
    with pytest.raises(Refusal, match="has been used"):
        create_first_account(token, username="bob", password=PASSWORD)


def test_a_mistyped_set_up_link_makes_no_account(client):
    assert client.post(first_account_path()[:-2] + "/", NEW_ACCOUNT).status_code == 404
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"password1": "password", "password2": "password"}, "too common"),
        ({"password2": "something else"}, "didn’t match"),
        ({"username": "a\0b"}, "Null characters"),
        ({"username": "a" * 151}, "at most 150"),
    ],
)
def test_a_mistake_is_named_and_leaves_the_link_working(client, mistake, cause):
    link = first_account_path()
    assertContains(client.post(link, NEW_ACCOUNT | mistake), cause)
    assert client.post(link, NEW_ACCOUNT).status_code == 302


def test_the_demo_account_does_not_count_as_the_first(client):
    UserFactory(is_demo=True)
    client.post(first_account_path(), NEW_ACCOUNT)
    assert [user.username for user in User.objects.filter(is_superuser=True)] == ["ada"]


@pytest.mark.parametrize(
    ("asked", "reached"), [("/password/", "/password/"), ("//elsewhere.test/", "/")]
)
def test_signing_in_goes_on_only_to_a_page_of_this_site(client, asked, reached):
    assert sign_in(client, UserFactory().username, next=asked).url == reached


def test_signing_out_takes_a_post(client):
    client.force_login(UserFactory())
    assert client.get(reverse("sign-out")).status_code == 405
    client.post(reverse("sign-out"))
    assert get_user(client).is_anonymous


def test_a_new_password_signs_out_the_other_browsers(client):
    user, other_browser = UserFactory(), Client()
    client.force_login(user)
    other_browser.force_login(user)
    new = {"new_password1": "nine of clubs", "new_password2": "nine of clubs"}

    client.post(reverse("password-change"), {"old_password": PASSWORD, **new})

    assert get_user(client) == user
    assert get_user(other_browser).is_anonymous
    assert sign_in(other_browser, user.username, "nine of clubs").status_code == 302


@pytest.mark.parametrize("page", ["sign-in", "admin:login"])
def test_five_wrong_passwords_pause_that_name_for_a_quarter_of_an_hour(client, page):
    name, neighbour = (organizer_of(LeagueFactory()).username for _ in range(2))
    statuses = [sign_in(client, name + " " * n, "wrong", page).status_code for n in range(5)]
    assert statuses == [200, 200, 200, 200, 429]

    for door in ["sign-in", "admin:login"]:
        assertContains(sign_in(client, name, page=door), "Wait 15 minutes", status_code=429)
    assert get_user(client).is_anonymous
    assert sign_in(Client(), neighbour).status_code == 302

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - datetime.timedelta(minutes=16))
    assert sign_in(client, name).status_code == 302


def test_a_wrong_password_is_not_stored(client):
    sign_in(client, UserFactory().username, "nearly-right")
    assert "nearly-right" not in str(AccessAttempt.objects.values().get())


@pytest.mark.parametrize(
    "odd", [{"username": "a\0"}, {"username": "a" * 5000}, {"password": "\0"}, {"next": "\0"}]
)
def test_odd_input_gets_the_sign_in_form_again(client, odd):
    response = client.post(reverse("sign-in"), {"username": "ada", "password": "wrong"} | odd)
    assert response.context["form"].errors
