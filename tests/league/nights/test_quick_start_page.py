import pytest

from league.models import League, Table
from tests import factories

URL = "/keep-score/"


@pytest.fixture
def user(db, client):
    user = factories.UserFactory()
    client.force_login(user)
    return user


@pytest.mark.parametrize(("sent", "kept"), [("Europe/Oslo", "Europe/Oslo"), ("Mars", "UTC")])
def test_typed_names_lead_straight_to_the_table(client, user, sent, kept):
    response = client.post(URL, {"names": "Ann, Bo, Cy", "time_zone": sent}, follow=True)
    assert response.resolver_match.url_name == "table"
    league = League.objects.get()
    assert (league.time_zone, league.is_public, league.players.count()) == (kept, False, 3)


def test_too_few_names_keeps_what_was_typed(client, user):
    page = client.post(URL, {"names": "Ann\nLee, Bo", "pairs": "one"})
    assert "you named 2" in page.text
    assert "Lee, Bo" in page.text


def test_several_tables_are_pointed_out(client, user):
    page = client.post(URL, {"names": "\n".join("ABCDEFGHIJK")}, follow=True)
    assert "You are playing at 2 tables. <a href=" in page.text


def test_a_recent_table_is_offered_with_its_names_ticked(client, user):
    client.post(URL, {"names": "A,B,<b>C</b>"})
    league = League.objects.get()
    factories.record(Table.objects.get(), league.players.all())
    factories.players_named(league, "D")
    page = client.get(URL)
    assert "Carry on at Table 1" in page.text
    assert [box.data["selected"] for box in page.context["form"]["known"]] == [True] * 3 + [False]
    assert "<b>" not in page.text


def test_with_several_leagues_the_chosen_one_is_used_and_then_offered_first(client, user):
    older, newer = (
        factories.MembershipFactory(user=user, role="organizer").league for _ in range(2)
    )
    known = [player.pk for player in factories.players_named(older, "AB")]
    assert f"?league={older.slug}" in client.get(URL).text
    assert "no longer on the list" in client.post(URL, {"known": known, "names": "C"}).text
    client.post(f"{URL}?league={older.slug}", {"known": known, "names": "C"})
    assert Table.objects.get().night.season.league == older
    assert not newer.players.exists()
    assert client.get(URL).context["league"] == older


def test_a_superuser_is_not_put_into_somebody_else_s_league(client, db):
    factories.organizer_of(factories.LeagueFactory())
    client.force_login(factories.UserFactory(is_superuser=True))
    assert client.get(URL).context["league"] is None


@pytest.mark.parametrize("known", ["x", "\0", str(10**30)])
def test_an_impossible_player_is_refused(client, user, known):
    factories.players_named(factories.MembershipFactory(user=user, role="organizer").league, "A")
    assert "no longer on the list" in client.post(URL, {"known": known}).text
