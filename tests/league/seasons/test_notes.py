"""What an organizer tells the players: notes, and nights that are off."""

import html
import re
from datetime import date
from itertools import product

import pytest
from django.test import Client
from icalendar import Calendar

from league.models import League, Night
from league.templatetags.notes import as_note
from tests.league.seasons.test_season_pages import filled_in

NOTE = "£2 each, <b>cash</b>;\r\nsee https://example.org/way?a=1&b=2 javascript:alert(1)"


@pytest.fixture
def night(club):
    return club.season("Winter", ahead=[date(2026, 3, 8), date(2026, 3, 15)]).nights.earliest(
        "date"
    )


def change(club, name, /, *rows, **changes):
    return club.post(name, *rows, **filled_in(club.get(name, *rows), **changes))


def test_notes_are_text_with_links_on_pages_and_in_calendars(club, night):
    change(club, "league-settings", note="No phones at the table")
    change(club, "night-edit", night, note=NOTE)
    reader = Client()
    for address in (club.url("league"), club.url("league-schedule"), night.get_absolute_url()):
        page = reader.get(address).text
        assert "&lt;b&gt;cash&lt;/b&gt;;<br>" in page
        assert '<a href="https://example.org/way?a=1&amp;b=2"' in page
        assert 'href="javascript' not in page
    assert "No phones at the table" in reader.get(club.url("league")).text
    events = Calendar.from_ical(reader.get(club.url("league-feed")).content).events
    (told,) = [str(event["description"]) for event in events if event.start == night.date]
    assert told.startswith(NOTE.replace("\r", "") + "\n\nNo phones at the table")


def test_punctuation_after_a_bracketed_link_is_shown(club, night):
    note = "Rules (see https://example.org/rules). Map (https://example.org/map), then ring."
    change(club, "night-edit", night, note=note)
    for name in ("league", "league-schedule"):
        page = club.get(name).text
        assert "/rules</a>). Map (<a " in page
        assert "/map</a>), then ring." in page


@pytest.mark.parametrize("link", ["https://example.org/a_(b)", "www.example.org", "a@example.org"])
def test_a_note_loses_no_character_and_gains_only_links(link):
    for start, *end in product(["", "(", "[("], *[[*")].;<'&", "&amp;"]] * 3):
        note = f"{start}{link}{''.join(end)} <b>"
        text = re.sub('<a href="[^"<>]*"( rel="nofollow")?>|</a>', "", as_note(note))
        assert text == html.escape(note)


@pytest.mark.parametrize(("note", "cause"), [("a\x1bb", "control character"), ("a" * 2001, "2000")])
def test_a_bad_note_is_refused_with_its_cause(club, night, note, cause):
    for page in (
        change(club, "league-settings", note=note),
        change(club, "night-edit", night, note=note),
    ):
        assert cause in str(page.context["form"].errors["note"])
    assert League.objects.get().note == Night.objects.get(pk=night.pk).note == ""


@pytest.mark.parametrize(("button", "is_told"), [("night-cancel", True), ("night-skip", False)])
def test_the_front_page_tells_of_a_cancelled_next_night(club, night, button, is_told):
    club.post(button, night)
    assert ("cancelled" in Client().get(club.url("league")).text.lower()) == is_told


def test_going_members_only_warns_of_calendars(club):
    assert "no more updates" not in change(club, "league-settings", name="Renamed").text
    hidden = filled_in(club.get("league-settings")) | {"is_public": False}
    assert "no more updates" in club.post("league-settings", **hidden).text


def test_a_move_to_a_past_year_is_asked_about(club, night):
    asked = change(club, "night-edit", night, date="2025-03-08")
    assert "That date is in 2025" in asked.text
    assert Night.objects.get(pk=night.pk).date.year == 2026
    club.post("night-edit", night, **filled_in(asked, means_the_year="on"))
    assert Night.objects.get(pk=night.pk).date.year == 2025


def test_a_move_into_the_future_is_asked_about_only_for_a_played_night(club, night):
    played = club.season("Autumn", played=[date(2026, 2, 22)]).nights.get()
    assert "is in the future" in change(club, "night-edit", played, date="2027-02-22").text
    assert Night.objects.get(pk=played.pk).date.year == 2026
    change(club, "night-edit", night, date="2027-03-08")
    assert Night.objects.get(pk=night.pk).date.year == 2027
