import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.corrections.services.merging import merge_players
from league.corrections.services.moving_nights import move_night
from league.corrections.services.swaps import swap_players
from league.deals.services import adjustments, corrections
from league.disputes.services import dispute_deal, uphold_deal
from league.models import Adjustment, AuditEntry, Deal, Night, Player, Season, Table
from league.seasons.services import seasons
from league.spreadsheets.importing.undo import Share, foresee_undo
from tests.factories import LeagueFactory, SeasonFactory, organizer_of, players_named, submit
from tests.league.spreadsheets.sheets import orders
from tests.league.spreadsheets.test_undo_and_races import HEADER, bring_in, row_counts, undo

SHEET = HEADER + "2026-01-15,1,A,B,C\n,2,B,C,A\n,3,C,A,B\n2026-01-22,1,D,E,A"
WHY = {"actor": None, "reason": "Checked"}


@pytest.fixture
def league(db, client):
    league = LeagueFactory(slug="c")
    client.force_login(organizer_of(league))
    return league


def ids(names):
    return [Player.objects.get(name=name).pk for name in names]


def question(client, batch):
    return client.get(reverse("import-undo", args=["c", batch.pk]))


def confirm(client, page):
    seen = {"seen": page.context["lost"].digest}
    return client.post(page.wsgi_request.path, seen, follow=True)


def test_what_was_corrected_or_disputed_is_named_and_goes_too(client, league):
    before = row_counts()
    batch = bring_in(SHEET)
    first, second, third, last = Deal.objects.order_by("pk")
    corrections.correct_deal(first, ids("BAC"), **WHY)
    swap_players(first, second, *ids("AC"), **WHY)
    corrections.void_deal(third, **WHY)
    uphold_deal(dispute_deal(last, Player.objects.get(name="D"), "No", actor=None), actor=None)
    page = question(client, batch)
    for words in ["4 deals", "made since to 3 results", "1 dispute", "2 nights", "5 players"]:
        assert words in page.text
    assert ("What stays" in page.text, Deal.objects.count()) == (False, 4)
    assert "The import is undone" in confirm(client, page).text
    assert row_counts() == before
    assert "already undone" in confirm(client, page).text

    assert "deleted deal" in client.get(reverse("admin:league_auditentry_changelist")).text
    for entry in AuditEntry.objects.all():
        revert = reverse("admin:league_auditentry_revert", args=[entry.pk])
        assert client.get(revert, follow=True).status_code == 200


def test_what_was_entered_by_hand_is_named_and_stays(client, league):
    batch = bring_in(SHEET)
    corrections.add_missed_deal(Table.objects.order_by("pk").first(), ids("CBA"), **WHY)
    adjustments.give_adjustment(Season.objects.get(), Player.objects.get(name="D"), 1, **WHY)
    page = question(client, batch)
    assert page.context["lost"] == Share(deals=4, nights=1, players=["E"])
    kept = Share(deals=1, adjustments=1, nights=1, players=[*"ABCD"], seasons=["2026"])
    assert page.context["kept"] == kept
    confirm(client, page)
    assert (orders(), Player.objects.count(), Night.objects.count()) == (["CBA"], 4, 1)


def test_a_confirm_from_before_a_correction_asks_again(client, league):
    page = question(client, bring_in(SHEET))
    corrections.void_deal(Deal.objects.first(), **WHY)
    again = confirm(client, page)
    assert "Nothing was undone" in again.text
    assert (again.context["lost"].corrected, Deal.objects.count()) == (1, 4)


def test_a_closed_season_is_said_in_place_of_the_question(client, league):
    batch = bring_in(SHEET)
    page = question(client, batch)
    seasons.close_season(Season.objects.get(), actor=None)
    for answer in question(client, batch), confirm(client, page):
        assert "is closed" in answer.text
        assert 'name="seen"' not in answer.text


def test_a_phones_entry_goes_with_the_deal_that_it_answered(league):
    before = row_counts()
    batch = bring_in(SHEET)
    deal = Deal.objects.order_by("pk").first()
    assert submit(deal.table, [result.player for result in deal.results.all()], 1).deal == deal
    assert foresee_undo(batch)[0].entries == 1
    undo(batch)
    assert row_counts() == before


def test_cancelled_totals_merged_players_and_an_emptied_season_go(league):
    other, (known,) = SeasonFactory(league=league, name="Other"), players_named(league, "K")
    batch = bring_in("player,2026-01-15\nA,1\nB,2\nC,3")
    adjustments.cancel_adjustment(Adjustment.objects.first(), **WHY)
    a, b, c = (Player.objects.get(name=name) for name in "ABC")
    merge_players(b, a, **WHY)
    merge_players(c, known, **WHY)
    night = Night.objects.get()
    move_night(night, night.date, other, **WHY)
    undo(batch)
    assert (Season.objects.get(), Night.objects.count()) == (other, 0)
    assert set(Player.objects.all()) == {known, c}


def test_the_statements_of_an_undo_do_not_grow_with_the_import(league):
    def statements(years):
        batch = bring_in(HEADER + "".join(f"{year}-01-15,1,A,B,C{year}\n" for year in years))
        with CaptureQueriesContext(connection) as queries:
            undo(batch)
        return len(queries)

    assert statements([2026]) == statements(range(1975, 2025))
