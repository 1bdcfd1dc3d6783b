"""A removed member has no way left into a members-only league."""

from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse

from league.accounts.services.claims import claim_player
from league.accounts.services.invitations import invite
from league.accounts.services.members import remove_member
from league.accounts.services.tokens import create_token
from tests import factories
from tests.league.live.watching import signed_in


@pytest.fixture
def club(db):
    season = factories.SeasonFactory(league__is_public=False)
    league = season.league
    membership = factories.MembershipFactory(league=league)
    player = factories.PlayerFactory(league=league, name="Ben")
    link = reverse("player-link", args=[player.token])
    laptop, phone = signed_in(membership.user), Client()
    for browser in (laptop, phone):
        browser.get(link)
    claim_player(league, player.token, membership.user)
    organizer = signed_in(factories.organizer_of(league))
    return SimpleNamespace(**locals())


def remove(club):
    path = reverse("member-remove", args=[club.league.slug, club.membership.pk])
    return club.organizer.post(path, follow=True)


def test_their_link_claim_and_token_stop_working(club):
    token = {"Authorization": f"Bearer {create_token(club.membership.user, 'Bot', can_write=True)}"}

    def statuses():
        return {
            club.laptop.get(club.league.get_absolute_url()).status_code,
            club.phone.get(club.league.get_absolute_url()).status_code,
            Client().get(club.link, follow=True).status_code,
            Client().get(f"/api/v1/leagues/{club.league.slug}/", headers=token).status_code,
        }

    assert statuses() == {200}
    remove(club)
    assert statuses() == {404}
    claim = reverse("player-claim", args=[club.league.slug, club.player.pk])
    assert club.laptop.post(claim).status_code == 404


def test_the_organizer_is_offered_a_new_calendar_address_once(club):
    feed = reverse("secret-feed", args=[club.league.calendar_token])
    replace = reverse("league-replace-feed", args=[club.league.slug])
    page = remove(club).text
    assert "The private link of Ben was replaced" in page
    assert replace in page
    members = reverse("league-members", args=[club.league.slug])
    assert replace not in club.organizer.get(members).text
    assert Client().get(feed).status_code == 200
    club.organizer.post(replace)
    assert Client().get(feed).status_code == 404


@pytest.mark.parametrize("has_link", [True, False])
def test_the_organizer_is_told_if_the_shared_invitation_went_too(club, has_link):
    if has_link:
        invite(club.league, "member", actor=None)
    assert ("Send a new one to anyone who has yet to join." in remove(club).text) == has_link


def test_an_organizer_who_steps_down_is_not_the_silent_end_of_a_link(club):
    other = factories.MembershipFactory(league=club.league, role="organizer")
    invite(club.league, "organizer", actor=None)
    path = reverse("member-role", args=[club.league.slug, other.pk])
    page = club.organizer.post(path, {"role": "member"}, follow=True)
    assert "links for organizers no longer work" in page.text


def test_someone_who_leaves_keeps_their_link(club):
    remove_member(club.membership, actor=club.membership.user)
    assert club.phone.get(club.league.get_absolute_url()).status_code == 200
