"""Seeing that nobody can win a fight, so that a forecast needn't play a hundred idle rounds.

Where there is any doubt the answer is no, which costs only time.
"""

from typing import Final

from wildshift.kernel.fantasy.affecting import is_immune
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import Outcome, OutcomeTable
from wildshift.kernel.fantasy.profile import Routine
from wildshift.kernel.fantasy.tactics.items import can_hurt_anyone, item_to_use
from wildshift.kernel.fantasy.tactics.magic import has_a_target

GRAVE_OUTCOMES: Final = {
    Outcome.DOWN,
    Outcome.BLEEDING,
    Outcome.BROKEN,
    Outcome.MAIMED,
    Outcome.DEAD,
}


def could_change_the_fight(one: Combatant) -> bool:
    if one.timers and any(each.timer.rounds for each in one.timers):
        return True
    if not one.standing:
        return one.bleeding
    if not one.arm_useless and _could_hurt_with_a_weapon(one):
        return True
    if one.profile.auras or one.confused_rounds or one.held_by is not None:
        return True
    for memory in one.memory:
        spell = memory.spell
        if spell is not None and spell.is_played and has_a_target(one, spell, only_the_needy=False):
            return True
    return one.allies.tactics.uses_items and item_to_use(one) is not None


def has_grave_mishaps(table: OutcomeTable | None) -> bool:
    """A GM's own table may fell someone whom no weapon can."""
    if table is None:
        return False
    words = [outcome for row in table.rows.values() for outcome, _rounds in row.outcomes]
    return not GRAVE_OUTCOMES.isdisjoint(words)


def _could_hurt_with_a_weapon(one: Combatant) -> bool:
    profile = one.profile
    usual = _could_hurt(one, profile.melee) or _could_hurt(one, profile.missiles)
    return usual or any(can_hurt_anyone(one, strike) for strike in profile.weapons)


def _could_hurt(attacker: Combatant, routine: Routine) -> bool:
    for strike in routine:
        if strike.grip is not None:
            return True
        for foe in attacker.foes.standing:
            if not is_immune(foe, strike.harms) or foe.profile.reactions:
                return True
    return False
