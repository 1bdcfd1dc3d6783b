import pytest

from engine import Rules
from engine.rules import PRESETS
from tests.api.caller import error


def test_the_presets_are_listed(anyone):
    presets = anyone.get("/api/v1/presets/").json()["presets"]
    assert {one["edition"]: Rules(**one["rules"]) for one in presets} == PRESETS


def test_a_season_takes_a_preset_and_changes_to_it(world, organizer):
    path, changes = f"seasons/{world.season.slug}/", {"opening_card": None, "equal": "skips"}
    organizer.put(path + "rules/", {"edition": "french", "rules": changes})
    assert Rules(**organizer.get(path).json()["rules"]) == Rules.preset("french", **changes)
    season = organizer.put(path + "rules/", {"edition": "french"}).json()
    assert (season["edition"], Rules(**season["rules"])) == ("french", PRESETS["french"])


def test_practice_takes_them_too(organizer):
    room = organizer.post("/api/v1/practice/", {"edition": "dutch", "rules": {"runs": True}})
    assert Rules(**room.json()["game"]["view"]["rules"]) == Rules.preset("dutch", runs=True)


@pytest.mark.parametrize(
    ("rules", "refusal", "said"),
    [
        ({"jump_in": True}, (409, "bad_rules"), "“Jumping in” needs “Four of a rank"),
        ({"opening_card": "JK"}, (409, "bad_rules"), "opening_card"),
        ({"jokers": 99}, (409, "bad_rules"), "jokers"),
        ({"jumping": True}, (400, "invalid"), "jumping"),
        ({"equal": "often"}, (400, "invalid"), "equal"),
        (["runs"], (400, "invalid"), "rules"),
    ],
)
def test_bad_rules_are_refused(world, organizer, rules, refusal, said):
    body = {"edition": "classic", "rules": rules}
    for reply in (
        organizer.put(f"seasons/{world.season.slug}/rules/", body),
        organizer.post("/api/v1/practice/", body),
    ):
        assert error(reply) == refusal
        assert said in reply.json()["message"]
