"""A switch that the kernel ignores would show the GM odds that aren't their table's."""

import pytest

from makers import CATALOG, beast, character, lineup, many
from supers import FUROR, master
from wildshift.forecast.encounter import forecast
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.switches import SWITCHES

PARTY = [
    many(2, character(level=6, armour="plate", shield=True, scores={"strength": 16})),
    many(1, character("dwarf", 4, weapon="great-axe")),
    many(1, character("magic-user", 5, spells=["sleep", "web", "fire-ball"]), rank="back"),
]
FOES = [many(2, beast("ogre")), many(8, beast("kobold")), many(4, beast("gnoll"))]
VILLAINS = [CATALOG.find_document(f"villain/{name}") for name in ("furor", "striker")]
BESIDE = [{}, {"attack": "die-shift"}, {"wounds": True}]
"""Some switches mean nothing without another."""
NOT_ABOUT_FIGHTS = {"encumbrance"}
CHANGES = [
    (switch.key, value)
    for switch in SWITCHES
    for value in switch.values
    if value != getattr(RuleSet(name="Classic"), switch.key) and switch.key not in NOT_ABOUT_FIGHTS
]


@pytest.mark.parametrize(("key", "value"), CHANGES)
def test_each_setting_of_each_switch_changes_some_forecast(key, value):
    def figures(sides, switches):
        return forecast(lineup(*sides, **switches), 100, seed=1, workers=1)

    usual = {key: getattr(RuleSet(name="Classic"), key)}
    assert any(
        figures(sides, usual | others) != figures(sides, others | {key: value})
        for sides in ((PARTY, FOES), VILLAINS, (FUROR, master()))
        for others in BESIDE
    ), (
        f"{key}={value} changes no forecast. Add it to HouseRules and play it in the kernel. "
        "If it never comes up in these fights, add to PARTY or FOES."
    )
