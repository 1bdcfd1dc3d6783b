from datetime import date, time

import pytest
from django.urls import reverse

from league.seasons.services import seasons
from tests.factories import NightFactory

FORM = {"date": "2026-03-29", "time": "19:30", "planned_rounds": 2, "table_size": 5, "counts": "on"}


def new_night_url(control):
    return reverse("night-new", args=[control.league.slug, control.night.season.slug])


def test_a_new_night_is_offered_the_season_s_format_and_the_last_place(control):
    seasons.update_season(control.night.season, actor=None, planned_rounds=3, deals_per_round=6)
    control.press("edit", **FORM, place="The Crown")
    form = control.client.get(new_night_url(control)).context["form"]
    offered = [form[name].value() for name in ("planned_rounds", "deals_per_round", "place")]
    assert offered == [3, 6, "The Crown"]


@pytest.mark.parametrize("page", ["night-series", "night-new"])
def test_new_nights_are_offered_the_usual_note_in_plain_sight(control, page):
    season = control.night.season
    for day, note in enumerate(["£3 each", "£3 each", "Bring cake"], 1):
        NightFactory(season=season, date=date(2040, 1, day), note=note)
    form = control.client.get(reverse(page, args=[control.league.slug, season.slug])).context[
        "form"
    ]
    assert form["note"].value() == "£3 each"
    assert "note" in form.main_fields


def test_scheduling_keeps_the_local_time_and_leads_to_the_control_page(control):
    control.league.time_zone = "Pacific/Auckland"
    control.league.save()
    page = control.client.post(new_night_url(control), FORM, follow=True)
    night = page.context["board"].night
    assert (night.date, night.time, night.planned_rounds) == (date(2026, 3, 29), time(19, 30), 2)
    assert "19:30" in page.text


@pytest.mark.parametrize(
    "bad", [{"date": "0026-01-01"}, {"planned_rounds": 10**20}, {"table_size": 1}, {"place": "\0"}]
)
def test_a_bad_value_is_named_and_nothing_is_saved(control, bad):
    page = control.press("edit", **FORM | bad)
    assert page.context["form"].errors.keys() == bad.keys()
    control.night.refresh_from_db()
    assert control.night.time is None


def test_a_closed_season_takes_no_night(control):
    seasons.close_season(control.night.season, actor=None)
    assert "is closed" in control.client.post(new_night_url(control), FORM).text
    assert control.night.season.nights.count() == 1
