"""Nobody waits for the compiler, and only the expert loads it."""

import subprocess
import sys
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from unittest.mock import Mock

import pytest

from engine.bots import compiling, estimates, make_bot
from engine.bots.compiling import READY, cache_folder
from tests.engine.tables import table

needs_numba = pytest.mark.skipif(cache_folder() is None, reason="Numba has no wheel here.")


@pytest.fixture
def compiler(monkeypatch, tmp_path):
    """Stands for starting a compiler that never ends, with an empty cache."""
    start = Mock(**{"return_value.poll.return_value": None})
    monkeypatch.setattr(subprocess, "Popen", start)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(estimates, "LOADER", compiling.Loader())
    cache_folder.cache_clear()
    yield start
    cache_folder.cache_clear()


def expert_move():
    return str(make_bot("expert").choose(table("3C JK | 9C | TC").view(0)))


def test_the_beginner_and_the_club_load_neither_numba_nor_numpy():
    script = """
import sys
from engine import Rules
from engine.bots import make_bot
from league.calc.simulation import finish_orders
make_bot("expert")
list(finish_orders(Rules.preset("daifugo"), ["beginner", "club", "club"], 2, 1))
print(sorted({"numba", "numpy"} & set(sys.modules)))
"""
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"[]"


@needs_numba
def test_the_expert_plays_while_one_compiler_runs(compiler):
    estimates.LOADER.warm_up()
    assert [expert_move(), expert_move()] == ["play JK"] * 2
    assert (compiler.call_count, estimates.LOADER.uncompiled_searches) == (1, 2)
    compiler.return_value.wait.assert_not_called()


@needs_numba
def test_a_cache_that_lost_its_contents_is_filled_by_the_other_process(compiler):
    cache_folder().mkdir()
    (cache_folder() / READY).touch()
    assert expert_move() == "play JK"
    assert (compiler.call_count, estimates.LOADER.uncompiled_searches) == (1, 1)
    assert not (cache_folder() / READY).exists()


@needs_numba
def test_a_compiler_that_fails_is_reported_once(compiler, caplog):
    compiler.return_value.poll.return_value = 1
    assert {expert_move() for _ in range(3)} == {"play JK"}
    assert caplog.text.count("plays weaker") == compiler.call_count == 1


@needs_numba
def test_a_cache_that_cannot_be_made_gives_way_to_the_next(compiler, monkeypatch, tmp_path):
    (tmp_path / "peckingorder").touch()
    assert tmp_path not in cache_folder().parents


def test_without_numba_the_expert_plays_uncompiled(compiler, monkeypatch):
    monkeypatch.setattr(compiling, "version", Mock(side_effect=PackageNotFoundError))
    assert expert_move() == "play JK"
    assert (compiler.call_count, estimates.LOADER.uncompiled_searches) == (0, 1)
