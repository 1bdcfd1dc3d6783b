"""Whom a page takes its reader for, and dropping that."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from league.accounts.services.claims import claim_player
from league.core.access import Viewer
from league.models import Answer, League
from tests import factories
from tests.played_night import played_night


@pytest.fixture
def club(db):
    club = played_night(["Ben", "Cleo", "Di", "Ed"])
    club.ben, club.cleo = club.players[:2]
    club.next = factories.NightFactory(season=club.season, date=club.league.today() + timedelta(7))
    return club


@pytest.fixture
def account(club):
    return claim_player(club.league, club.cleo.token, factories.UserFactory()).user


def open_link(client, player):
    return client.get(reverse("player-link", args=[player.token]), follow=True)


def text(client, club):
    return strip_tags(client.get(club.league.get_absolute_url()).text)


def say_no(client, club, **more):
    path = reverse("night-answer", args=[club.league.slug, club.next.pk])
    return client.post(path, {"choice": "no", **more}, follow=True)


def forget(client, club):
    return client.post(reverse("player-forget", args=[club.league.slug]), follow=True)


def test_each_kind_of_league_page_says_it(client, club):
    slug = club.league.slug
    paths = [
        *(thing.get_absolute_url() for thing in (club.league, club.season, club.cleo)),
        *(reverse(name, args=[slug]) for name in ("league-schedule", "league-ratings")),
        reverse("night", args=[slug, club.night.pk]),
        reverse("table", args=[slug, club.table.pk]),
    ]
    open_link(client, club.ben)
    for path in paths:
        assert "You are Ben Not Ben?" in strip_tags(client.get(path).text), path
        assert "Not Ben?" not in strip_tags(Client().get(path).text), path


def test_dropping_it_forgets_this_league_s_links_and_no_other(client, club):
    elsewhere = factories.PlayerFactory()
    for player in (elsewhere, club.cleo, club.ben):
        open_link(client, player)
    assert "You are" not in strip_tags(forget(client, club).text).replace("You are here", "")
    assert say_no(client, club).status_code == 403
    assert list(Viewer.from_session(None, client.session).players()) == [elsewhere]


def test_dropping_it_twice_in_a_members_only_league_leads_home(client, club):
    League.objects.update(is_public=False)
    open_link(client, club.ben)
    for _tap in range(2):
        assert forget(client, club).redirect_chain == [("/", 302)]
    assert client.get(club.league.get_absolute_url()).status_code == 404


def test_a_claim_wins_over_a_link_opened_later(client, club, account):
    client.force_login(account)
    assert "That link is for Ben, and you are Cleo." in open_link(client, club.ben).text
    say_no(client, club)
    assert Answer.objects.get().player == club.cleo
    assert "Not Cleo?" in text(client, club)


def test_a_claim_wins_over_a_link_opened_before_signing_in(client, club, account):
    elsewhere = factories.PlayerFactory()
    for player in (elsewhere, club.ben):
        open_link(client, player)
    client.force_login(account)
    say_no(client, club)
    assert Answer.objects.get().player == club.cleo
    assert set(Viewer.from_session(account, client.session).players()) == {club.cleo, elsewhere}


def test_an_answer_from_a_page_that_was_for_someone_else_is_not_saved(client, club):
    assert f'name="player" value="{club.ben.pk}"' in open_link(client, club.ben).text
    open_link(client, club.cleo)
    assert "you are now Cleo" in say_no(client, club, player=club.ben.pk).text
    assert not Answer.objects.exists()
