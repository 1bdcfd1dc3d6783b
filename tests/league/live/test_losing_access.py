"""Each way of losing access stops the pushes at once, and closes the socket."""

from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse

from league.accounts.services.claims import claim_player, release_player
from league.accounts.services.members import remove_member
from league.live import patrol
from league.live.readers import Closing
from league.models import League, User
from league.players.services.roster import replace_link
from league.standings.services import refresh_standings
from tests import factories
from tests.league.live.watching import is_let_in, signed_in, watch


@pytest.fixture
def club(site):
    night = factories.NightFactory(season__league__is_public=False)
    league = night.season.league
    players = factories.players_named(league, ["Ann", "Bob", "Cy"])
    (table,) = factories.start_tables(night, players)
    membership, phone = factories.MembershipFactory(league=league), Client()
    phone.get(reverse("player-link", args=[players[0].token]))
    member, organizer = signed_in(membership.user), signed_in(factories.organizer_of(league))
    return SimpleNamespace(**locals())


def by_claim(club):
    user = factories.UserFactory()
    claim_player(club.league, club.players[1].token, user)
    user.memberships.all().delete()
    return signed_in(user)


def while_public(club):
    League.objects.update(is_public=True)


def account(club):
    return User.objects.filter(pk=club.membership.user_id)


# Who watches, and what then shuts them out.
WAYS = {
    "link replaced": (lambda c: c.phone, lambda c: replace_link(c.players[0], actor=None)),
    "link dropped": (
        lambda c: c.phone,
        lambda c: c.phone.post(reverse("player-forget", args=[c.league.slug])),
    ),
    "member removed": (lambda c: c.member, lambda c: remove_member(c.membership, actor=None)),
    "signed out": (lambda c: c.member, lambda c: c.member.post(reverse("sign-out"))),
    "password changed": (lambda c: c.member, lambda c: account(c).update(password="other")),
    "account closed": (lambda c: c.member, lambda c: account(c).update(is_active=False)),
    "claim released": (by_claim, lambda c: release_player(c.players[1], actor=None)),
    "made private": (while_public, lambda c: League.objects.update(is_public=False)),
}


@pytest.mark.parametrize("way", WAYS)
def test_nothing_written_afterwards_is_sent(site, club, way, monkeypatch):
    # The check that goes with each push must be enough.
    monkeypatch.setattr(patrol, "lapsed", lambda identities: set())
    watcher, lose_access = WAYS[way]
    browser, season, night = watcher(club), club.night.season, club.night
    with (
        watch(site, season.get_absolute_url(), browser) as shared,
        watch(site, night.get_absolute_url(), browser) as own,
        watch(site, season.get_absolute_url(), club.organizer) as staying,
    ):
        assert shared.page() and own.page()
        lose_access(club)
        factories.record(club.table, club.players)
        refresh_standings(season.pk)
        staying.page(having="1 deal")
        assert {shared.closing(), own.closing()} <= {Closing.LAPSED, Closing.REFUSED}
    assert "1 deal" not in str(shared.heard)
    assert "Deal 1" not in str(own.heard)
    assert not is_let_in(site, season.get_absolute_url(), browser)


@pytest.mark.parametrize("way", ["link replaced", "made private"])
def test_the_socket_closes_even_if_nothing_else_happens(site, club, way):
    watcher, lose_access = WAYS[way]
    with watch(site, club.night.season.get_absolute_url(), watcher(club)) as watching:
        watching.page(), watching.page()
        lose_access(club)
        assert watching.closing() in (Closing.LAPSED, Closing.REFUSED)
