import pytest
from django.test import Client
from django.urls import reverse

from league.models import Player
from tests.factories import LeagueFactory, PlayerFactory, organizer_of


@pytest.fixture
def league(db, client):
    league = LeagueFactory(is_public=False)
    client.force_login(organizer_of(league))
    return league


def paste(client, league, names):
    return client.post(reverse("league-players", args=[league.slug]), {"names": names}, follow=True)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Okafor, Ada\r\n\r\n Bo \r\n", {"Okafor, Ada", "Bo"}),
        ("Ada, Bo;Cy\tDi,", {"Ada", "Bo", "Cy", "Di"}),
    ],
)
def test_names_come_in_lines_or_on_one_line(client, league, typed, names):
    paste(client, league, typed)
    assert set(league.players.values_list("name", flat=True)) == names


def test_known_retired_and_repeated_names_are_pointed_out_as_text(client, league):
    PlayerFactory(league=league, name="<b>A</b>")
    PlayerFactory(league=league, name="Bo", is_retired=True)
    page = paste(client, league, "<B>a</B>\nbo\nSam\nsam").text
    assert "Added 1 player." in page
    assert "Already in the league: &lt;b&gt;A&lt;/b&gt;." in page
    assert "but retired: Bo." in page
    assert "Listed more than once: Sam." in page
    assert "<b>A" not in page


def test_a_long_list_of_known_names_is_cut_short(client, league):
    names = "\n".join(f"P{number}" for number in range(35))
    paste(client, league, names)
    assert "P29 and 5 more." in paste(client, league, names).text


@pytest.mark.parametrize("typed", [", ,", "Ada\n" + "x" * 101, "Ada\nB\0"])
def test_a_refused_list_stays_in_the_box(client, league, typed):
    response = paste(client, league, typed)
    assert response.context["form"].errors
    assert f"{typed}</textarea>" in response.text
    assert not Player.objects.exists()


def test_retiring_and_bringing_back_move_a_player_between_the_lists(client, league):
    player = PlayerFactory(league=league)
    PlayerFactory(league=league, bot_level="club")
    for action, playing, retired in [("retire", [], [player]), ("bring-back", [player], [])]:
        url = reverse(f"player-{action}", args=[league.slug, player.pk])
        assert url in client.get(reverse("league-players", args=[league.slug])).text
        shown = client.post(url, follow=True).context
        assert (list(shown["playing"]), list(shown["retired"])) == (playing, retired)


@pytest.mark.parametrize("name", ["player-retire", "player-bring-back", "player-share"])
def test_only_this_leagues_people_can_be_managed(client, league, name):
    for pk in PlayerFactory().pk, PlayerFactory(league=league, bot_level="club").pk, 10**30:
        assert client.post(reverse(name, args=[league.slug, pk])).status_code == 404


def test_a_private_link_opens_the_league_until_it_is_replaced(client, league):
    player, phone = PlayerFactory(league=league), Client()
    share = reverse("player-share", args=[league.slug, player.pk])
    link, home = reverse("player-link", args=[player.token]), league.get_absolute_url()
    assert link in client.get(share).text
    assert phone.get(home).status_code != 200
    assert phone.get(link, follow=True).redirect_chain == [(home, 302)]
    assert phone.get(home).status_code == 200

    page = client.post(share, follow=True).text
    player.refresh_from_db()
    assert f"/p/{player.token}/" in page and link not in page
    assert phone.get(home).status_code != 200
    gone = phone.get(link)
    assert gone.status_code == 404 and "Ask your organizer" in gone.text
