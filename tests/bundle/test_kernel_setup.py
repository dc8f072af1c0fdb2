import re

import pytest

from kernel_setup import (
    SIDE_STEPS,
    STEPS_OF_A_PLAIN_ATTACK,
    with_hints_for_gcc,
    without_checks_that_constants_are_set,
)
from wildshift.kernel import sources


def test_every_function_that_is_tuned_by_name_is_still_in_the_kernel():
    code = "\n".join(path.read_text(encoding="utf-8") for path in sources())
    tuned = STEPS_OF_A_PLAIN_ATTACK.split() + SIDE_STEPS.split()
    assert set(tuned) - set(re.findall(r"def (\w+)\(", code)) == set()


def test_a_hint_goes_on_a_definition_and_not_on_a_call():
    definition = "char CPyDef_crits___fumble(PyObject *cpy_r_swing) {\n"
    call = "    cpy_r_r0 = CPyDef_crits___fumble(cpy_r_swing);\n"
    assert with_hints_for_gcc(definition + call) == f"__attribute__((noinline)) {definition}{call}"


@pytest.mark.parametrize(
    ("check", "answer"), [("unlikely(cpy_r_r0 == NULL)", 0), ("likely(cpy_r_r0 != NULL)", 1)]
)
def test_only_a_constant_loses_its_check_for_null(check, answer):
    constant = "cpy_r_r0 = CPyStatic_dice___D6;\n    if ({})"
    assert without_checks_that_constants_are_set(constant.format(check)) == constant.format(answer)
    result = f"cpy_r_r0 = CPyDef_dice___die(6);\n    if ({check})"
    assert without_checks_that_constants_are_set(result) == result
