"""An anonymized player stays gone."""

import pytest
from django.urls import reverse

from league.core.access import Viewer
from league.models import Player
from league.nights.services.walk_ins import check_in_by_name
from league.seating.services.attendance import check_in
from tests import factories
from tests.refusals import refused


@pytest.fixture
def gone(db):
    return factories.PlayerFactory(name="Former player 1", is_anonymized=True, is_retired=True)


def test_the_roster_does_not_bring_them_back(client, gone):
    client.force_login(factories.organizer_of(gone.league))
    back, share = (
        reverse(name, args=[gone.league.slug, gone.pk])
        for name in ("player-bring-back", "player-share")
    )
    page = client.post(back, follow=True).text
    assert "cannot come back" in page
    assert back not in page
    assert share not in page
    assert client.get(share).status_code == 404
    assert Player.objects.get().is_retired


def test_no_link_stands_for_them(client, gone):
    assert client.get(reverse("player-link", args=[gone.token])).status_code == 404
    assert Viewer(player_tokens=(gone.token,)).player_in(gone.league) is None


def test_they_cannot_be_checked_in(gone):
    night = factories.NightFactory(season__league=gone.league)
    with refused("anonymized"):
        check_in_by_name(night, [gone.name], actor=None, confirmed=[gone.pk])
    with refused("anonymized"):
        check_in(night, [gone], actor=None)
