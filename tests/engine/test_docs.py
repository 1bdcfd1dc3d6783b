"""The pages on the rules, the engine and the bots say what the code does."""

import doctest
import re
from pathlib import Path

import pytest

from engine import Rules
from engine.rules import PRESETS

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["engine.md", "bots.md"])
def test_the_examples_run(name):
    page = str(ROOT / "docs" / name)
    result = doctest.testfile(page, False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def table_rows(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"^\| `(\w+)` \| `?(.*?)`? \|(?: `?(.*?)`? \|)?", text, re.MULTILINE)


def test_every_refusal_code_is_listed():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("engine/*.py"))
    codes = set(re.findall(r'Move\(\s*"(\w+)", (?:f?"|_HOW|how_to)', source))
    assert len(codes) >= 13
    assert codes <= {row[0] for row in table_rows("engine.md")}


def test_the_house_rules_show_each_edition_as_it_is():
    def shown(value):
        return {"True": "yes", "False": "no", "None": "none"}.get(str(value), str(value))

    classic, poker = Rules.preset("classic").as_dict(), Rules.preset("poker").as_dict()
    expected = [(name, shown(classic[name]), shown(poker[name])) for name in classic]
    assert table_rows("rules.md") == expected


def test_each_other_preset_is_shown_as_it_is():
    text = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| \*\*(\w+)\*\* \|.*\| (.*) \|$", text, re.MULTILINE))
    assert rows.keys() == PRESETS.keys() - {"classic", "poker"}
    for preset, cell in rows.items():
        switches = {"max_set": 4, "power_twos": False, "social": False}
        for name, value in re.findall(r"`(\w+)=?(\w*)`", cell):
            switches[name] = int(value) if value.isdigit() else value or True
        assert Rules(**switches) == PRESETS[preset]
