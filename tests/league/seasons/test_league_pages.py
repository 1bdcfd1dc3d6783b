import pytest
from django.urls import reverse

from league.models import League
from tests.factories import LeagueFactory, UserFactory, organizer_of

pytestmark = pytest.mark.django_db

CROWN = {"name": "The Crown", "is_public": "False", "time_zone": "Europe/Dublin"}


def test_a_league_is_made_once_however_often_it_is_sent(client):
    client.force_login(UserFactory())
    for _ in range(2):
        response = client.post(reverse("league-new"), CROWN)
        assert response.url == reverse("season-new", args=["the-crown"])
    league = League.objects.get()
    assert (league.is_public, league.time_zone) == (False, "Europe/Dublin")


def test_two_organizers_may_pick_the_same_name(client):
    for user in UserFactory(), UserFactory(is_superuser=True):
        client.force_login(user)
        client.post(reverse("league-new"), CROWN)
    assert League.objects.count() == 2


@pytest.mark.parametrize(
    ("field", "value"), [("name", "A\0"), ("is_public", ""), ("time_zone", "localtime")]
)
def test_a_bad_field_is_marked_and_the_chosen_zone_is_not_guessed_again(client, field, value):
    client.force_login(UserFactory())
    assert "data-guess-time-zone" in client.get(reverse("league-new")).text
    response = client.post(reverse("league-new"), CROWN | {field: value})
    assert list(response.context["form"].errors) == [field]
    assert "data-guess-time-zone" not in response.text
    assert not League.objects.exists()


def test_settings_are_saved_and_shown_again(client):
    league = LeagueFactory()
    client.force_login(organizer_of(league))
    page = client.post(reverse("league-settings", args=[league.slug]), CROWN, follow=True).text
    assert 'value="The Crown"' in page
    assert 'value="Europe/Dublin" selected' in page
    assert not League.objects.get().is_public
