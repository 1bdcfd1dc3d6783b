import pytest
from django.urls import reverse

from league.corrections.services.reverts import revert
from league.corrections.services.swaps import swap_players
from league.deals.services.corrections import correct_deal, void_deal
from league.models import AuditEntry
from tests.played_night import played_night

pytestmark = pytest.mark.django_db


@pytest.fixture
def club(client):
    club = played_night()
    client.force_login(club.organizer)
    return club


def address(club, deal):
    return reverse("deal", args=[club.league.slug, deal.pk])


def test_only_a_corrected_deal_is_marked_wherever_deals_are_listed(client, club):
    correct_deal(club.deal, club.ids, actor=None, reason="Eve played too")
    score = reverse("season-score", args=[club.league.slug, club.season.slug, club.ids[0]])
    night = reverse("night", args=[club.league.slug, club.night.pk])
    for url in [night, club.players[0].get_absolute_url(), f"{score}?night={club.night.pk}"]:
        page = client.get(url).text
        assert address(club, club.deal) in page
        assert address(club, club.first) not in page
    void_deal(club.first, actor=None, reason="A misdeal")
    assert address(club, club.first) in client.get(night).text


def test_the_history_tells_each_change_but_not_who_made_it(client, club):
    by = {"actor": club.organizer}
    swap_players(club.first, club.deal, *club.ids[:2], **by, reason="<b>Twins</b>")
    void_deal(club.deal, **by, reason="A misdeal")
    revert(AuditEntry.objects.first(), **by, reason="It was fine")
    club.league.is_public = True
    club.league.save()
    client.logout()
    page = client.get(address(club, club.deal))
    told = [
        (c.what, c.reason, *("".join(p.name[0] for p in side) for side in (c.before, c.after)))
        for c in page.context["history"]
    ]
    assert told == [
        ("Restored", "It was fine", "", "BACD"),
        ("Made void", "A misdeal", "BACD", ""),
        ("Corrected", "<b>Twins</b>", "ABCD", "BACD"),
    ]
    assert "<b>" not in page.text
    assert club.organizer.username not in page.text
