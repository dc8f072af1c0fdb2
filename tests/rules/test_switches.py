"""Nothing is missing from a switch. Each failure says what to add."""

from typing import get_args

import pytest
from msgspec.structs import fields

from makers import CATALOG
from wildshift.exchange.print.reference import rules_reference
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.text import to_text
from wildshift.rules.document import Document
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.switches import ON_OFF, SWITCHES

NOT_SWITCHES = {"tables", *Document.__struct_fields__}
FIELD_TYPES = {each.name: each.type for each in fields(RuleSet) if each.name not in NOT_SWITCHES}
each_switch = pytest.mark.parametrize("switch", SWITCHES, ids=lambda switch: switch.key)


def rules_that_allow(switch):
    """The classic rules, with one switch changed if this one needs it."""
    classic = RuleSet(name="Rules")
    changed = (other.set_to(value, classic) for other in SWITCHES for value in other.values)
    return next(rules for rules in (classic, *changed) if not switch.obstacle(rules))


def test_each_field_of_a_rule_set_has_one_switch():
    keys = sorted(switch.key for switch in SWITCHES)
    assert keys == sorted(FIELD_TYPES), "RuleSet's fields and SWITCHES in rules/switches.py differ"


@each_switch
def test_a_switch_has_a_label_for_each_value_of_its_field(switch):
    if FIELD_TYPES[switch.key] is bool:
        assert switch.values is ON_OFF
    else:
        assert set(switch.values) == set(get_args(FIELD_TYPES[switch.key]))


@each_switch
def test_each_value_of_a_switch_changes_the_printed_reference(switch):
    rules = rules_that_allow(switch)
    pages = {
        to_text(rules_reference(SheetContext(switch.set_to(value, rules), CATALOG)))
        for value in switch.values
    }
    assert len(pages) == len(switch.values), (
        f"Word {switch.name} in resources/wildshift_data/sheets/reference.toml, "
        "and print it from exchange/print/reference.py or reference_attacks.py"
    )
