import pytest

from league.corrections.services.merging import merge_players
from league.schedule.services.nights import close_night
from tests import factories
from tests.api.caller import error


@pytest.fixture
def send(world, player_a):
    def send(key, order=world.ids, number=2):
        entry = {"number": number, "order": order}
        return player_a.post(f"tables/{world.table.pk}/deals/", entry, idempotency_key=key)

    return send


def order(response):
    return "".join(result["player"] for result in response.json()["results"])


def test_a_retry_records_once_and_revives_nothing(world, send, player_a):
    first, retry, other_phone = send("one"), send("one"), send("two")
    assert [r.status_code for r in (first, retry, other_phone)] == [201, 201, 200]
    assert first.json() == retry.json() == other_phone.json()
    player_a.post(f"deals/{first.json()['id']}/void/")
    assert send("one").json()["is_void"] is True
    assert list(world.table.deals.not_void()) == [world.deal]


def test_a_key_serves_one_entry(world, send):
    send("one")
    assert error(send("one", number=3)) == (409, "key_reused")
    assert error(send("one", world.ids[::-1])) == (409, "key_reused")
    assert world.table.deals.count() == 2


@pytest.mark.parametrize("key", ["", "k" * 65, "two words"])
def test_recording_needs_a_key(world, send, key):
    assert list(send(key).json()["fields"]) == ["Idempotency-Key"]
    assert world.table.deals.count() == 1


def test_an_entry_that_disagrees_is_kept_for_the_organizer(world, send):
    assert error(send("one", world.ids[::-1], number=1)) == (409, "kept_differs")
    assert error(send("two", world.ids[:3])) == (409, "kept_stale")
    assert error(send("three", [*world.ids, world.ids[0]])) == (409, "player_twice")
    close_night(world.night, actor=None)
    assert error(send("four")) == error(send("four")) == (409, "kept_closed")
    assert [entry.key for entry in world.table.submissions.waiting()] == ["one", "two", "four"]


def test_a_player_fixes_and_undoes_only_as_the_table_may(world, player_a):
    path, backwards = f"deals/{world.deal.pk}/", {"order": world.ids[::-1], "revision": 0}
    assert order(player_a.post(f"{path}correct/", backwards)) == "DCBA"
    late = player_a.post(f"{path}correct/", {"order": world.ids, "revision": 0})
    assert error(late) == (409, "deal_changed")
    fewer = player_a.post(f"{path}correct/", {"order": world.ids[:3]})
    assert error(fewer) == (409, "other_players")
    factories.record(world.table, world.players)
    assert error(player_a.post(f"{path}void/")) == (409, "not_last_deal")
    assert error(player_a.post(f"{path}void/", {"reason": "Why"})) == (403, "permission_denied")


def test_with_a_reason_an_organizer_corrects_a_closed_night(world, organizer):
    close_night(world.night, actor=None)
    path, three = f"deals/{world.deal.pk}/", {"order": world.ids[:0:-1]}
    assert error(organizer.post(f"{path}correct/", three)) == (409, "night_closed")
    assert order(organizer.post(f"{path}correct/", three | {"reason": "A was out"})) == "DCB"
    assert organizer.post(f"{path}void/", {"reason": "Misdeal"}).json()["is_void"] is True
    logged = world.league.audit_entries.values_list("action", "reason", "actor")[:2]
    assert list(logged) == [
        ("deal.void", "Misdeal", world.organizer.pk),
        ("deal.correct", "A was out", world.organizer.pk),
    ]


def test_an_entry_that_names_a_player_who_was_merged_meanwhile_counts(world, organizer):
    night = factories.NightFactory(season=world.season)
    typo, *others = factories.players_named(world.league, "XYZ")
    (table,) = factories.start_tables(night, [typo, *others])
    kept = factories.PlayerFactory(league=world.league)
    merge_players(typo, kept, actor=None, reason="One person")
    entry = {"number": 1, "order": [player.pk for player in (typo, *others)]}
    for _try in range(2):
        sent = organizer.post(f"tables/{table.pk}/deals/", entry, **{"Idempotency-Key": "k"})
        assert sent.status_code == 201
    assert table.deals.get().order() == [player.pk for player in (kept, *others)]
