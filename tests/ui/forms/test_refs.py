"""A Ref reads and writes a part of a frozen document, and mypy checks how it is used."""

import subprocess
import sys
from pathlib import Path

import pytest

from wildshift.rules.fantasy.creature import Attack, Creature, Limbs
from wildshift.ui.forms.ref import Ref

HYDRA = Creature(name="Hydra", attacks=(Attack(name="Bite"), Attack(name="Tail")), limbs=Limbs())


@pytest.fixture
def ref():
    versions = [HYDRA]
    return Ref(lambda: versions[-1], versions.append)


def test_writing_a_nested_part_changes_nothing_else(ref):
    damage = ref.at(lambda it: it.attacks[1].damage)
    damage.set("2d8")
    assert damage.get() == "2d8"
    assert ref.get().attacks == (Attack(name="Bite"), Attack(name="Tail", damage="2d8"))
    damage.set("1d6")
    assert ref.get() == HYDRA


def test_an_optional_part_is_reached_by_narrowing(ref):
    ref.at(lambda it: it.limbs).narrowed(Limbs).at(lambda it: it.count).set(7)
    assert ref.get().limbs == Limbs(count=7)


def test_a_computed_value_is_refused_when_the_field_is_made(ref):
    with pytest.raises(TypeError):
        ref.at(lambda it: it.name.upper())


def test_mypy_catches_each_mistake_in_an_editor():
    mistakes = Path(__file__).with_name("mistakes.py")
    command = [sys.executable, "-m", "mypy", mistakes]
    checked = subprocess.run(command, cwd=mistakes.parents[2], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
