"""The steps of making and advancing a character. Each returns a new one."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from wildshift.dice import Roller, die
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.abilities import modifier, roll_abilities
from wildshift.rules.fantasy.character import Alignment, Character, Wielded
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass
from wildshift.rules.fantasy.earned_magic import with_earned_magic
from wildshift.rules.fantasy.shopping import go_shopping
from wildshift.rules.fantasy.spells import Spell, spells_by_level
from wildshift.rules.tables import roll_on


def blank_character(class_id: str, catalog: Catalog, level: int = 1) -> Character:
    """Average abilities, no armour, and the first weapon of the class's first kit."""
    character_class = catalog.get_document(class_id, CharacterClass)
    return Character(
        name=f"New {character_class.name.lower()}",
        class_id=class_id,
        level=level,
        xp=character_class.at(level).xp,
        weapons=tuple(Wielded(weapon=weapon) for weapon in character_class.kits[0].weapons[:1]),
    )


def roll_character(class_id: str, level: int, catalog: Catalog, roller: Roller) -> Character:
    """A complete, named and equipped character."""
    return roll_afresh(blank_character(class_id, catalog, level), catalog, roller)


def roll_afresh(character: Character, catalog: Catalog, roller: Roller) -> Character:
    """Roll everything again, keeping class, level and notes."""
    for step in (roll_best_abilities, reroll_hit_dice, roll_equipment, roll_spells, roll_name):
        character = step(character, catalog, roller)
    return replace(character, alignment=roller.pick(get_args(Alignment), "Alignment"))


def roll_abilities_in_order(character: Character, roller: Roller) -> Character:
    return replace(character, abilities=roll_abilities(character.ability_dice, roller))


def roll_best_abilities(character: Character, catalog: Catalog, roller: Roller) -> Character:
    """Roll in order, then swap the best score into the class's prime ability."""
    prime = _class_of(character, catalog).prime
    return replace(character, abilities=roll_abilities(character.ability_dice, roller, prime))


def roll_hit_dice(character: Character, catalog: Catalog, roller: Roller) -> Character:
    """Roll the hit dice that haven't been rolled."""
    character_class = _class_of(character, catalog)
    count = character_class.at(character.level).dice
    faces = [*character.hit_dice, *[None] * (count - len(character.hit_dice))]
    if missing := [index for index in range(count) if faces[index] is None]:
        roll = roller.roll(die(character_class.hit_die, len(missing)), "Hit points")
        for index, face in zip(missing, roll.faces, strict=True):
            faces[index] = face
    return replace(character, hit_dice=tuple(faces))


def reroll_hit_dice(character: Character, catalog: Catalog, roller: Roller) -> Character:
    cleared = replace(character, hit_dice=(), overrides=replace(character.overrides, hp=None))
    return roll_hit_dice(cleared, catalog, roller)


def roll_name(character: Character, catalog: Catalog, roller: Roller) -> Character:
    given = roll_on(_class_of(character, catalog).name_table, catalog, roller)
    return replace(character, name=f"{given} {roll_on('table/bynames', catalog, roller)}")


def roll_equipment(character: Character, catalog: Catalog, roller: Roller) -> Character:
    return with_earned_magic(go_shopping(character, catalog, roller), catalog, roller)


def roll_spells(character: Character, catalog: Catalog, roller: Roller) -> Character:
    """Fill every slot. A spell book holds one more spell of each level than there are slots."""
    character_class = _class_of(character, catalog)
    listed = spells_by_level(character_class.spell_list, catalog)
    book: list[str] = []
    memorised: list[str] = []
    for level, slots in enumerate(character_class.at(character.level).slots, start=1):
        known = roller.pick_several(listed.get(level, []), slots + 1, f"Level {level} spell")
        book += known
        memorised += (known * slots)[:slots]
    return replace(
        with_spells_back(character),
        memorised=tuple(memorised),
        spell_book=tuple(book) if character_class.spell_book else (),
    )


