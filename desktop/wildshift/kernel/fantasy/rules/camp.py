"""Between the fights of an adventure: what is carried on, healing, and rest."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import D3
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AtZero, Outcome
from wildshift.kernel.fantasy.profile import BodyPart, Wound
from wildshift.kernel.fantasy.rules.casting import memorise, use_magic
from wildshift.kernel.fantasy.rules.damage import heal
from wildshift.kernel.fantasy.rules.drain import lose_levels
from wildshift.kernel.fantasy.rules.outcomes import suffer
from wildshift.kernel.fantasy.spell import Aim, Stat
from wildshift.kernel.fantasy.tactics.magic import has_a_target


def carry_on(before: Combatant, one: Combatant) -> None:
    """Hit points, spent spells and items, injuries and deaths carry on.

    Spells and holds wear off, the bleeding are bound, and dropped gear is found. Special actions
    and a creature's spells are back for each fight.
    """
    one.full_hp = max(1, before.full_hp - _borrowed_hit_points(before))
    one.hp = min(before.hp, one.full_hp)
    if before.fallen:
        one.become(before.status)
    one.disabled = before.disabled
    one.arm_useless = before.arm_useless
    one.weakened = before.weakened
    one.speed_mod = before.speed_mod
    one.body_mod = before.body_mod
    one.armour_broken = before.armour_broken
    one.has_old_wound = before.has_old_wound or before.wounded
    if before.levels_lost:
        lose_levels(one, before.levels_lost)
    for place, left in enumerate(before.supplies_left):
        one.supplies_left[place] = left
    if before.wounds:
        one.wounds.update(before.wounds)
        if one.wounds.get(BodyPart.OFF_ARM) is Wound.CRIPPLED:
            suffer(one, Outcome.DROPS_SHIELD)
    for place, memory in enumerate(one.memory):
        if one.profile.is_character and not memory.slot.special:
            memory.spell = before.memory[place].spell


def _borrowed_hit_points(one: Combatant) -> i64:
    total: i64 = 0
    for running in one.timers:
        for stat, amount in running.timer.changes:
            if stat is Stat.HIT_POINTS:
                total += amount
    return total


def tend_wounds(healer: Combatant, *, everyone: bool) -> None:
    for memory in healer.memory:
        spell = memory.spell
        if spell is None or memory.slot.special or not spell.heals or spell.aim is Aim.FOES:
            continue
        if healer.standing and has_a_target(healer, spell, only_the_needy=not everyone):
            use_magic(healer, memory)


def rest(one: Combatant, *, overnight: bool) -> None:
    """A night brings back spells, ends light injuries and heals d3.

    Under "unconscious at 0", hit points are fatigue, and any rest erases all hits.
    """
    if one.status is Status.DEAD:
        return
    if overnight:
        memorise(one)
        if not one.has_old_wound:
            one.weakened = one.speed_mod = one.body_mod = 0
            one.disabled = False
    if one.rules.at_zero is AtZero.UNCONSCIOUS:
        heal(one, one.full_hp - one.hp)
    elif overnight:
        heal(one, one.roll(D3, "Hit points healed"))
