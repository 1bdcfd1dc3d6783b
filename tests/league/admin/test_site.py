from django.urls import reverse

from league.admin.links import admin_url
from tests import factories


def test_an_organizer_signs_in_at_the_admin_and_loses_it_with_the_role(client, club):
    client.logout()
    credentials = {"username": club.organizer.username, "password": factories.PASSWORD}
    index = client.post(reverse("admin:login"), credentials, follow=True)
    assert "Correct a deal" in index.text
    assert reverse("admin:league_user_changelist") not in index.text
    club.organizer.memberships.update(role="member")
    assert client.get(reverse("admin:index"), follow=True).status_code == 403


def test_the_superuser_sets_a_password_and_shuts_out_anyone_but_themselves(client, club):
    owner, organizer = factories.UserFactory(is_superuser=True), club.organizer
    client.force_login(owner)
    assert organizer.username in client.get(reverse("admin:league_user_changelist")).text
    assert "Set a new password" in client.get(admin_url(organizer)).text
    url = reverse("admin:auth_user_password_change", args=[organizer.pk])
    assert 'name="password2"' in client.get(url).text
    client.post(url, dict.fromkeys(["password1", "password2"], "quite another one"))
    for user in (owner, organizer):
        assert client.post(admin_url(user), {"username": user.username}).status_code == 302
        user.refresh_from_db()
    assert organizer.check_password("quite another one")
    assert (owner.is_active, owner.is_superuser, organizer.is_active) == (True, True, False)


def test_an_account_cannot_take_another_ones_username_in_any_case(client, club):
    client.force_login(factories.UserFactory(username="ann", is_superuser=True))
    for username in ["ann", "ANN", "\N{FULLWIDTH LATIN SMALL LETTER A}nn"]:
        response = client.post(admin_url(club.organizer), {"username": username})
        assert "An account with that username already exists." in response.text
