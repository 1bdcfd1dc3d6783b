"""Refreshes of the standings share their work, and still show each reader what is theirs."""

import pytest
from django.test import Client
from django.urls import reverse

from league.deals.services.recording import record_deal
from league.live import refreshes
from league.models import League
from league.seating.selectors.tables import next_deal
from league.standings.services import refresh_standings
from tests.factories import MembershipFactory, NightFactory, players_named, start_tables

BEHIND, YOU = "These standings are behind", '<span class="badge">You</span>'


@pytest.fixture
def table(db, monkeypatch):
    monkeypatch.setattr(refreshes, "monotonic", lambda: 0)
    refreshes._slot.cache_clear()
    night = NightFactory(season__league__is_public=True)
    (table,) = start_tables(night, players_named(night.season.league, "ABCD"))
    play(table)
    refresh_standings(table.night.season_id)
    return table


def play(table):
    record_deal(table, [player.pk for player in next_deal(table).players], None, actor=None)


def refresh(table, client=None):
    url = table.night.season.get_absolute_url()
    return (client or Client()).get(url, headers={"X-Live-Refresh": "1"})


def test_strangers_share_one_answer_until_a_version_moves(table, django_assert_max_num_queries):
    first = refresh(table).text
    with django_assert_max_num_queries(3):
        assert refresh(table).text == first
    assert "csrf" not in first.lower()
    assert BEHIND not in first

    play(table)
    assert BEHIND in refresh(table).text
    refresh_standings(table.night.season_id)
    caught_up = refresh(table).text
    assert BEHIND not in caught_up
    assert '<td class="num">2</td>' in caught_up
    assert '<td class="num">2</td>' not in first


def test_nobody_gets_another_readers_page(table):
    player, organizer = Client(), Client()
    player.get(reverse("player-link", args=[next_deal(table).players[0].token]))
    league = table.night.season.league
    organizer.force_login(MembershipFactory(league=league, role="organizer").user)
    for _ in range(2):
        pages = [refresh(table, client).text for client in (player, organizer, None)]
        assert [YOU in page for page in pages] == [True, False, False]
        assert ["Season settings" in page for page in pages] == [False, True, False]


def test_a_league_that_turns_private_is_hidden_at_once(table):
    assert refresh(table).status_code == 200
    League.objects.update(is_public=False)
    assert refresh(table).status_code == 404
