import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from league.core.access import remember_link
from tests.factories import (
    LeagueFactory,
    MembershipFactory,
    NightFactory,
    PlayerFactory,
    UserFactory,
    organizer_of,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def public():
    return LeagueFactory(name="Open <b>house</b>")


@pytest.fixture
def private():
    return LeagueFactory(name="Secret seven", is_public=False)


def listed(client):
    context = client.get("/").context
    return list(context["mine"]), list(context["page"])


def test_a_new_site_says_how_to_get_its_first_account(client):
    assertContains(client.get("/"), "no owner yet")
    UserFactory()
    assertNotContains(client.get("/"), "no owner yet")


def test_a_stranger_sees_only_public_leagues_with_names_as_text(client, public, private):
    page = client.get("/")
    assertContains(page, "Open &lt;b&gt;house&lt;/b&gt;")
    assertNotContains(page, "Secret seven")


def test_a_players_link_makes_the_league_theirs(client, public, private):
    session = client.session
    remember_link(session, PlayerFactory(league=private))
    session.save()
    assert listed(client) == ([private], [public])


def test_a_league_is_listed_once_with_its_people_counted(client, public):
    MembershipFactory.create_batch(2, league=public)
    PlayerFactory.create_batch(3, league=public)
    PlayerFactory(league=public, bot_level="club")
    client.force_login(organizer_of(public))
    assert listed(client) == ([public], [])
    assertContains(client.get("/"), "3 players")


def test_a_night_under_way_is_one_tap_away(client, public):
    tonight = NightFactory(season__league=public, status="open")
    scheduled = NightFactory(season=tonight.season)
    page = client.get("/")
    assertContains(page, tonight.get_absolute_url())
    assertNotContains(page, scheduled.get_absolute_url())


def test_the_owner_finds_a_league_that_has_no_organizer(client, public, private):
    client.force_login(UserFactory(is_superuser=True))
    assert listed(client) == ([public, private], [])


def test_only_organizers_are_offered_the_admin(client, private):
    client.force_login(MembershipFactory(league=private).user)
    assertNotContains(client.get("/"), reverse("admin:index"))
    client.force_login(organizer_of(private))
    assertContains(client.get("/"), reverse("admin:index"))


@pytest.mark.parametrize("page", ["2", "9" * 30, "-1"])
def test_a_long_list_ends_on_a_second_page(client, page):
    LeagueFactory.create_batch(25)
    assert len(client.get("/", {"page": page}).context["page"]) == 1


def test_a_card_says_whom_the_last_link_takes_the_visitor_for(client, public, private):
    for name in ("Cleo", "Ben"):
        client.get(reverse("player-link", args=[PlayerFactory(league=private, name=name).token]))
    page = client.get("/")
    assertContains(page, "You are <bdi>Ben</bdi>. Not <bdi>Ben</bdi>?", count=1)
    assertContains(page, f"{private.get_absolute_url()}?not-me")
    assertNotContains(page, "You are <bdi>Cleo")
