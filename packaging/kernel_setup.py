"""The `setup.py` that compiles the fight kernel, and tunes mypyc's C for speed.

`compile_kernel.py` runs it beside a copy of the kernel. No edit here changes a result: if a pattern
or a name stops matching, only speed is lost.
"""

import re
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

GCC_FLAGS = [
    "-fno-plt",
    "--param=max-inline-insns-auto=700",
    "--param=inline-unit-growth=150",
    "--param=large-function-growth=400",
    "--param=large-function-insns=10000",
]
"""The rules are many small functions, and inlining more of them gains about a fifth."""

STEPS_OF_A_PLAIN_ATTACK = """
    starts_turn take_stock_action _attack_with begin_routine can_swing make_attack _drops_a_foe
    in_reach in_melee_reach _next_target pick_foe hit_then_damage _roll_to_hit rolled_damage is_over
"""
"""These are always inlined."""

SIDE_STEPS = """
    radiate feeds look_away_if_wise acts_despite_confusion _struggles _binds _wakes
    _uses_magic_or_an_item _closes_and_charges join_pool routine_that_hurts holds_its_blow
    must_reload reveal _within _left_to_reach weapon_targets matches swept_by sweep_through
    one_roll shifted_damage circumstances _roll_pools critical_hit fumble seize _resist
    _apply_riders react score_feat reach_zero _follow_through
"""
"""What a plain attack passes by. These are never inlined, which keeps its own code short."""

OWN_HEADER = '#include "__native_native.h"'
COUNTING_REFERENCES = """
#undef CPy_INCREF
#define CPy_INCREF(p) do { if (Py_REFCNT(p) == 0) __builtin_unreachable(); Py_INCREF(p); } while (0)
"""
"""Tells GCC that a reference count is never 0, so it can drop an INCREF followed by a DECREF."""


def without_checks_that_fields_are_set(c_code: str) -> str:
    """Remove the check that a field has been set, which mypyc makes at each read.

    Our dataclasses and generic classes set every field in `__init__`, but mypyc can't tell.
    In an `i64` field, -113 stands for "not set".
    """
    check = r"if \(unlikely\(cpy_r_.*\{"
    c_code = re.sub(check + r"(?=\n *CPy_AttributeError)", "if (0) {", c_code)
    i64_check = check + r"\n.*PyExc_AttributeError.*\n *\}\n *(\w+) = \w+ == -113;"
    return re.sub(i64_check, r"\1 = 0;", c_code)


def without_checks_that_constants_are_set(c_code: str) -> str:
    """Remove the check at each use of a constant, which could fail only in a cycle of imports."""
    use = r"(?P<use>(?P<value>\w+) = CPyStatic_\w+;\n *if )"
    c_code = re.sub(use + r"\(unlikely\((?P=value) == NULL\)\)", r"\g<use>(0)", c_code)
    return re.sub(use + r"\(likely\((?P=value) != NULL\)\)", r"\g<use>(1)", c_code)


def with_hints_for_gcc(c_code: str) -> str:
    """Marking calls from Python and modules' set-up as cold nearly halves the time to compile."""
    c_code = c_code.replace(OWN_HEADER, OWN_HEADER + COUNTING_REFERENCES)
    c_code = _marked(c_code, r"CPyPy_\w+|CPyDef_\w+_top_level__", "__attribute__((cold))")
    c_code = _marked(
        c_code, _any_of(STEPS_OF_A_PLAIN_ATTACK), "inline __attribute__((always_inline))"
    )
    return _marked(c_code, _any_of(SIDE_STEPS), "__attribute__((noinline))")


def _any_of(python_names: str) -> str:
    """A pattern for the names that mypyc gives these functions in C."""
    return rf"CPyDef_\w+___(?:{'|'.join(python_names.split())})"


def _marked(c_code: str, names: str, mark: str) -> str:
    """Puts the mark before the definition of each function whose name matches."""
    return re.sub(rf"(?m)^(?=\w+ \*?(?:{names})\(.*\{{$)", f"{mark} ", c_code)


def main() -> None:
    sources = sorted(path.as_posix() for path in Path("wildshift").rglob("[!_]*.py"))
    modules = mypycify(
        sources, opt_level="2", debug_level="0", group_name="wildshift.kernel.native"
    )
    library, uses_gcc = modules[0], sys.platform == "linux"
    if uses_gcc:
        library.extra_compile_args = library.extra_compile_args + GCC_FLAGS
    for path in map(Path, library.sources):
        c_code = without_checks_that_fields_are_set(path.read_text(encoding="utf-8"))
        c_code = without_checks_that_constants_are_set(c_code)
        path.write_text(with_hints_for_gcc(c_code) if uses_gcc else c_code, encoding="utf-8")
    setup(name="kernel", packages=[], ext_modules=modules)


if __name__ == "__main__":
    main()
