"""A stat block on one line, as a module prints it, in words that the importer reads back."""

from collections.abc import Iterator

from wildshift.exchange.exporters.stat_block import StatBlock, as_classic, formula, stat_block
from wildshift.exchange.exporters.write_up import write_up
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.fighting import saves_in_line
from wildshift.rules.encounter import CombatantDocument
from wildshift.rules.fantasy.abilities import ABILITIES
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.effects import AnyEffect, Modifier, Regeneration, Resistance, Special
from wildshift.rules.fantasy.equipment import ascending, thac0
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.figures import Figure
from wildshift.rules.supers.hero import Super

_RIDERS = ("poison", "paralysis", "petrifaction")
"""Specials that are written beside an attack's damage."""
_TAKES = {
    "none": "immune to",
    "half": "half damage from",
    "one-less": "-1 damage from",
    "one-more": "+1 damage from",
    "half-more": "+50% damage from",
    "double": "double damage from",
}
_HARMS = {
    "mundane": "mundane weapons",
    "unsilvered": "unsilvered weapons",
    "man-sized": "man-sized foes",
}


def one_liner(who: CombatantDocument, context: SheetContext) -> str:
    """A combatant on one line. A super gets a write-up of a few lines instead."""
    if isinstance(who, Super):
        return write_up(who, context)
    block = stat_block(who, context)
    if isinstance(who, Creature):
        line = _creature(CreatureNumbers(who, context.catalog), block)
    else:
        line = _character(CharacterNumbers(who, as_classic(context).rules, context.catalog), block)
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
        f"SV {saves_in_line(numbers.saves)}",
        f"ML {creature.morale}" if creature.morale else "",
        f"AL {creature.alignment}" + (", unintelligent" if creature.nature == "mindless" else ""),
        f"XP {numbers.xp.value}",
        f"TT {creature.treasure}" if creature.treasure else "",
    ]
    specials = ", ".join(dict.fromkeys(_specials(numbers)))
    fields.append(f"Special {specials}" if specials else "")
    return f"{creature.name}: {'; '.join(filter(None, fields))}"


def _specials(numbers: CreatureNumbers) -> Iterator[str]:
    creature = numbers.creature
    carried = [rider for strike in numbers.strikes for rider in _riders(strike)]
    if creature.nature == "undead":
        yield "Undead"
    for trait in creature.traits:
        phrases = [_phrase(effect) for effect in trait.mechanics.played(trait.use)]
        if trait.use == "always" and phrases and all(phrases):
            yield from (phrase.capitalize() for phrase in phrases)
        elif trait.name and trait not in carried:
            yield trait.name
    for spell_id in creature.spells:
        yield f"Casts {numbers.catalog.get_document(spell_id, Spell).name}"


def _phrase(effect: AnyEffect) -> str:
    """The effect in a few words that the importer knows, or else ""."""
    match effect:
        case Resistance() if effect.unless:
            return ""
        case Resistance(to="unsilvered", takes="none", unless=None):
            return "harmed only by silver or magic"
        case Resistance(unless=None) if effect.takes in _TAKES:
            return f"{_TAKES[effect.takes]} {_HARMS.get(effect.to, effect.to)}"
        case Regeneration():
            return f"regenerates {effect.amount} hp a round"
        case Modifier(stat="saves") if effect.amount.isdigit():
            return f"+{effect.amount} to saves"
    return ""


def _riders(strike: Strike) -> list[Special]:
    return [rider for rider in strike.riders if rider.name.casefold() in _RIDERS]


def _character(numbers: CharacterNumbers, block: StatBlock) -> str:
    character = numbers.character
    spells = ", ".join(
        numbers.catalog.get_document(each, Spell).name for each in character.memorised
    )
    fields = [
        _armour_class(numbers.armour_class.value),
        f"HD {numbers.row.dice}",
        f"hp {block.hp}",
        *_attacks(block, numbers.attack_bonus, " or "),
        f"SV {saves_in_line(numbers.saves)}",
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
        between.join(_attack(strike) for strike in block.strikes if strike.missile == missile)
        for missile in (False, True)
    )
    attacks = " or ".join(filter(None, routines)) or "none"
    return [f"Att {attacks}", f"THAC0 {thac0(bonus.value)} [{bonus.value:+}]"]


def _attack(strike: Strike) -> str:
    harm = [formula(strike.damage, "x"), *(rider.name.lower() for rider in _riders(strike))]
    ranged = " ranged" if strike.missile else ""
    return f"{strike.count} × {strike.name} ({' + '.join(harm)}{ranged})"
