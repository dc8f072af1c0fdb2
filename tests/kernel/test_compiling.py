"""The compiled kernel and its source are the same kernel."""

import dataclasses
import gc
import json
import os
import shutil
import subprocess
import sys

import pytest

from library_faults import FIXTURES
from makers import CATALOG, beast, character, lineup
from wildshift import kernel

needs_a_build = pytest.mark.skipif(not kernel.COMPILED, reason="The kernel isn't compiled.")
PLAIN = {kernel.PLAIN_PYTHON_SETTING: "1"}
TELL_EVERY_CASE = """
import json, sys
from dataclasses import asdict
from wildshift.forecast.encounter import forecast
from wildshift.forecast.lineups.build import line_up
from wildshift.kernel import COMPILED
from wildshift.rules.encounter import Encounter, sides
from wildshift.rules.kinds import convert
from wildshift.rules.ruleset import RuleSet
from wildshift.tracker.stories import replay
from wildshift.workspace.storage.content import shipped_content

catalog, told = shipped_content(), []
for case in map(json.loads, open(sys.argv[1], encoding="utf-8")):
    present = sides(convert(case["encounter"], Encounter), catalog)
    lineup = line_up(present, convert(case["rules"], RuleSet), catalog)
    told += [asdict(forecast(lineup, 20, 10**30, workers=1)), replay(lineup, 5, 9_999_999).log]
print(json.dumps([COMPILED, told]))
"""


def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | environment, encoding="utf-8")


@needs_a_build
def test_compiled_and_plain_runs_agree_to_the_last_die():
    script = "-c", TELL_EVERY_CASE, FIXTURES / "varied-fights.jsonl"
    compiled, told = json.loads(python(*script))
    plain_is_compiled, told_by_plain = json.loads(python(*script, **PLAIN))
    assert (compiled, plain_is_compiled) == (True, False)
    assert len(told) == 100
    assert told == told_by_plain


def test_without_a_build_fewer_fights_are_played_and_a_line_says_why():
    command = "-m", "wildshift", "forecast", "The toll bridge"
    printed = python(*command, **PLAIN, PYTHONIOENCODING="utf-8")
    assert "2,000 fights" in printed
    assert "the fight kernel isn't compiled" in printed.splitlines()[-1]


@needs_a_build
def test_an_edited_rule_is_not_hidden_by_the_last_build(tmp_path):
    copy = shutil.copytree(kernel.FOLDER, tmp_path / "wildshift/kernel")
    (tmp_path / "wildshift/__init__.py").touch()
    ask = (
        "from wildshift.kernel import COMPILED;"
        "from wildshift.kernel.fantasy.rules import bleeding;"
        "print(COMPILED, bleeding.DEAD_AT)"
    )
    assert python("-c", ask, PYTHONPATH=str(tmp_path)).split() == ["True", "-10"]
    rule = copy / "fantasy/rules/bleeding.py"
    rule.write_bytes(rule.read_bytes().replace(b"= -10", b"= -20"))
    assert python("-c", ask, PYTHONPATH=str(tmp_path)).split() == ["False", "-20"]


def test_the_kernel_needs_no_library_but_mypy_extensions():
    ask = (
        "import sys; before = set(sys.modules); import wildshift.kernel.adventure;"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(python("-c", ask).split()) - set(sys.stdlib_module_names)
    assert loaded == {"wildshift", "mypy_extensions"}


def test_no_dataclass_of_the_kernel_inherits():
    """Compiled, one that did would show its base's fields to the garbage collector twice."""
    assert lineup(character(), beast("ogre"))
    assert lineup(CATALOG.find_document("villain/furor"), [])
    classes = [each for each in gc.get_objects() if isinstance(each, type)]
    ours = [each for each in classes if str(each.__module__).startswith("wildshift.kernel")]
    records = [each for each in ours if dataclasses.is_dataclass(each)]
    assert len(records) > 20
    assert [each for each in records if each.__bases__ != (object,)] == []
