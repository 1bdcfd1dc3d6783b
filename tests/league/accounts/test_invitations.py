import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from league.accounts.services import invitations
from league.core.refusals import Refusal
from league.models import User
from tests.factories import PASSWORD, LeagueFactory, MembershipFactory, UserFactory, organizer_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    league = LeagueFactory(name="Secret seven", is_public=False)
    MembershipFactory(league=league, role="organizer", user__username="olga")
    return league


def link(invitation):
    return reverse("invitation", args=[invitation.token])


def join(invitation, username, client=None):
    account = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    return (client or Client()).post(link(invitation), account)


def roles(league):
    return dict(league.memberships.values_list("user__username", "role"))


def test_an_organizers_link_works_once_and_opens_the_admin(client, league):
    invitation = invitations.invite(league, "organizer", actor=None)
    assertContains(Client().get(link(invitation)), "Join Secret seven")

    assert join(invitation, "ada", client).url == league.get_absolute_url()

    assert client.get(reverse("admin:index")).status_code == 200
    assert not get_user(client).is_superuser
    assert join(invitation, "bob").status_code == 404
    assert join(invitation, "ada", client).url == league.get_absolute_url()
    assert roles(league) == {"olga": "organizer", "ada": "organizer"}


def test_members_share_one_link(client, league):
    invitation = invitations.invite(league, "member", actor=None)
    assert invitations.invite(league, "member", actor=None) == invitation
    join(invitation, "ada")
    client.force_login(UserFactory(username="bob"))
    client.get(link(invitation))
    assert "bob" not in roles(league)
    client.post(link(invitation))
    assert roles(league) == {"olga": "organizer", "ada": "member", "bob": "member"}


@pytest.mark.parametrize("role", ["member", "organizer"])
def test_an_organizer_who_tries_a_link_keeps_both_role_and_link(league, role):
    invitation = invitations.invite(league, role, actor=None)
    assert invitations.accept(invitation, organizer_of(league)).role == "organizer"
    assert league.invitations.usable().get() == invitation


def test_an_organizers_link_promotes_a_member(client, league):
    client.force_login(MembershipFactory(league=league, user__username="ada").user)
    client.post(link(invitations.invite(league, "organizer", actor=None)))
    assert roles(league)["ada"] == "organizer"


def test_an_expired_link_names_no_league(client, league):
    invitation = invitations.invite(league, "member", actor=None)
    league.invitations.update(expires_at=timezone.now())
    assertNotContains(client.get(link(invitation)), "Secret seven", status_code=404)


def test_a_link_revoked_at_the_last_moment_leaves_no_account(league):
    invitation = invitations.invite(league, "member", actor=None)
    invitations.revoke(invitation, actor=None)
    with pytest.raises(Refusal, match="no longer works"):
        invitations.accept_with_new_account(invitation, username="ada", password=PASSWORD)
    assert not User.objects.filter(username="ada").exists()


def test_a_taken_username_does_not_use_up_the_link(league):
    invitation = invitations.invite(league, "organizer", actor=None)
    assertContains(join(invitation, "OLGA"), "already exists")
    assert join(invitation, "ada").status_code == 302


def test_the_demo_cannot_invite_the_first_account():
    demo = MembershipFactory(role="organizer", user__is_demo=True)
    invitation = invitations.invite(demo.league, "member", actor=demo.user)
    assertContains(join(invitation, "ada"), "no owner yet")
    assert User.objects.count() == 1


def test_waiting_invitations_are_limited(league):
    for _ in range(20):
        invitations.invite(league, "organizer", actor=None)
    with pytest.raises(Refusal, match="Revoke one"):
        invitations.invite(league, "organizer", actor=None)
