"""Putting a victim in a condition, and dispelling what it is under."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.affecting import ailments_of, ends
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.modifiers import change_stat
from wildshift.kernel.fantasy.rules.outcomes import kill
from wildshift.kernel.fantasy.rules.timers import end_timer, start_timer
from wildshift.kernel.fantasy.spell import Disable, Dispel, Spell, Stat
from wildshift.kernel.fantasy.states import DOOMED
from wildshift.kernel.fantasy.timer import Timer

STRONG_FROM: Final = 4
"""The Hit Dice from which a creature that isn't man-sized can tear out of a web."""
GIANT_FROM: Final = 8
ROUNDS_FOR_THE_STRONG: Final = 4
ROUNDS_FOR_A_GIANT: Final = 2


def disable(victim: Combatant, effect: Disable, spell: Spell, by: Combatant, times: i64) -> None:
    """`times` multiplies how long it lasts."""
    if effect.condition in victim.profile.immune_to:
        victim.log.unaffected(victim, spell)
    elif effect.status is Status.DEAD:
        if victim.status is not Status.DEAD:
            by.take_blame(victim, victim.hp)
            if effect.condition == "petrified":
                victim.log.suffers(victim, effect.condition, spell)
            kill(victim)
    elif not victim.standing:
        return
    elif effect.condition == "entangled" and _rounds_to_tear_free(victim):
        _entangle(victim, spell)
    elif effect.status is not None:
        by.take_blame(victim, victim.hp)
        _put_out(victim, effect.status, effect, spell, times)
    else:
        _hamper(victim, effect, spell, times)


def dispel(target: Combatant, effect: Dispel, spell: Spell, *, ally: bool) -> None:
    ended = [each for each in ailments_of(target) if ends(effect, each)] if ally else []
    if not effect.ends:
        for running in target.timers.copy():
            if running.timer.is_boon != ally:
                end_timer(target, running)
    if "confused" in ended:
        target.confused_rounds = 0
    if "doomed" in ended:
        target.remove_states(DOOMED)
    if target.status.value in ended:
        target.become(Status.STANDING)
    if ended or not ally:
        target.log.dispelled(target, spell)


def _put_out(victim: Combatant, status: Status, effect: Disable, spell: Spell, times: i64) -> None:
    victim.become(status)
    victim.allies.anyone_has_slept |= status is Status.ASLEEP
    if effect.condition == "barred":
        victim.log.suffers(victim, effect.condition, spell)
    else:
        victim.log.put_out(victim, status, spell)
    if spell.rounds is not None:
        rounds = times * victim.roll(spell.rounds, "{}: duration", spell.name)
        start_timer(victim, Timer(name=spell.name, rounds=rounds, status=status))


def _hamper(victim: Combatant, effect: Disable, spell: Spell, times: i64) -> None:
    match effect.condition:
        case "stunned":
            victim.stun(times * victim.roll(effect.rounds, "{}: duration", spell.name))
        case "confused":
            rounds = times * victim.roll(effect.rounds, "{}: duration", spell.name)
            victim.confused_rounds = max(victim.confused_rounds, rounds)
        case "doomed":
            victim.add_states(DOOMED)
        case "prone" if victim.profile.jointed:
            victim.fall_prone()
        case "disarmed" if victim.profile.armed:
            victim.drop_weapon()
        case "unarmoured" if victim.armour_broken < victim.profile.breakable_armour:
            victim.armour_broken = victim.profile.breakable_armour
        case _:
            victim.log.unaffected(victim, spell)
            return
    victim.log.suffers(victim, effect.condition, spell)


def _rounds_to_tear_free(victim: Combatant) -> i64:
    """0 for one that is too weak to do so during the fight."""
    profile = victim.profile
    if profile.is_character or (profile.hit_dice <= STRONG_FROM and not profile.large):
        return 0
    return ROUNDS_FOR_A_GIANT if profile.hit_dice >= GIANT_FROM else ROUNDS_FOR_THE_STRONG


def _entangle(victim: Combatant, spell: Spell) -> None:
    """Until it tears free it can't move or attack, and is attacked at +2."""
    rounds = _rounds_to_tear_free(victim)
    victim.stun(rounds)
    victim.log.entangled(victim, spell, rounds)
    if spell.name not in victim.affected_by:
        victim.affected_by.append(spell.name)
        change_stat(victim, Stat.ARMOUR, -2)
        start_timer(victim, Timer(name=spell.name, rounds=rounds, changes=((Stat.ARMOUR, -2),)))
