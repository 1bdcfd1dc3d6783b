import pytest
from django.test import Client
from django.urls import reverse

from league.accounts.services import claims
from league.players.services import roster
from tests import factories
from tests.refusals import refused


@pytest.fixture
def ann(db):
    return factories.PlayerFactory(name="Ann", league__is_public=False)


def test_a_claimed_player_needs_no_link_until_the_claim_is_undone(client, ann):
    user, home = factories.UserFactory(), ann.league.get_absolute_url()
    ids = [ann.league.slug, ann.pk]
    client.force_login(user)
    assert "That is me" in client.get(reverse("player-link", args=[ann.token]), follow=True).text
    assert "That is me" not in client.post(reverse("player-claim", args=ids), follow=True).text

    laptop = Client()
    laptop.force_login(user)
    assert laptop.get(home).context["me"] == ann
    laptop.post(reverse("player-release", args=ids))
    assert laptop.get(home).status_code == 404


def test_a_player_has_one_account_and_an_account_one_player_in_a_league(ann):
    user, bo = factories.UserFactory(), factories.PlayerFactory(league=ann.league)
    claims.claim_player(ann.league, ann.token, user)
    assert claims.claim_player(ann.league, ann.token, user).user == user
    with refused("claimed"):
        claims.claim_player(ann.league, ann.token, factories.UserFactory())
    with refused("has_player"):
        claims.claim_player(ann.league, bo.token, user)


def test_a_replaced_link_claims_nothing(ann):
    old = ann.token
    roster.replace_link(ann, actor=None)
    with refused("link_gone"):
        claims.claim_player(ann.league, old, factories.UserFactory())
