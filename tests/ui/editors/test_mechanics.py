"""Everything in the effect vocabulary can be built in the window, and is put into words."""

from typing import get_args

import pytest
from msgspec.structs import fields, replace
from PySide6.QtCore import Qt

from wildshift.exchange.sheets.mechanics import USES_OF_FIELDS, describe_special
from wildshift.rules.fantasy.effects import (
    PLAYED,
    AnyEffect,
    Damage,
    Mechanics,
    Resistance,
    Special,
    Use,
)
from wildshift.ui.editors.mechanics.specials import USES

# Each step is a field, the GM's action, the widget, what is given to it, and the value stored.
EFFECT_STEPS = {
    "Damage": [
        ("dice", "type", "Damage dice", "2d4", "2d4"),
        ("element", "choose", "Element", "Cold", "cold"),
        ("times", "choose", "How often", "For each level", "level"),
        ("rounds", "type", "Rounds of damage", 3, 3),
    ],
    "Heal": [("dice", "type", "Healing dice", "2d4", "2d4")],
    "Disable": [
        ("condition", "choose", "Condition", "Stunned", "stunned"),
        ("rounds", "type", "Rounds", "1d4", "1d4"),
    ],
    "Modifier": [
        ("stat", "choose", "Changes", "to armour", "armour"),
        ("amount", "type", "Amount", "2", "2"),
        ("against", "type", "Against", "large", "large"),
    ],
    "Resistance": [
        ("to", "choose", "From", "fire", "fire"),
        ("takes", "choose", "Takes", "half damage", "half"),
        ("unless", "choose", "Except", "except magic", "magic"),
    ],
    "Regeneration": [("amount", "type", "Hit points a round", 1, 1)],
    "Grapple": [
        ("instead", "click", "Hit does no damage", None, False),
        ("constriction", "type", "Damage a round", "1d4", "1d4"),
        ("tearing", "type", "Damage for pulling free", "1d6", "1d6"),
        ("escape", "click", "Can be escaped", None, False),
        ("latches", "click", "Stops attacking", None, True),
        ("swallows", "click", "Swallows", None, True),
    ],
    "Drain": [
        ("amount", "type", "Amount drained", 2, 2),
        ("what", "choose", "Drains", "Strength", "strength"),
    ],
    "Become": [("state", "choose", "State", "flying", "flying")],
    "Immunity": [("to", "choose", "Immune to", "Charmed", "charmed")],
    "Dispel": [("ends", "type", "Ends only", "held", ("held",))],
    "Summon": [
        ("name", "type", "Their name", "Bat", "Bat"),
        ("count", "type", "Number summoned", "2d4", "2d4"),
        ("hit_dice", "type", "Their Hit Dice", "2+1", "2+1"),
        ("ac", "type", "Their AC", 4, 4),
        ("damage", "type", "Their damage", "1d4, 1d4", "1d4, 1d4"),
        ("needs_magic", "click", "Only magic hurts them", None, True),
        ("delay", "type", "Rounds of delay", "1d4", "1d4"),
        ("replaces", "click", "They replace it", None, True),
    ],
    "Ward": [
        ("against", "type", "Spells stopped", "sleep", "sleep"),
        ("reflects", "click", "Throws it back", None, True),
        ("chance", "type", "Percent of spells stopped", 25, 25),
        ("stops_areas", "click", "Stops areas too", None, True),
    ],
    "Rise": [("rounds", "type", "Rounds until it rises", "1d4", "1d4")],
}
OPTION_STEPS = {
    "action": [
        ("uses", "type", "Uses a fight", 3, 3),
        ("chance", "type", "Percent chance", 50, 50),
        ("opens", "add", "First use is certain", None, True),
        ("free", "add", "Can attack as well", None, True),
        ("once_each", "add", "Once for each target", None, True),
        ("target", "choose", "Aimed at", "Allies", "allies"),
        ("count", "type", "How many", "1d4", "1d4"),
        ("hit_dice", "type", "Hit Dice affected in all", "2d8", "2d8"),
        ("max_hit_dice", "type", "Affects up to HD", 4, 4),
        ("affects", "choose", "Affects", "People", "person"),
        ("only", "type", "Only those called", "orc", "orc"),
        ("never", "type", "Never those called", "elf", "elf"),
        ("range", "type", "Range in feet", 0, 0),
        ("area", "add", "Catches friends", None, True),
        ("save", "choose", "Save", "Breath", "breath"),
        ("save_penalty", "type", "Penalty to the save", 2, 2),
        ("attack_roll", "add", "Needs an attack roll", None, True),
        ("attack_bonus", "type", "Bonus to that roll", 4, 4),
        ("save_negates", "add", "A save avoids damage", None, True),
        ("needs_company", "type", "Needs a group of", 20, 20),
        ("rounds", "type", "Rounds it lasts", "1d6", "1d6"),
    ],
    "hit": [
        ("attack", "type", "With the attack", "claw", "claw"),
        ("needs_hits", "type", "Hits needed in a round", 2, 2),
        ("needs_roll", "type", "Attack roll needed", 18, 18),
        ("needs_margin", "type", "Or a hit by a margin of", 4, 4),
    ],
    "gaze": [("uses", "click", "Every round", None, None)],
    "struck": [
        ("struck_by", "type", "Only when struck by", "edged", ("edged",)),
        ("not_struck_by", "type", "Not when struck by", "fire", ("fire",)),
    ],
}


