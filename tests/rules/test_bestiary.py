"""The built-in creatures: their figures, their names, and how much of them a forecast plays."""

import pytest

from makers import CATALOG
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.kinds import KINDS

BESTIARY = CATALOG.every(Creature)


def numbers_of(name):
    return CreatureNumbers(BESTIARY[CATALOG.identify(name, "creature", Creature)], CATALOG)


@pytest.mark.parametrize(
    ("name", "hit_dice", "saves", "morale", "xp", "move", "treasure"),
    [
        ("Orc", "1", [12, 13, 14, 15, 16], 6, 10, "120'", "D"),
        ("Goblin", "1-1", [14, 15, 16, 17, 18], 7, 5, "60'", "R (C)"),
        ("Dwarf", "1", [8, 9, 10, 13, 12], 8, 10, "60'", "G"),
        ("Wolf", "2+2", [12, 13, 14, 15, 16], 6, 25, "180'", ""),
        ("Red dragon", "10", [6, 7, 8, 8, 10], 10, 2300, "90', fly 240'", "H"),
        ("Bronze golem", "20", [6, 7, 8, 8, 10], 12, 4300, "240'", ""),
    ],
)
def test_a_creature_has_its_printed_figures(name, hit_dice, saves, morale, xp, move, treasure):
    numbers = numbers_of(name)
    creature = numbers.creature
    assert [each.value for each in numbers.saves.values()] == saves
    assert (creature.hit_dice, creature.morale, numbers.xp.value) == (hit_dice, morale, xp)
    assert (creature.move, creature.treasure) == (move, treasure)


def test_every_creature_has_notes_and_a_place_to_be_found():
    for key, creature in BESTIARY.items():
        assert creature.template is not None or (creature.notes and CATALOG.entries[key].tags), key


def test_every_name_finds_its_own_creature():
    assert len(BESTIARY) > 220
    for key, creature in BESTIARY.items():
        assert CATALOG.identify(creature.name, "creature", Creature) == key


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Owl Bear", "creature/owlbear"),
        ("Hellhound", "creature/hell-hound"),
        ("Carrion worm", "creature/carrion-worm"),
        ("Elf", "class/elf"),
        ("Invisible Stalker", "spell/invisible-stalker"),
    ],
)
def test_a_released_name_still_means_what_it_did(name, key):
    assert CATALOG.identify(name, "entry", *KINDS.values()) == key


def test_every_special_comes_with_an_attack_that_its_creature_has():
    warnings = {
        warning
        for each in BESTIARY.values()
        for warning in CreatureNumbers(each, CATALOG).warnings()
    }
    assert warnings == {"Has no attacks."}


def test_a_special_with_mechanics_is_played_whole():
    for owner in (*BESTIARY.values(), *CATALOG.every(CharacterClass).values()):
        for special in owner.traits:
            assert special.use == "text" or special.mechanics.is_simulated(special.use), owner.name


def abilities_of(creature):
    """Whether each ability that bears on a fight is played. The others are in its notes."""
    specials = [each.mechanics.is_simulated(each.use) for each in creature.traits]
    spells = [CATALOG.get_document(key, Spell).mechanics for key in creature.spells]
    if spells:
        specials.append(all(each.is_simulated("action") for each in spells))
    in_fields = (
        (creature.surprises, creature.surprised) != (2, 2),
        creature.nature == "undead",
        creature.limbs,
        creature.bodiless,
        any(attack.missile for attack in creature.attacks),
    )
    return specials + [True for has in in_fields if has]


def test_nineteen_abilities_in_twenty_are_played():
    played = [is_played for each in BESTIARY.values() for is_played in abilities_of(each)]
    assert sum(played) / len(played) >= 0.95
