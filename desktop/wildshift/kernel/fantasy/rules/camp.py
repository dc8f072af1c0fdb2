"""Between the fights of an adventure: healing and rest."""

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import D3
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AtZero
from wildshift.kernel.fantasy.rules.casting import memorise, use_magic
from wildshift.kernel.fantasy.rules.damage import heal
from wildshift.kernel.fantasy.spell import Aim
from wildshift.kernel.fantasy.tactics.magic import has_a_target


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
