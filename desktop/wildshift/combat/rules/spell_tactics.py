"""Stock tactics for spells and special actions, and carrying them out."""

from wildshift.combat.arrays import ALWAYS, Bools, anyone, at_least, distinct, some
from wildshift.combat.battle import Status
from wildshift.combat.profiles import Slot
from wildshift.combat.rules.effects import Boosts, Impact, apply
from wildshift.combat.rules.outcomes import kill
from wildshift.combat.rules.ranks import in_melee
from wildshift.combat.rules.spell_targets import (
    affected,
    does,
    eligible,
    reached,
    side_for,
    turning_needed,
)
from wildshift.combat.rules.wild_spells import cast
from wildshift.combat.selection import Group, Selection
from wildshift.dice import die
from wildshift.rules.fantasy.effects import Damage, Heal, Mechanics
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.turning import AUTOMATIC, DESTROYS

TWO_D6 = die(6, 2)


def memorise(caster: Selection) -> None:
    for index, slot in enumerate(caster.profile.slots):
        caster.memorise(index, caster.battle.lineup.spellbook.number(slot.key))


def use_magic(actor: Selection) -> Selection:
    """Heal whoever needs it, or else use the highest spell that would do any good."""
    book, slots = actor.battle.lineup.spellbook, actor.profile.slots
    for index in sorted(range(len(slots)), key=lambda index: _priority(slots[index])):
        if not actor:
            break
        if not some(held := actor.memory(index)):
            continue
        if slots[index].wild is None and not _could_matter(actor, slots[index].spell.mechanics):
            continue
        casting = actor.unmarked()
        for number, holding in distinct(held):
            if number and book.spell(number).mechanics.played("action"):
                casting[holding] = _worth_it(actor.where(holding), book.spell(number), slots[index])
        if caster := actor.where(casting):
            cast_and_apply(caster, index)
            actor = actor.where(~casting)
    return actor


def take_effect(user: Selection, spell: Spell, boosts: Boosts) -> None:
    name, mechanics = spell.name, spell.mechanics
    marked = eligible(user, name, mechanics)
    if mechanics.save == "turning":
        roll = user.roll(TWO_D6, name)
        user.report("turns", roll=roll)
        marked &= turning_needed(user, side_for(user, mechanics)) <= at_least(roll, AUTOMATIC)
    user, marked, boosts = _with_targets(user, marked, boosts, name)
    if user:
        stronger = does(mechanics, Damage) or does(mechanics, Heal)
        marked = reached(user, name, mechanics, marked, 1 + boosts.doubled * (not stronger))
        user, marked, boosts = _with_targets(user, marked, boosts, name)
    if user:
        target, origin = side_for(user, mechanics).pairs(marked)
        if mechanics.save == "turning":
            kill(target.where(turning_needed(user, target) <= DESTROYS))
        apply(Impact(name, user, target, origin, boosts.at(origin)), mechanics, "action")


def in_need(patients: Group) -> Bools:
    """Worth a healing spell."""
    needy: Bools = (patients.hp * 2 <= patients.full_hp) | (patients.status == Status.DOWN)
    return needy


def _with_targets(
    user: Selection, marked: Bools, boosts: Boosts, name: str
) -> tuple[Selection, Bools, Boosts]:
    places = anyone(marked).nonzero()[0]
    if len(places) == user.size:
        return user, marked, boosts
    if user.battle.log is not None:
        user.where(~anyone(marked)).report("no effect", name=name)
    return user.at(places), marked.take(places, axis=1), boosts.at(places)


def _could_matter(user: Selection, mechanics: Mechanics) -> bool:
    """False for Turn Undead among the living, and the like, whatever the state of the fight."""
    everyone = Group(user.battle, 1 - user.side if mechanics.target == "foes" else user.side)
    return bool(mechanics.effects) and some(affected(everyone, mechanics))


def _priority(slot: Slot) -> tuple[bool, int, bool]:
    mechanics = slot.spell.mechanics
    return not does(mechanics, Heal), -slot.level, mechanics.target == "self"


def cast_and_apply(caster: Selection, index: int) -> None:
    book = caster.battle.lineup.spellbook
    if not caster.profile.slots[index].special:
        caster.spent += 1
    for casting in cast(caster, index):
        for number, chose in distinct(casting.spell):
            if book.spell(number).mechanics.played("action"):
                places = chose.nonzero()[0]
                take_effect(
                    casting.caster.at(places), book.spell(number), casting.boosts.at(places)
                )


def _worth_it(user: Selection, spell: Spell, slot: Slot) -> Bools:
    mechanics = spell.mechanics
    useful = eligible(user, spell.name, mechanics)
    if does(mechanics, Heal):
        useful &= in_need(side_for(user, mechanics))
    worth = anyone(useful)
    if mechanics.target != "foes":
        worth &= anyone(user.foes().standing) & _threatened(user, mechanics)
    return worth if slot.special else worth & (user.grip == 0) & _may_spend(user)


def _threatened(user: Selection, mechanics: Mechanics) -> Bools:
    """A spell on oneself waits until something can attack one."""
    lines = user.battle.lineup.lines(1 - user.side)
    if (
        mechanics.target != "self"
        or does(mechanics, Heal)
        or any(each.missiles for each, _ in lines)
    ):
        return ALWAYS
    return in_melee(user)


def _may_spend(user: Selection) -> Bools:
    if user.tactics.spells != "in-trouble":
        return ALWAYS if user.tactics.spells == "spend" else ~ALWAYS
    allies = user.allies()
    return anyone(~allies.standing | (allies.hp * 2 <= allies.full_hp))
