"""A form that was opened before somebody else's save."""

from datetime import date, time

import pytest

from league.models import Season
from league.seasons.services.seasons import update_season
from tests.league.seasons.test_season_pages import filled_in
from tests.refusals import refused


@pytest.fixture(params=["league-settings", "season-settings", "night-edit"])
def form(request, club):
    """Its page, its row, and a field of that row with a new value."""
    season = club.season("Winter", ahead=[date(2026, 3, 8)])
    season.nights.update(time=time(19, 30), note="Two\r\nlines", name="Old")
    night = season.nights.get()
    within, row, change = {
        "league-settings": ([], club.league, ("note", "£2 a night")),
        "season-settings": ([season], season, ("min_deals", 7)),
        "night-edit": ([night], night, ("place", "The Swan")),
    }[request.param]
    return club.url(request.param, *within), row, change


def test_the_second_save_says_what_changed_and_then_keeps_both(client, form):
    url, row, (field, value) = form
    opened = client.get(url)
    assert client.post(url, filled_in(opened, name="Renamed")).status_code == 302
    second = client.post(url, filled_in(opened, **{field: value}))
    assert f"Name, from “{row.name}” to “Renamed”" in second.text
    row.refresh_from_db()
    assert getattr(row, field) != value

    assert client.post(url, filled_in(second)).status_code == 302
    row.refresh_from_db()
    assert (row.name, getattr(row, field)) == ("Renamed", value)


def test_a_save_that_changed_nothing_troubles_nobody(client, form):
    url, _, (field, value) = form
    opened = client.get(url)
    assert client.post(url, filled_in(opened)).status_code == 302
    assert client.post(url, filled_in(opened, **{field: value})).status_code == 302


def test_a_double_tap_on_save_is_no_clash(client, form):
    url, _, (field, value) = form
    sent = filled_in(client.get(url), **{field: value})
    assert [client.post(url, sent).status_code for _ in range(2)] == [302, 302]


def test_a_save_between_the_check_and_the_lock_is_noticed(club):
    read = club.season("Winter")
    update_season(Season.objects.get(), actor=None, min_deals=3)
    with refused("changed_meanwhile"):
        update_season(read, actor=None, as_read=True, min_deals=0, name="Spring")
