"""Wild and critical spells. A magic-user rolls d20 to cast, and no result is "nothing happens"."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.dice import D20, LOWER_OF_TWO_D6
from wildshift.kernel.fantasy.combatant import Combatant, Memory
from wildshift.kernel.fantasy.rules.effects import Casting
from wildshift.kernel.fantasy.spell import Spell
from wildshift.kernel.fantasy.tactics import choices

EMPOWERED: Final = 1
REPLACED: Final = 2
IMPROVED: Final = 3
RETAINED: Final = 4
SECOND_SPELL: Final = 5
ROLL_TWICE: Final = 6

IMPROVEMENTS: Final[tuple[str, ...]] = ("Double effect", "−4 to the save")
WHICH_STAYS: Final[tuple[str, ...]] = ("The spell just cast", "The spell rolled")


def roll_to_cast(caster: Combatant, memory: Memory, intended: Spell) -> list[Casting]:
    """Returns what is cast: the spell intended, a wild one, or a critical and perhaps a second."""
    roll = caster.roll(D20, "Casting roll")
    wild, critical = roll <= memory.slot.wild_up_to, roll >= memory.slot.critical_from
    caster.log.casting_roll(caster, intended, roll, wild, critical)
    if wild:
        spell = _go_wild(caster, intended, memory.slot.level)
        caster.log.casts_wild(caster, spell, intended)
        casting = Casting(caster, spell)
        casting.wild = True
        return [casting]
    castings = _go_critical(caster, memory, intended) if critical else [Casting(caster, intended)]
    caster.log.casts(caster, intended)
    if len(castings) > 1:
        caster.log.also_casts(caster, castings[1].spell)
    return castings


def _go_wild(caster: Combatant, named: Spell, level: i64) -> Spell:
    """Roll on the level's list. If the spell named comes up, name one of the next level and repeat.

    On the last list, the spell rolled is cast.
    """
    rolled = _roll_spell(caster, level)
    next_list = caster.rules.wild_lists.get(level + 1)
    if rolled.key != named.listed_as or not next_list:
        return rolled
    caster.log.escalates(rolled, level + 1)
    question = f"Name a level {level + 1} spell. If it comes up, the magic escalates again."
    named = _name_spell(caster, question, next_list, stock=choices.spell_to_name(next_list))
    return _go_wild(caster, named, level + 1)


def _go_critical(caster: Combatant, memory: Memory, spell: Spell) -> list[Casting]:
    results, level = _critical_results(caster), memory.slot.level
    casting = Casting(caster, spell)
    casting.empowered = EMPOWERED in results
    if IMPROVED in results:
        stock = choices.prefers_a_harder_save(spell)
        casting.piercing = caster.chooses_second("How is the spell improved?", IMPROVEMENTS, stock)
        casting.doubled = not casting.piercing
        caster.log.improved(casting.doubled)
    if REPLACED in results or RETAINED in results:
        remembered = _spell_remembered(caster, results, spell, level)
        memory.spell = remembered
        caster.log.remembers(caster, remembered)
    if SECOND_SPELL not in results:
        return [casting]
    lists = caster.rules.wild_lists
    offered = lists.get(level, []) + lists.get(level + 1, [])
    question = "Choose a second spell to cast as well."
    second = _name_spell(caster, question, offered, stock=choices.second_spell(offered))
    return [casting, Casting(caster, second)]


def _critical_results(caster: Combatant) -> list[int]:
    """The lower of 2d6. A 6 is two more rolls, in which a further 6 does nothing."""
    first = caster.roll(LOWER_OF_TWO_D6, "Critical result")
    caster.log.critical_result(first, is_extra_roll=False)
    if first != ROLL_TWICE:
        return [first]
    results: list[int] = []
    for _extra in range(2):
        results.append(caster.roll(LOWER_OF_TWO_D6, "Critical result"))
        caster.log.critical_result(results[-1], is_extra_roll=True)
    return results


def _spell_remembered(caster: Combatant, results: list[int], cast: Spell, level: i64) -> Spell:
    """With both a random replacement and the spell retained, the caster picks which stays."""
    if REPLACED not in results:
        return cast
    rolled = _roll_spell(caster, level)
    if RETAINED not in results:
        return rolled
    keeps_rolled = caster.chooses_second("Which stays in memory?", WHICH_STAYS, stock=False)
    return rolled if keeps_rolled else cast


def _roll_spell(caster: Combatant, level: i64) -> Spell:
    spells = caster.rules.wild_lists[level]
    roll = caster.roll(caster.rules.wild_dice[level], "Level {} spell list", str(level))
    caster.log.spell_rolled(level, roll, spells[roll - 1])
    return spells[roll - 1]


def _name_spell(caster: Combatant, question: str, spells: list[Spell], stock: i64) -> Spell:
    return spells[caster.choose(question, tuple([spell.name for spell in spells]), stock)]