def names_of_fields(kind):
    return {field.name for field in fields(kind)}


def special(gm):
    return gm.document.traits[-1]


def add_special(gm, use, effect):
    gm.open("Ogre")
    gm.tab("Special")
    gm.type("Add a special", "something else")
    gm.choose("Use", USES[use])
    gm.type("Add an effect", effect)


def take_step(gm, action, widget, given):
    """The step must change the special's description."""
    before = describe_special(special(gm))
    if not gm.every(widget):
        gm.type("Add an option", widget)
    if action == "click":
        gm.click(widget)
    elif action != "add":
        getattr(gm, action)(widget, given)
    assert describe_special(special(gm)) != before, widget
    assert describe_special(special(gm)) in gm.sheet()


@pytest.mark.parametrize("kind", get_args(AnyEffect), ids=lambda kind: kind.__name__)
def test_every_field_of_every_effect_has_a_widget_and_words(gm, kind):
    steps = EFFECT_STEPS[kind.__name__]
    assert {step[0] for step in steps} == names_of_fields(kind)
    use = next(use for use in ("always", *PLAYED) if kind in PLAYED[use])
    add_special(gm, use, kind.__name__)
    assert "Not simulated" not in describe_special(special(gm))
    for _, action, widget, given, _ in steps:
        take_step(gm, action, widget, given)
    assert special(gm).mechanics.effects == (kind(**{step[0]: step[-1] for step in steps}),)


@pytest.mark.parametrize("use", OPTION_STEPS)
def test_every_option_has_a_widget_and_words(gm, use):
    add_special(gm, use, "Damage")
    for field, action, widget, given, stored in OPTION_STEPS[use]:
        take_step(gm, action, widget, given)
        part = special(gm) if field in names_of_fields(Special) else special(gm).mechanics
        assert getattr(part, field) == stored


def test_no_option_or_use_is_missed():
    options = names_of_fields(Special) | names_of_fields(Mechanics)
    options -= {"name", "text", "use", "mechanics", "effects"}
    assert {step[0] for steps in OPTION_STEPS.values() for step in steps} == options
    assert set(USES_OF_FIELDS) == options
    assert set(USES) == set(get_args(Use))


def test_an_option_is_folded_until_asked_for_and_removing_it_can_be_undone(gm):
    add_special(gm, "action", "Damage")
    assert not gm.every("Range in feet")
    gm.type("Add an option", "range")
    assert gm.window.focusWidget() is gm.find("Range in feet")
    gm.type("Range in feet", 90)
    gm.click("Remove option")
    assert special(gm).mechanics.range is None
    assert not gm.every("Range in feet")
    gm.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert gm.find("Range in feet").number() == 90


def test_options_left_from_another_use_are_not_described():
    mechanics = Mechanics(range=90, save="breath", effects=(Damage(element="fire"),))
    breath = Special(use="action", uses=3, chance=50, opens=True, mechanics=mechanics)
    assert describe_special(breath) == (
        "3 a fight, 50% of the time after the first: 1 foe within 90': 1d6 fire damage; "
        "a save against breath halves it."
    )
    assert describe_special(replace(breath, use="hit")) == (
        "On a hit with any melee attack, 50% of the time: 1d6 fire damage; "
        "a save against breath halves it."
    )


def test_like_resistances_share_a_phrase():
    proofs = tuple(Resistance(to=harm, unless="fire") for harm in ("edged", "cold", "acid"))
    hide = Special(use="always", mechanics=Mechanics(effects=(*proofs, Resistance(takes="half"))))
    assert describe_special(hide) == (
        "No damage from edged weapons, cold or acid (except fire), "
        "half damage from mundane weapons."
    )


def test_a_spell_can_be_marked_reversed_useless_or_improvised(gm):
    gm.menu("New", "For the rulebook", "Spell")
    gm.click("A reversed spell")
    gm.click("No use in a fight")
    assert "reversed" in gm.sheet()
    assert "It has no use in a fight." in gm.sheet()
    gm.type("Add an effect", "disable")
    gm.click("Only as a wild spell")
    assert "Only as a wild spell: 1 foe: held." in gm.sheet()


def test_only_a_missile_weapon_has_a_range(gm):
    gm.menu("New", "For the rulebook", "Weapon")
    assert not gm.find("Range in feet").isEnabled()
    assert "Range" not in gm.sheet()
    gm.click("Missile")
    gm.type("Range in feet", 60)
    assert "Range 60'" in gm.sheet()
