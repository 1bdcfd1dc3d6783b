from django.urls import reverse

from engine import Rules
from games.models import Room
from tests.league.seasons.test_season_pages import filled_in


def test_practice_takes_a_mix_and_starts_the_same_way_next_time(db, client):
    url = reverse("practice")
    client.post(url, filled_in(client.get(url), edition="daifugo", jack_back=True))
    client.post(url)
    dealt = [Rules(**room.games.get().switches) for room in Room.objects.all()]
    assert dealt == [Rules.preset("daifugo", jack_back=True)] * 2


def test_the_host_changes_the_rules_unless_they_clash(db, client):
    table = client.post(reverse("practice")).url
    url = reverse("room-options", args=[Room.objects.get().pk])
    assert url in client.get(table).text
    page = client.post(url, filled_in(client.get(url), runs=True, suits_rank=True))
    assert "“Suits break ties” ranks cards by suit, so it cannot go with “Runs”." in page.text
    assert Room.objects.get().rules == Rules()
    assert client.post(url, filled_in(page, suits_rank=False)).url == table
    assert Rules(**Room.objects.get().games.latest("pk").switches) == Rules(runs=True)
