"""Files are valid whatever an earlier release let be stored, and no file brings such a name in."""

import csv
import io
import re

import pytest
from django.core.management import CommandError, call_command
from icalendar import Calendar

from league.models import Adjustment, League, Night, Player, Season, Table
from league.schedule.calendar_feed import calendar_feed
from league.spreadsheets.exporting.listings import standings_listing
from league.spreadsheets.exporting.whole_season import season_listing
from league.spreadsheets.exporting.writing import FORMATS, Listing
from tests.club_season import ClubSeason
from tests.league.spreadsheets.whole_season.workbooks import sheets
from tests.names import BAD_NAMES

STORED, WRITTEN = "A\x1b\uffff\x85B", "A\ufffd\ufffd\ufffdB"
SPOILS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


@pytest.fixture
def season(db):
    club = ClubSeason(title_set="own", own_titles=[STORED, "b", "c", "d", "e"])
    club.night(1, "ABC")
    Adjustment.objects.create(season=club.season, player=club.player("B"), points=1, reason=STORED)
    for model in (League, Season, Night, Table):
        model.objects.update(name=STORED)
    Player.objects.filter(name="A").update(name=STORED)
    Night.objects.update(place=STORED, note=f"{STORED}\rmore", date=club.league.today())
    return Season.objects.get()


def texts(listing, kind):
    data = FORMATS[kind].write(listing)
    if kind == "csv":
        return [*csv.reader(io.StringIO(data.decode("utf-8-sig")))]
    return [row for rows in sheets(data).values() for row in rows]


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("listing_of", [season_listing, standings_listing])
def test_a_download_opens(season, listing_of, kind):
    cells = [str(cell) for row in texts(listing_of(season), kind) for cell in row]
    assert WRITTEN in cells
    assert not SPOILS.search("".join(cells))


@pytest.mark.parametrize("kind", FORMATS)
def test_half_a_character_is_written_as_unknown(kind):
    assert [*map(list, texts(Listing("Results", ["A\ud83d"], [[["B\udc00"]]]), kind))] == [
        ["A\ufffd"],
        ["B\ufffd"],
    ]


def test_the_calendar_holds_no_control_character(season):
    feed = calendar_feed(season.league, str).decode()
    assert not SPOILS.search(feed)
    assert "\r" not in feed.replace("\r\n", "")
    (event,) = Calendar.from_ical(feed).events
    assert (event["summary"], event["location"]) == (f"{WRITTEN}: {WRITTEN}", WRITTEN)


@pytest.mark.parametrize("name", BAD_NAMES[:4])
def test_an_import_names_no_season_against_the_rule(db, tmp_path, name):
    file = tmp_path / "results.csv"
    file.write_text(f"season,date,1st,2nd,3rd\n{name},2026-01-05,A,B,C", "utf-8")
    with pytest.raises(CommandError, match=r"cell A2: .*control character"):
        call_command("import_results", file, league="club", season="S", create=True)
    assert not League.objects.exists()
