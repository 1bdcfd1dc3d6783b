import pytest

from games.models import Game, Move
from league.corrections.services.merging import merge_players
from league.deals.services.corrections import correct_deal
from tests import factories
from tests.games.playing import names, short_table

pytestmark = pytest.mark.django_db
WHY = {"actor": None, "reason": "A mistake"}


def record_of(game):
    return Game.objects.values().get(pk=game.pk), list(Move.objects.filter(game=game).values())


def test_correcting_an_online_deal_changes_its_result_and_keeps_its_record():
    game = short_table().finish_deal()
    played = record_of(game)
    deal = correct_deal(game.deal, game.deal.order()[::-1], **WHY)
    assert (names(deal), deal.source) == (["C", "B", "A"], "online")
    assert record_of(game) == played


def test_a_player_who_is_merged_during_a_deal_gets_its_result():
    sitting = short_table()
    kept = factories.PlayerFactory(league=sitting.room.season.league, name="Z")
    merge_players(sitting.player("A"), kept, **WHY)
    assert names(sitting.finish_deal(silent="Z").deal) == ["Z", "B", "C"]
