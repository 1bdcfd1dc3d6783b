"""Hidden cards stay hidden, and whoever moves keeps the rules."""

import json
import re

import pytest
from django.contrib import admin
from django.urls import reverse

from engine.bots.levels import LEVELS
from games.models import Move
from league.admin.links import admin_url
from league.core.refusals import Refusal
from league.models import AuditEntry
from league.seating.services import rounds
from league.seating.services.seats import join_table
from tests import factories
from tests.api.caller import Caller, error
from tests.games.playing import online_table, short_table

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("edition", "last_card"), [("classic", "JK"), ("poker", "2S")])
def test_after_going_out_on_a_card_that_ends_the_trick_the_next_player_leads(edition, last_card):
    night = factories.NightFactory(season__edition=edition, season__switches={})
    sitting = online_table("ABCD", night=night)
    sitting.deal_again("3C 4C", last_card, "5C 6C", "7C 8C")
    sitting.move("A", "play 3C")
    sitting.move("B", f"play {last_card}")
    assert (sitting.on_turn.name, sitting.page().view.pile) == ("C", None)


def test_a_time_out_obeys_a_house_rule_against_passing():
    sitting = short_table(season__switches={"must_play": True})
    sitting.wait()
    sitting.wait()
    assert [move.notation for move in Move.objects.all()] == ["play 3C", "play 5C"]


@pytest.mark.parametrize("level", LEVELS)
def test_bots_play_by_the_seasons_house_rules(level, caplog):
    switches = {"must_play": True, "suits_rank": True}
    sitting = online_table("A", bots=2, season__switches=switches)
    sitting.room.seats.exclude(bot_level="").update(bot_level=level)
    sitting.deal_again("3C 4C", "3D 3H", "3S")
    sitting.move("A", "play 3C")
    sitting.wait()
    assert Move.objects.last().notation in ("play 3D", "play 3H")
    assert not caplog.text  # No bot's move had to be replaced.


def test_a_refusal_does_not_depend_on_who_holds_the_card():
    def refusals():
        for name, move in (("A", "play 5C"), ("A", "play 5C 5D"), ("C", "play 5C")):
            with pytest.raises(Refusal) as caught:
                sitting.move(name, move)
            yield caught.value.code, str(caught.value)

    sitting = short_table()
    before = list(refusals())
    sitting.deal_again("3C JK", "6C 9C TC", "4D 4H 6D 7D 8D")
    assert list(refusals()) == before


def test_no_admin_or_control_page_shows_a_card_even_to_the_superuser(client):
    sitting = online_table()
    sitting.deal_again("3C 4C KH", "6C 7C QS", "9C TC JD", ranking=[0, 1, 2])
    sitting.move("A", "give 3C KH")
    night = sitting.table.night
    client.force_login(factories.UserFactory(is_superuser=True))
    assert not [model for model in admin.site._registry if model._meta.app_label == "games"]

    control_page = reverse("night-run", args=[night.season.league.slug, night.pk])
    rows = (sitting.table, night, sitting.player("A"))
    pages = [client.get(url) for url in (control_page, *map(admin_url, rows))]
    assert {page.status_code for page in pages} == {200}
    log = json.dumps(list(AuditEntry.objects.values_list("before", "after")))
    for text in (log, *(page.text for page in pages)):
        assert not re.search(r"\b(KH|QS|JD)\b|K♥|Q♠|J♦", text)


def test_nobody_but_an_organizer_takes_another_player_out_of_an_online_deal(db, client):
    sitting = online_table("ABCD")
    a, b, league = sitting.player("A"), sitting.player("B"), sitting.room.season.league
    real = rounds.add_table(sitting.table.round, actor=None)
    (e,) = factories.players_named(league, "E")
    join_table(real, e, actor=None)
    for player, route, table, data in [
        (a, "table-leave", sitting.table, {"player": b.pk}),
        (a, "table-join", sitting.table, {"player": e.pk, "instead_of": b.pk}),
        (e, "table-join", real, {"player": b.pk}),
    ]:
        client.get(reverse("player-link", args=[player.token]))
        said = client.post(reverse(route, args=[league.slug, table.pk]), data).text
        assert "ask an organizer" in said
    league.players.filter(pk=a.pk).update(user=(user := factories.UserFactory()))
    seats = f"/api/v1/leagues/{league.slug}/tables/{sitting.table.pk}/seats/"
    rival = Caller(user, base=seats)
    assert error(rival.delete(f"{b.pk}/")) == (409, "online_seat")
    assert error(rival.post("", {"player_id": e.pk, "instead_of_id": b.pk})) == (409, "online_seat")
    assert not sitting.game.moves.exists()
    assert rival.delete(f"{a.pk}/").status_code == 204
    assert Caller(factories.organizer_of(league), base=seats).delete(f"{b.pk}/").status_code == 204
