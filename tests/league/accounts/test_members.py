import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from league.accounts.services import invitations, members
from league.core import audit
from league.core.access import Viewer
from league.core.refusals import Refusal
from tests.factories import LeagueFactory, MembershipFactory, PlayerFactory

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    return LeagueFactory(is_public=False)


@pytest.fixture
def mine(league):
    return MembershipFactory(league=league, role="organizer")


@pytest.fixture
def post(client, mine):
    client.force_login(mine.user)

    def post(name, *args, **data):
        return client.post(reverse(name, args=[mine.league.slug, *args]), data, follow=True)

    return post


def test_a_link_is_shown_until_it_is_revoked(league, post):
    page = post("invitation-new", role="member")
    invitation = league.invitations.get()
    assertContains(page, f"/join/{invitation.token}/")
    assertNotContains(post("invitation-revoke", invitation.pk), invitation.token)
    assert Client().get(f"/join/{invitation.token}/").status_code == 404


def test_the_admin_opens_and_closes_with_the_role(league, mine, post):
    membership, browser = MembershipFactory(league=league), Client()
    browser.force_login(membership.user)
    for role, status in [("organizer", 200), ("member", 302)]:
        post("member-role", membership.pk, role=role)
        assert browser.get(reverse("admin:index")).status_code == status
    entry = league.audit_entries.first()
    assert entry.actor == mine.user
    assert (entry.before, entry.after) == ({"role": "organizer"}, {"role": "member"})


@pytest.mark.parametrize("action", ["member-role", "member-remove"])
def test_the_last_organizer_stays(league, mine, post, action):
    MembershipFactory(league=league, role="organizer", user__is_active=False)
    assertContains(post(action, mine.pk, role="member"), "needs an organizer")
    assert Viewer(mine.user).can_organize(league)


@pytest.mark.parametrize("action", ["member-role", "member-remove"])
def test_one_of_two_organizers_steps_down_and_keeps_no_link_back(league, mine, post, action):
    MembershipFactory(league=league, role="organizer")
    invitations.invite(league, "organizer", actor=mine.user)
    assert post(action, mine.pk, role="member").redirect_chain == [("/", 302)]
    assert not Viewer(mine.user).can_organize(league)
    assert not league.invitations.usable().exists()


def test_someone_removed_keeps_their_player_but_no_way_in(league, post):
    membership = MembershipFactory(league=league)
    player = PlayerFactory(league=league, user=membership.user)
    invitations.invite(league, "member", actor=None)

    for _tap in range(2):
        assert post("member-remove", membership.pk).status_code == 200

    assert not Viewer(membership.user).can_read(league)
    assert not league.invitations.usable().exists()
    assert league.players.get() == player


def test_another_leagues_people_and_links_are_out_of_reach(post):
    theirs = MembershipFactory()
    invitation = invitations.invite(theirs.league, "member", actor=None)
    assert post("member-role", theirs.pk, role="organizer").status_code == 404
    assert post("invitation-revoke", invitation.pk).status_code == 404
    post("member-remove", theirs.pk)
    assert theirs.league.memberships.get().role == "member"


def test_an_unknown_role_or_id_is_refused(mine, post):
    assertContains(post("invitation-new", role="king\0"), "Choose a role")
    assertContains(post("member-role", mine.pk), "Choose a role")
    assert post("member-role", 10**30, role="member").status_code == 404


@pytest.mark.django_db(transaction=True)
def test_of_two_organizers_leaving_at_once_one_stays(league, monkeypatch):
    both_checked, log = threading.Event(), audit.log
    checked = []

    def log_once_the_other_has_checked(*args, **kwargs):
        # Under the lock the other never gets this far, and the wait runs out.
        checked.append(True)
        if len(checked) == 2:
            both_checked.set()
        both_checked.wait(0.3)
        return log(*args, **kwargs)

    def leave(membership):
        try:
            members.remove_member(membership, actor=None)
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()
        return "left"

    monkeypatch.setattr(audit, "log", log_once_the_other_has_checked)
    organizers = MembershipFactory.create_batch(2, league=league, role="organizer")
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(leave, organizers)) == ["last_organizer", "left"]


def test_a_member_leaves_alone_and_the_clubs_link_still_works(client, league, mine):
    member = MembershipFactory(league=league).user
    invitation = invitations.invite(league, "member", actor=mine.user)
    client.force_login(member)
    leave = reverse("league-leave", args=[league.slug])
    assertContains(client.get(reverse("account")), leave)
    assertContains(client.post(leave, follow=True), "You have left")
    assert list(league.memberships.all()) == [mine]
    assert list(league.invitations.usable()) == [invitation]
    client.force_login(mine.user)
    assertContains(client.post(leave, follow=True), "A league needs an organizer")
