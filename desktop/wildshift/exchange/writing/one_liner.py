"""A stat block on one line, as a module prints it."""

from collections.abc import Mapping

from wildshift.exchange.sheets import Setting
from wildshift.exchange.writing.stat_block import StatBlock, as_classic, formula, stat_block
from wildshift.rules.encounter import Combatant
from wildshift.rules.fantasy.abilities import ABILITIES
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.equipment import ascending
from wildshift.rules.fantasy.saves import Save
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.figures import Figure


def one_liner(who: Combatant, setting: Setting) -> str:
    block = stat_block(who, setting)
    match who:
        case Creature():
            line = _creature(CreatureNumbers(who, setting.catalog), block)
        case Character():
            numbers = CharacterNumbers(who, as_classic(setting).rules, setting.catalog)
            line = _character(numbers, block)
        case _:
            figures = (f"{name} {text.partition('. ')[0]}" for name, text in block.figures)
            line = f"{who.name} ({block.kind}): {'; '.join(figures)}"
    return " ".join(line.split())


def _creature(numbers: CreatureNumbers, block: StatBlock) -> str:
    creature = numbers.creature
    hit_dice = str(numbers.hit_dice).replace("−", "-") + "*" * creature.specials
    fixed = numbers.fixed_hit_points
    fields = [
        _armour_class(creature.ac),
        f"HD {hit_dice}",
        f"hp {fixed.value}" if fixed else "",
        *_attacks(block, numbers.attack_bonus),
        f"MV {creature.move}" if creature.move else "",
        _saves(numbers.saves),
        f"ML {creature.morale}" if creature.morale else "",
        f"AL {creature.alignment}",
        f"XP {numbers.xp.value}",
    ]
    specials = ", ".join(trait.name for trait in creature.traits if trait.name)
    fields.append(f"Special {specials}" if specials else "")
    return f"{creature.name}: {'; '.join(filter(None, fields))}"


def _character(numbers: CharacterNumbers, block: StatBlock) -> str:
    character = numbers.character
    spells = ", ".join(numbers.catalog.get(each, Spell).name for each in character.memorised)
    fields = [
        _armour_class(numbers.armour_class.value),
        f"HD {numbers.row.dice}",
        f"hp {block.hp}",
        *_attacks(block, numbers.attack_bonus, " or "),
        _saves(numbers.saves),
        f"AL {character.alignment}",
        " ".join(f"{key.upper()} {character.abilities.score(key)}" for key in ABILITIES),
        f"Spells {spells}" if spells else "",
    ]
    return f"{character.name} ({numbers.title}): {'; '.join(filter(None, fields))}"


def _armour_class(descending: int) -> str:
    return f"AC {descending} [{ascending(descending)}]"


def _attacks(block: StatBlock, bonus: Figure, between: str = ", ") -> list[str]:
    """The melee routine, or else the missiles."""
    routines = (
        between.join(
            f"{strike.count} × {strike.name} ({formula(strike.damage, 'x')})"
            for strike in block.strikes
            if strike.missile == missile
        )
        for missile in (False, True)
    )
    attacks = " or ".join(filter(None, routines)) or "none"
    return [f"Att {attacks}", f"THAC0 {19 - bonus.value} [{bonus.value:+}]"]


def _saves(saves: Mapping[Save, Figure]) -> str:
    return "SV " + " ".join(f"{save[0].upper()}{figure.value}" for save, figure in saves.items())