def with_level(character: Character, level: int, catalog: Catalog) -> Character:
    """Set the level, and XP to match. XP that the player entered is kept if it is enough."""
    character_class = _class_of(character, catalog)
    needed = character_class.at(level).xp
    untouched = character.xp == character_class.at(character.level).xp
    return replace(character, level=level, xp=needed if untouched else max(character.xp, needed))


def drained(character: Character, level: int, catalog: Catalog) -> Character:
    """After energy drain it has the least XP for its new level, and its share of hit points."""
    if level >= character.level:
        return character
    overrides = character.overrides
    if overrides.hp:
        lost = overrides.hp * (character.level - level) // character.level
        overrides = replace(overrides, hp=overrides.hp - lost)
    xp = _class_of(character, catalog).at(level).xp
    return replace(character, level=level, xp=xp, overrides=overrides)


def with_class(character: Character, class_id: str, catalog: Catalog) -> Character:
    """Change class. Hit dice of another size are to be rolled again."""
    old, new = _class_of(character, catalog), catalog.get_document(class_id, CharacterClass)
    untouched = character.xp == old.at(character.level).xp
    return replace(
        character,
        class_id=class_id,
        xp=new.at(character.level).xp if untouched else character.xp,
        hit_dice=character.hit_dice if new.hit_die == old.hit_die else (),
    )


def level_up(character: Character, catalog: Catalog, roller: Roller) -> Character:
    if character.level == TOP_LEVEL:
        raise WildshiftError(f"Level {TOP_LEVEL} is the highest there is.")
    raised = with_level(character, character.level + 1, catalog)
    if character.overrides.hp is None:
        return roll_hit_dice(raised, catalog, roller)
    # Hit points that were typed in have no dice behind them, so the gain is added to them.
    character_class = _class_of(character, catalog)
    old, new = character_class.at(character.level), character_class.at(raised.level)
    gain = new.flat - old.flat
    if new.dice > old.dice:
        roll = roller.roll(die(character_class.hit_die, new.dice - old.dice), "Hit points")
        bonus = modifier(character.abilities.constitution)
        gain += sum(max(1, face + bonus) for face in roll.faces)
    return replace(raised, overrides=replace(raised.overrides, hp=character.overrides.hp + gain))


def with_hit_die(character: Character, index: int, face: int | None) -> Character:
    faces = [*character.hit_dice, *[None] * (index + 1 - len(character.hit_dice))]
    faces[index] = face
    return replace(character, hit_dice=tuple(faces))


def with_main_weapon(character: Character, weapon: str) -> Character:
    first, *others = character.weapons or (Wielded(),)
    return replace(character, weapons=(replace(first, weapon=weapon), *others))


def with_memorised(character: Character, spells: Sequence[str], catalog: Catalog) -> Character:
    """Set the memorised spells, sorted by level. One that was spent or replaced stays so."""
    spell_list = _class_of(character, catalog).spell_list
    ordered = sorted(spells, key=lambda key: catalog.get_document(key, Spell).level_on(spell_list))
    earlier = list(zip(character.memorised, character.memory, strict=True))
    character = with_spells_back(replace(character, memorised=tuple(ordered)))
    for slot, spell_id in enumerate(ordered):
        if same := next((pair for pair in earlier if pair[0] == spell_id), None):
            earlier.remove(same)
            character = with_slot(character, slot, same[1])
    return character


def memorise(character: Character, spell_id: str, catalog: Catalog) -> Character:
    """Add a memorised spell, and put it in the spell book if the class has one."""
    if _class_of(character, catalog).spell_book and spell_id not in character.spell_book:
        character = replace(character, spell_book=(*character.spell_book, spell_id))
    return with_memorised(character, (*character.memorised, spell_id), catalog)


def with_slot(character: Character, slot: int, spell_id: str | None) -> Character:
    """Set what a spell slot holds now. None means spent."""
    memory = {**character.present.memory, slot: spell_id}
    if spell_id == character.memorised[slot]:
        del memory[slot]
    return replace(character, present=replace(character.present, memory=memory))


def with_spells_back(character: Character) -> Character:
    return replace(character, present=replace(character.present, memory={}))


def _class_of(character: Character, catalog: Catalog) -> CharacterClass:
    return catalog.get_document(character.class_id, CharacterClass)
