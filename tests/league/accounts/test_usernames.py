"""A username is the same in any letter case."""

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.urls import reverse

from league.accounts.forms.new_account import NewAccountForm
from league.accounts.services.accounts import create_account
from league.models import User
from tests.refusals import refused

PASSWORD, OTHER = "the-first-one", "the-second-one"


@pytest.fixture
def cleo(db):
    return create_account(username="Cléo", password=PASSWORD)


@pytest.fixture
def namesake(cleo):
    return User.objects.create_user("CLÉO", password=OTHER, is_namesake=True)


def sign_in(client, username, password):
    client.post(reverse("sign-in"), {"username": username, "password": password})
    return int(client.session.get("_auth_user_id", 0))


@pytest.mark.parametrize("typed", ["Cléo", "cléo", "CLÉO"])
def test_any_case_signs_in(client, cleo, typed):
    assert not sign_in(client, typed, OTHER)
    assert not sign_in(client, "Cleo", PASSWORD)
    assert sign_in(client, typed, PASSWORD) == cleo.pk


@pytest.mark.parametrize("typed", ["Cléo", "cléo", "CLÉO"])
def test_the_password_tells_two_old_accounts_apart(client, cleo, namesake, typed):
    assert not sign_in(client, typed, "neither")
    assert sign_in(client, typed, OTHER) == namesake.pk
    assert sign_in(client, typed, PASSWORD) == cleo.pk


def test_with_one_password_the_spelling_does(client, cleo):
    namesake = User.objects.create_user("CLÉO", password=PASSWORD, is_namesake=True)
    assert sign_in(client, "CLÉO", PASSWORD) == namesake.pk
    assert sign_in(client, "Cléo", PASSWORD) == cleo.pk


def test_another_case_gives_no_more_guesses(client, cleo):
    for typed in ["Cléo", "cléo", "CLÉO", "cLéo", "clÉo"]:
        sign_in(client, typed, "wrong")
    assert not sign_in(client, "cléO", PASSWORD)


def test_a_new_account_cannot_differ_only_in_case(cleo):
    form = NewAccountForm({"username": "CLÉO", "password1": OTHER, "password2": OTHER})
    assert form.errors == {"username": ["An account with that username already exists."]}
    with refused("username_taken"):
        create_account(username="CLÉO", password=OTHER)
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username="CLÉO", email="a@example.org", interactive=False)
    with pytest.raises(IntegrityError):
        User.objects.create_user("CLÉO")


def test_an_invisible_username_is_refused(db):
    form = NewAccountForm({"username": "\u1160", "password1": OTHER, "password2": OTHER})
    assert form.errors == {"username": ["A name needs a character that can be seen."]}


def test_the_admin_finds_and_edits_both_old_accounts(admin_client, cleo, namesake):
    def save(user, username):
        page = reverse("admin:league_user_change", args=[user.pk])
        return admin_client.post(page, {"username": username, "is_active": "on"}).status_code

    found = admin_client.get(reverse("admin:league_user_changelist"), {"q": "cleo"})
    assert set(found.context["cl"].result_list) == {cleo, namesake}
    assert save(cleo, "Cléo") == save(namesake, "CLÉO") == 302
    assert save(namesake, "Cléo") == save(namesake, "ADMIN") == 200
    assert save(namesake, "Cleo2") == 302
    assert not User.objects.filter(is_namesake=True).exists()
