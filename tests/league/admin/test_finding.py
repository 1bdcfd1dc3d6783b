from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.admin import filters
from league.admin.links import admin_url
from league.deals.services.adjustments import give_adjustment
from league.deals.services.corrections import add_missed_deal, void_deal
from tests import factories
from tests.played_night import played_night

WHY = {"actor": None, "reason": "Forgotten"}
LISTS = ["deal", "table", "night", "season", "adjustment", "player", "auditentry"]


def listing(client, model, **query):
    return client.get(reverse(f"admin:league_{model}_changelist"), query)


def found(client, model="deal", **query):
    return list(listing(client, model, **query).context["cl"].result_list)


def test_a_deal_is_found_by_player_date_night_or_table(client, club):
    zoe = factories.PlayerFactory(league=club.league, name="Zoë")
    night = factories.NightFactory(season=club.season, date="2026-02-01")
    others = factories.players_named(club.league, "KLM")
    _, table = factories.start_tables(night, others, [zoe, *club.players[:2]])
    deal = factories.record(table, [zoe, *club.players[:2]])
    void_deal(club.first, **WHY)
    assert found(client, q="ann") == [deal, club.deal, club.first]
    assert found(client, is_void="1") == [club.first]
    for query in [
        {"q": "ZOË"},
        {"q": "ann, zoë"},
        {"player": zoe.pk},
        {"date": "2026-02-01"},
        {"night": night.pk},
        {"table": table.pk},
        {"table_name": "2", "q": "", "night": ""},
    ]:
        assert found(client, **query) == [deal], query
    assert "Showing only: Zoë" in listing(client, "deal", player=zoe.pk).text


def test_an_older_night_is_offered_once_its_date_is_chosen(client, club, monkeypatch):
    monkeypatch.setattr(filters, "NIGHTS_OFFERED", 1)
    factories.NightFactory(season=club.season, date="2026-02-01")
    option = f">{club.night} ({club.season})<"
    assert option not in listing(client, "deal").text
    assert option in listing(client, "deal", date=club.night.date).text
    assert option in listing(client, "deal", night=club.night.pk).text


def test_a_senseless_search_finds_nothing(client, club):
    huge = "9" * 30
    for query in [{"q": "\0"}, {"date": "soon"}, {"night": huge}, {"table_name": huge}]:
        assert found(client, **query) == [], query
    for about in [f"deal-{huge}", "deal"]:
        assert found(client, "auditentry", about=about) == []
    for address in [huge, "x"]:
        assert client.get(f"/admin/league/deal/{address}/change/").status_code == 404
    assert listing(client, "deal", o="9.x", e=1, p=huge).status_code == 200
    assert listing(client, "player", token__startswith="a").status_code == 400


def test_another_league_shows_in_no_list_filter_or_form(client, club):
    other = played_night([f"Hidden {n}" for n in range(4)], name="Hidden", league__name="Hidden")
    give_adjustment(other.season, other.players[0], 1, **WHY)
    factories.MembershipFactory(league=other.league, user=club.organizer)
    forms = [(club.deal, "correct"), (club.night, "move"), (club.season, "adjust")]
    pages = [listing(client, model) for model in LISTS]
    pages += [client.get(admin_url(row, slug)) for row, slug in forms]
    pages += [listing(client, "deal", night=other.night.pk)]
    pages += [listing(client, "auditentry", about=f"deal-{other.deal.pk}")]
    assert [(page.status_code, "Hidden" in page.text) for page in pages] == [(200, False)] * 12
    client.force_login(other.organizer)
    assert all("Hidden" in listing(client, model).text for model in LISTS)


def test_a_list_takes_no_more_queries_for_more_rows(client, club):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for model in ["deal", "auditentry"]:
                listing(client, model)
        return len(captured)

    add_missed_deal(club.table, club.ids, **WHY)
    few = queries()
    for _ in range(4):
        add_missed_deal(club.table, club.ids, **WHY)
    assert queries() == few
