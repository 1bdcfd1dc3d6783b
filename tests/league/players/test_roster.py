import pytest

from league.core.access import Viewer
from league.models import AuditEntry, Player
from league.players.services.roster import (
    MOST_NAMES_AT_ONCE,
    add_players,
    replace_link,
    set_retired,
)
from tests.factories import LeagueFactory, PlayerFactory
from tests.refusals import refused

pytestmark = pytest.mark.django_db


def names(players):
    return [player.name for player in players]


def test_case_spacing_and_unicode_form_make_no_new_player_but_accents_do():
    league = PlayerFactory(name="Zoë Ann").league
    added = add_players(league, ["Zoe  Ann", "", " ZOE\u0308 ANN", "Bo", "bo"], actor=None)
    assert names(added.players) == ["Zoe Ann", "Zoë Ann", "Bo"]
    assert names(added.new) == ["Zoe Ann", "Bo"]
    assert names(added.known) == ["Zoë Ann"]
    assert names(added.repeated) == ["Bo"]


def test_former_and_merged_names_mean_todays_player():
    ada = PlayerFactory(name="Ada")
    ada.aliases.create(league=ada.league, name="Addy", name_key="addy")
    PlayerFactory(league=ada.league, name="Ada L", merged_into=ada)
    added = add_players(ada.league, ["Addy", "Ada L"], actor=None)
    assert (added.new, added.known) == ([], [ada])


def test_another_leagues_names_are_not_known():
    PlayerFactory(name="Ada")
    assert names(add_players(LeagueFactory(), ["Ada"], actor=None).new) == ["Ada"]


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (["x" * 101], "name_too_long"),
        (["B\0"], "bad_name"),
        (["Bo"] * MOST_NAMES_AT_ONCE, "too_many_names"),
    ],
)
def test_a_refused_list_adds_nobody(bad, code):
    with refused(code):
        add_players(LeagueFactory(), ["Ada", *bad], actor=None)
    assert not Player.objects.exists()


def test_retiring_can_be_undone():
    player = PlayerFactory()
    set_retired(player, True, actor=None)
    assert not Player.objects.active().exists()
    set_retired(player, False, actor=None)
    assert Player.objects.active().get() == player


def test_a_replaced_link_stops_working_and_neither_link_is_logged():
    player = PlayerFactory(league__is_public=False)
    old = player.token
    new = replace_link(player, actor=None).token
    assert not Viewer(player_tokens=(old,)).can_read(player.league)
    assert Viewer(player_tokens=(new,)).can_read(player.league)
    logged = str(AuditEntry.objects.values().get())
    assert old not in logged and new not in logged
