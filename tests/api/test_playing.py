import pytest

from league.models import AuditEntry
from tests import factories
from tests.api.caller import Caller, error
from tests.games.playing import names, rigged_table, short_table


@pytest.fixture
def sitting(db):
    """A holds 3C JK, and leads. A's account has yet to take the seat from A's phone."""
    sitting = short_table()
    sitting.user = factories.organizer_of(sitting.room.season.league)
    sitting.room.season.league.players.filter(name="A").update(user=sitting.user)
    sitting.base = f"/api/v1/rooms/{sitting.room_id}/"
    return sitting


@pytest.fixture
def bot(sitting):
    bot = Caller(sitting.user, base=sitting.base)
    bot.put("seat/", {"take_over": True})
    return bot


def move(caller, notation, game=None):
    game = game or caller.get("").json()["game"]
    at = {"game_id": game["id"], "sequence": game["view"]["sequence"]}
    return caller.post("moves/", at | {"move": notation})


def test_a_token_takes_a_seat_in_sight_of_the_table(sitting):
    bot = Caller(sitting.user, base=sitting.base)
    assert bot.listed("../") == [sitting.room_id]
    assert Caller(factories.UserFactory()).listed("rooms/") == []
    assert error(bot.put("seat/")) == (409, "seat_taken")
    game = bot.put("seat/", {"take_over": True}).json()["game"]
    assert game["view"]["hand"] == ["3C", "JK"]
    assert game["seats"][0]["taken_over_at"]
    assert AuditEntry.objects.filter(action="seat.take_over", actor=sitting.user).exists()
    assert sitting.page("A").view.hand == ()


def test_nobody_else_sees_a_card_or_plays_one(sitting, bot):
    same_account = Caller(sitting.user, base=sitting.base)
    for other in (same_account, Caller(base=sitting.base)):
        seen = other.get("")
        assert seen.json()["holds_seat"] is False
        assert not [
            card for hand in sitting.game.hands for card in hand if f'"{card}"' in seen.text
        ]
    assert error(move(same_account, "play 3C")) == (409, "not_your_seat")


def test_swapping_hidden_cards_changes_no_reply(sitting, bot):
    def replies():
        return bot.get("").json()["game"], move(bot, "play 5C").json()

    before = replies()
    sitting.deal_again("3C JK", "4D 4H 6D", "5C 9C TC 7D 8D")
    assert replies() == before


def test_moves_play_once_and_the_deal_reaches_the_league(sitting, bot):
    sitting.play_until("A")
    game = bot.get("").json()["game"]
    assert "play JK" in game["view"]["legal_moves"]
    assert error(move(bot, "dance")) == (409, "malformed")
    for _retry in range(2):
        after = move(bot, "play JK", game).json()["game"]["view"]
        assert (after["sequence"], after["hand"]) == (1, ["3C"])
    assert error(move(bot, "play 3C", game)) == (409, "stale_move")
    move(bot, "play 3C")
    assert names(sitting.finish_deal().deal)[0] == "A"


def test_a_practice_is_its_tokens_own(db):
    bot = Caller(factories.UserFactory())
    assert error(bot.post("practice/", {"edition": "poker", "size": 5})) == (409, "table_size")
    room = bot.post("practice/", {"edition": "poker"}).json()
    assert (room["league"], len(room["game"]["view"]["hand"])) == (None, 13)
    assert error(Caller().get(f"rooms/{room['id']}/")) == (404, "not_found")
    assert bot.listed("rooms/") == [room["id"]]
    assert bot.delete(f"rooms/{room['id']}/seat/").status_code == 204
    assert bot.listed("rooms/") == []


def test_a_token_jumps_out_of_turn_after_a_pass_that_it_had_not_seen(db):
    sitting = rigged_table("american", "3C 3D 9C", "5C 6C", "7C 8C", "3H 3S TC")
    user = factories.organizer_of(sitting.room.season.league)
    sitting.room.season.league.players.filter(name="D").update(user=user)
    caller = Caller(user, base=f"/api/v1/rooms/{sitting.room_id}/")
    sitting.move("A", "play 3C 3D")
    game = caller.put("seat/", {"take_over": True}).json()["game"]
    assert (game["view"]["jump_ins"], game["view"]["legal_moves"]) == (["play 3H 3S"], [])
    sitting.move("B", "pass")
    after = move(caller, "play 3H 3S", game).json()["game"]["view"]
    assert (after["hand"], after["turn"]) == (["TC"], 3)
