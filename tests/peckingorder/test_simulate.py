import re

import pytest
from django.core.management import CommandError, call_command

from engine.bots import estimates
from engine.bots.compiling import LOADER
from engine.bots.runners import Uncompiled
from engine.rules import PRESETS

FOUR = "beginner,beginner,beginner,beginner"


@pytest.fixture
def simulate(capsys):
    def run(options):
        call_command("simulate", *options.split())
        return capsys.readouterr().out

    return run


def test_it_prints_places_and_roles_and_touches_no_database(installation):
    options = f"--rules poker --bots {FOUR} --deals 20 --seed 1"
    result = installation.run("simulate", *options.split())
    assert result.returncode == 0
    assert not installation.home.exists()
    assert "20/20" in result.stderr

    seats = re.findall(r"^\d +beginner +(\S+) +(\S+) to (\S+)$", result.stdout, re.MULTILINE)
    assert sum(float(mean) for mean, _, _ in seats) == pytest.approx(1 + 2 + 3 + 4, abs=0.02)
    assert all(float(low) <= float(mean) <= float(high) for mean, low, high in seats)
    roles = [line.split() for line in result.stdout.splitlines()[-4:]]
    assert [row[0] for row in roles] == ["President", "Vice-President", "Vice-Asshole", "Asshole"]
    for _, *shares in roles:
        assert sum(float(share.rstrip("%")) for share in shares) == pytest.approx(100, abs=0.2)


def test_the_seed_that_it_prints_repeats_a_run(simulate):
    options = f"--bots {FOUR},beginner --deals 8"
    first = simulate(options)
    seed = re.search(r"Seed: (\d+)", first)[1]
    assert simulate(f"{options} --seed {seed}") == first
    assert "Neutral" in first


@pytest.mark.parametrize("preset", PRESETS)
def test_it_plays_every_preset(simulate, preset):
    out = simulate(f"--rules {preset} --bots club,club,beginner,beginner --deals 2 --seed 1")
    assert f"Rules: {preset}." in out


def test_it_says_when_the_expert_played_uncompiled(monkeypatch, capsys):
    monkeypatch.setattr(LOADER, "_loaded", Uncompiled())
    monkeypatch.setattr(estimates, "UNCOMPILED", estimates.UNCOMPILED._replace(work=1))
    call_command("simulate", "--bots", "expert,club,club", "--deals", "1")
    assert "played weaker" in capsys.readouterr().err


def test_one_deal_is_too_few_for_an_interval(simulate):
    out = simulate(f"--bots {FOUR} --deals 1")
    assert "too few deals" in out
    assert "from the second deal on" in out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--bots beginner,wizard,beginner", "no bot 'wizard'"),
        ("--bots beginner,beginner", "3 to 18 players, not 2"),
        (f"--bots {FOUR},beginner --rules poker", "exactly 4 players, not 5"),
        (f"--bots {FOUR} --rules bridge", "invalid choice"),
        (f"--bots {FOUR} --deals 0", "--deals must be from 1"),
        (f"--bots {FOUR} --deals 1000001", "--deals must be from 1"),
    ],
)
def test_bad_options_name_their_cause(simulate, options, cause):
    with pytest.raises(CommandError, match=cause):
        simulate(options)
