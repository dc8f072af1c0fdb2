"""Casting from memory, with wild and critical results."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from wildshift.combat.arrays import Bools, Ints, some
from wildshift.combat.rules.effects import UNBOOSTED, Boosts
from wildshift.combat.rules.spell_targets import does
from wildshift.combat.selection import Selection
from wildshift.dice import die, parse
from wildshift.rules.fantasy.effects import Damage, Mechanics

D20 = die(20)
CRITICAL_DICE = parse("2d6kl1")
EMPOWERED, REPLACED, HONED, RETAINED, TWINNED, ROLL_TWICE = range(1, 7)


@dataclass(frozen=True)
class Casting:
    """The spells that came of casting, for their effects to be applied."""

    caster: Selection
    spell: Ints
    boosts: Boosts = UNBOOSTED


def cast(caster: Selection, slot: int) -> list[Casting]:
    """Cast what is in a slot. No result is ever "nothing happens"."""
    place, intended = caster.profile.slots[slot], caster.memory(slot)
    if not place.at_will:
        caster.memorise(slot, 0)
    if place.wild is None:
        caster.report("uses" if place.special else "casts", spell=intended)
        return [Casting(caster, intended)]
    roll = caster.roll(D20, "Casting roll")
    wild, critical = roll < place.wild.stop, roll >= place.critical.start
    caster.report("casting roll", spell=intended, roll=roll, wild=wild, critical=critical)
    spell, boosts = intended.copy(), np.zeros((3, caster.size), np.int16)
    extra: list[Casting] = []
    if some(wild):
        named = caster.battle.lineup.spellbook.as_listed(intended[wild])
        spell[wild] = _go_wild(caster.where(wild), named, place.level)
    if some(critical):
        boosts[:, critical], extra = _go_critical(caster.where(critical), intended[critical], slot)
    if caster.battle.log is not None:
        caster.where(~wild).report("casts", spell=spell[~wild])
        caster.where(wild).report("casts wild", spell=spell[wild], intended=intended[wild])
    for second in extra:
        second.caster.report("also casts", spell=second.spell)
    return [Casting(caster, spell, Boosts(*boosts)), *extra]


def _go_wild(caster: Selection, named: Ints, level: int) -> Ints:
    """Roll on a level's list, and escalate wherever the spell named comes up."""
    rolled = _roll_spell(caster, level)
    following = caster.battle.lineup.spellbook.wild_list(level + 1)
    if following.size and some(again := rolled == named):
        escalating = caster.where(again)
        escalating.report("escalates", spell=rolled[again], level=level + 1)
        question = f"Name a level {level + 1} spell. If it comes up, the magic escalates again."
        rolled[again] = _go_wild(
            escalating, _name_spell(escalating, question, following, _is_idle), level + 1
        )
    return rolled


def _go_critical(caster: Selection, spell: Ints, slot: int) -> tuple[Ints, list[Casting]]:
    """Returns the fields of `Boosts` as rows, and any second spell."""
    level = caster.profile.slots[slot].level
    has = _critical_results(caster)
    boosts = np.zeros((3, caster.size), np.int16)
    boosts[0] = has[EMPOWERED]
    book = caster.battle.lineup.spellbook
    all_or_nothing = book.which(
        spell[has[HONED]], lambda each: each.save and not does(each, Damage)
    )
    honing = caster.where(has[HONED]).choose(
        "How is the spell improved?",
        ("Double effect", "−4 to the save"),
        stock=all_or_nothing,
    )
    caster.where(has[HONED]).report("honed", doubled=honing == 0)
    boosts[1:, has[HONED]] = honing == 0, honing == 1

    remembered = spell * has[RETAINED]
    remembered[has[REPLACED]] = _roll_spell(caster.where(has[REPLACED]), level)
    if some(both := has[REPLACED] & has[RETAINED]):
        options = ("The spell just cast", "The spell rolled")
        kept = caster.where(both).choose("Which stays in memory?", options, stock=0)
        remembered[both] = np.where(kept == 0, spell[both], remembered[both])
    caster.memorise(slot, remembered)
    caster.where(remembered > 0).report("remembers", spell=remembered[remembered > 0])

    twinning = caster.where(has[TWINNED])
    if not twinning:
        return boosts, []
    choices = np.concatenate([book.wild_list(level), book.wild_list(level + 1)])
    second = _name_spell(twinning, "Choose a second spell to cast as well.", choices, _is_hostile)
    return boosts, [Casting(twinning, second)]


def _critical_results(caster: Selection) -> dict[int, Bools]:
    """Where each result came up. A 6 is two more rolls, and a repeat counts once."""
    rolls = [caster.roll(CRITICAL_DICE, "Critical result")]
    caster.report("critical", result=rolls[0])
    twice = rolls[0] == ROLL_TWICE
    for _ in range(2):
        more = caster.each(0)
        more[twice] = caster.where(twice).roll(CRITICAL_DICE, "Critical result")
        caster.where(twice).report("further critical", result=more[twice])
        rolls.append(more)
    return {result: (np.array(rolls) == result).any(axis=0) for result in range(1, ROLL_TWICE)}


def _roll_spell(caster: Selection, level: int) -> Ints:
    listed = caster.battle.lineup.spellbook.wild_list(level)
    roll = caster.roll(die(len(listed)), f"Level {level} spell list")
    caster.report("rolls spell", roll=roll, level=level, spell=listed[roll - 1])
    return listed[roll - 1]


def _name_spell(
    caster: Selection, question: str, choices: Ints, suits: Callable[[Mechanics], bool]
) -> Ints:
    """Stock tactics name the last spell that suits, which is from the highest list offered."""
    book = caster.battle.lineup.spellbook
    stock = max(book.which(choices, suits).nonzero()[0].tolist(), default=0)
    return choices[
        caster.choose(question, [book.spell(each).name for each in choices], stock=stock)
    ]


def _is_hostile(mechanics: Mechanics) -> bool:
    return bool(mechanics.effects) and mechanics.target == "foes"


def _is_idle(mechanics: Mechanics) -> bool:
    return not mechanics.effects
