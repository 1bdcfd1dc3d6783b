"""What the table shows and records under house rules."""

from random import Random

import pytest

from engine import Rules, record
from engine.cards import RANKS
from engine.rules import CHOICES, PRESETS, BadMix
from games.models import Move
from games.selectors.positions import position
from games.services import dealing, seats
from games.views.context import table_context
from league.deals.services.corrections import correct_deal
from tests.games.playing import names, night_under, online_table, rigged_table
from tests.games.test_pages import url

pytestmark = pytest.mark.django_db


def shown(sitting, name=None):
    return table_context(sitting.page(name))


def parts(client, sitting):
    return client.get(url(sitting, "room-parts")).text


def random_mix(seed):
    rng = Random(seed)
    while True:
        mix = {name: rng.random() < 0.6 for name, on in Rules().as_dict().items() if on is False}
        mix |= {name: rng.choice(values) for name, values in CHOICES.items()}
        mix |= {"jokers": rng.choice([0, 2, 4]), "max_set": rng.randint(2, 4)}
        try:
            return Rules(**mix).as_dict()
        except BadMix:
            continue


def test_a_revolution_is_shown_to_all_and_turns_the_hand_round(client):
    sitting = rigged_table("daifugo", "3D 5C 5D 5H 5S", "4C 9C 9D 2S JK", "6C 7C")
    sitting.move("A", "play 5C 5D 5H 5S")
    for text in ("Revolution: 3 is highest", "A revolution! Low cards now beat high ones."):
        assert text in parts(client, sitting)
    assert shown(sitting, "B")["state"]["order"] == ("2S", "9C", "9D", "4C", "JK")
    sitting.moves("B pass, C pass, A play 3D")
    assert shown(sitting)["calls"].in_force == ("Revolution: 3 is highest",)

    game = sitting.finish_deal()
    replay = [client.get(url(sitting, "replay", game.pk), {"step": n}).text for n in (0, 1)]
    assert ["Revolution: 3 is highest" in page for page in replay] == [False, True]


@pytest.mark.parametrize(
    ("switches", "moves", "in_force", "news"),
    [
        ({"equal": "skips"}, "A play 3C, B play 3D", (), "C got skipped."),
        ({"equal": "or_pass"}, "A play 3C, B play 3D", ("Match or pass",), ""),
        ({"eights_clear": True}, "A play 8C", (), "A cleared the pile, as 8s do."),
        (
            {"suit_lock": True},
            "A play 3C, B play 5C, C pass",
            ("Locked to ♣",),
            "The trick is locked to ♣.",
        ),
        ({"suit_lock": True}, "A play 3C, B play 5C, C pass, A pass", (), ""),
        (
            {"jack_back": True},
            "A play JC",
            ("Jack back: 3 is highest",),
            "Jack back! Low cards now beat high ones.",
        ),
        (
            {"jack_back": True},
            "A play JC, B pass, C pass",
            (),
            "Jack back! Low cards now beat high ones. A won the trick. High cards win again.",
        ),
        (
            {"four_clears": True, "jump_in": True},
            "A play 3C, B play 5C, C play 6C, A play 8C, C play 8D 8H 8S",
            (),
            "C jumped in! C cleared the pile by making four of a rank.",
        ),
    ],
)
def test_the_felt_calls_what_the_last_play_set_off(switches, moves, in_force, news):
    sitting = rigged_table("plain", "3C 8C JC KC", "3D 5C KD", "6C 8D 8H 8S KH", **switches)
    sitting.moves(moves)
    calls = shown(sitting)["calls"]
    assert (calls.in_force, calls.news) == (in_force, news)


def test_a_foul_is_warned_of_and_with_a_fall_explains_the_result(client):
    hands = ("5C 6C", "4C", "7C 9C", "2C")
    sitting = rigged_table("daifugo", *hands, ranking=[0, 1, 2, 3], exchange="none")
    warned = shown(sitting, "D")
    assert warned["could_foul"]
    assert warned["state"]["turn"]["moves"] == {"2C": "Foul: 2♣"}
    sitting.move("D", "play 2C")
    for text in ("Foul #4", "A foul! D went out on 2♣"):
        assert text in parts(client, sitting)
    sitting.moves("A pass, B pass, C pass, A play 5C, B pass, C play 7C, A pass, C play 9C")

    game = sitting.room.games.get()
    assert names(game.deal) == ["C", "B", "A", "D"]
    assert [line.fate for line in sitting.page().last_result.lines] == ["", "", "fall", "foul"]
    last_step = client.get(url(sitting, "replay", game.pk), {"step": game.sequence}).text
    for text in ("Fell to #3", "Foul #4", "fell from the top", "went out with a foul"):
        assert text in last_step
    correct_deal(game.deal, [sitting.player(name).pk for name in "ADCB"], actor=None, reason="Slip")
    assert not any(line.fate for line in sitting.page().last_result.lines)


def test_the_longest_run_is_stored_and_a_joker_lies_in_its_gap():
    run = [rank + "D" for rank in RANKS]
    run[4] = "JK"
    sitting = rigged_table("daifugo", " ".join([*run, "4C"]), "5C", "6C")
    sitting.move("A", f"play {' '.join(run)}")
    assert len(Move.objects.get().notation) <= Move._meta.get_field("notation").max_length
    pile = shown(sitting)["pile"]
    assert (pile.name, list(pile.plays[-1])) == ("Run from 3♦ to 2♦", run)


@pytest.mark.parametrize(
    ("preset", "switches", "players"),
    [
        *((name, {}, 4) for name in PRESETS),
        *(("classic", random_mix(seed), size) for seed, size in enumerate([3, 4, 5, 7])),
    ],
)
def test_whole_deals_with_jumps_time_outs_and_a_leaver(
    client, monkeypatch, caplog, preset, switches, players
):
    rng = Random(f"{preset} {players}")
    monkeypatch.setattr(dealing, "SystemRandom", lambda: rng)
    sitting = online_table("ABCDEF"[: players - 1], bots=1, night=night_under(preset, **switches))
    for leaves_at in (None, 9):
        game = sitting.game
        while sitting.game == game:
            deal, people = position(sitting.game), sitting.page().dealt_in
            jumps = [(people[n], move) for n, move in deal.jump_ins() if not people[n].bot_level]
            sitter = people[deal.turn]
            if len(deal.moves) == leaves_at:
                leaves_at = None
                seats.leave_seat(sitting.room, sitting.visitors["B"])
            elif jumps and rng.random() < 0.7:
                sitting.move(jumps[0][0].name, str(jumps[0][1]))
            elif sitter.bot_level or rng.random() < 0.1:
                sitting.wait()
            else:
                turn = shown(sitting, sitter.name)["state"]["turn"]
                offered = [f"{turn['kind']} {cards}" for cards in turn["moves"]]
                sitting.move(sitter.name, rng.choice(offered or ["pass"]))
        game.refresh_from_db()
        deal = record.load_deal(client.get(url(sitting, "replay-record", game.pk)).text)
        assert names(game.deal) == [people[seat].name for seat in deal.finish_order]
        assert deal.rules == Rules.preset(preset, **switches)
        page = client.get(url(sitting, "replay", game.pk), {"step": game.sequence})
        assert (page.status_code, parts(client, sitting).count("is over")) == (200, 1)
        sitting.wait()
    assert "bot failed" not in caplog.text
