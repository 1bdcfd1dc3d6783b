"""Seasons follow a file's dates."""

from datetime import date

import pytest

from league.models import Adjustment, League, Season
from tests.factories import NightFactory, SeasonFactory
from tests.league.spreadsheets.test_import_page import HEADER, Organizer, seasons


@pytest.fixture
def organizer(db, client, monkeypatch):
    monkeypatch.setattr(League, "today", lambda league: date(2026, 2, 1))
    return Organizer(client)


def season(organizer, name, *days):
    """With nights that are under way, which is enough to have begun."""
    made = SeasonFactory(league=organizer.league, name=name)
    for day in days:
        NightFactory(season=made, date=day, status="open")


def bring_in(organizer, *days):
    organizer.send(HEADER + "".join(f"{day},A,B,C\n" for day in days))
    organizer.save()


@pytest.mark.parametrize("nights", [[], ["2026-01-08", "2026-01-22"]])
@pytest.mark.parametrize("name", ["2026", "Spring"])
def test_past_years_are_not_proposed_for_the_season_that_is_running(organizer, name, nights):
    season(organizer, name, *nights)
    bring_in(organizer, "2022-03-01", "2023-03-01", "2024-12-30")
    assert seasons() == ["2022", "2023", "2024"]


@pytest.mark.parametrize(("name", "nights"), [("2026", []), ("Spring", ["2026-01-08"])])
def test_last_year_is_not_proposed_for_the_season_that_follows_it(organizer, name, nights):
    season(organizer, name, *nights)
    bring_in(organizer, "2025-01-16", "2025-12-18")
    assert seasons() == ["2025", "2025"]


def test_a_history_that_reaches_into_the_running_season_gives_it_only_its_own_dates(organizer):
    season(organizer, "Spring", "2026-01-08", "2026-01-22")
    bring_in(organizer, "2024-03-01", "2025-12-18", "2026-01-15", "2026-01-29")
    assert seasons() == ["2024", "2025", "Spring", "Spring"]


def test_dates_go_to_the_seasons_that_they_fall_in(organizer):
    season(organizer, "Summer", "2025-05-01", "2025-08-28")
    season(organizer, "Winter", "2025-10-02", "2026-01-22")
    bring_in(organizer, "2025-06-05", "2025-11-06", "2026-01-15", "2026-01-29")
    assert seasons() == ["Summer", "Winter", "Winter", "Winter"]
    organizer.send("player,2025-07-03,2025-12-04\nA,3,1\nB,1,5")
    organizer.save()
    totals = Adjustment.objects.filter(player__name="A")
    assert [one.season.name for one in totals] == ["Summer", "Winter"]


def test_a_file_is_not_torn_between_seasons_that_run_side_by_side(organizer):
    season(organizer, "Red", "2026-01-01", "2026-01-15")
    season(organizer, "Blue", "2026-01-02", "2026-01-16", "2026-01-30")
    bring_in(organizer, "2026-01-09", "2026-01-23")
    assert seasons() == ["Blue", "Blue"]


def test_a_renamed_year_takes_its_further_nights(organizer):
    days = ["2024-03-01", "2025-03-01"]
    bring_in(organizer, *days)
    Season.objects.filter(name="2024").update(name="The first")
    bring_in(organizer, *days, "2024-11-01", "2026-01-15")
    assert seasons() == ["2025", "2026", "The first", "The first"]
