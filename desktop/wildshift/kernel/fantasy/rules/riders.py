"""Whether a hit sets off the poison, hug or the like that rides on it."""

from wildshift.kernel.dice import D6, D20
from wildshift.kernel.fantasy.affecting import is_right_kind
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AttackRule
from wildshift.kernel.fantasy.profile import ARMOUR_NUMBERS
from wildshift.kernel.fantasy.rules.effects import by_chance
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.spell import Aim, Spell


def is_turned_aside(swing: Swing, target: Combatant) -> bool:
    """Under die shift, armour stops what rides on a hit on a d6 at or under its number."""
    if target.rules.attack is not AttackRule.DIE_SHIFT:
        return False
    number = ARMOUR_NUMBERS[target.profile.armour]
    if not number:
        return False
    roll = target.roll(D6, "Armour against {}", swing.strike.name)
    target.log.armour_test(target, roll, number)
    return roll <= number


def is_set_off(swing: Swing, rider: Spell, target: Combatant) -> bool:
    attacker, trigger = swing.attacker, rider.trigger
    if rider.aim is not Aim.SELF and not is_right_kind(target, rider):
        return False
    if trigger.needs_hits > 1:
        attacker.hits = attacker.hits + 1 if attacker.last_hit == target.place else 1
        attacker.last_hit = target.place
        if attacker.hits != trigger.needs_hits:
            return False
    if (trigger.needs_roll or trigger.needs_margin) and not _is_good_enough(swing, rider):
        return False
    return by_chance(attacker, rider)


def _is_good_enough(swing: Swing, rider: Spell) -> bool:
    """Die shift has no attack roll, so a d20 is rolled, and a margin counts from 11."""
    trigger = rider.trigger
    roll = swing.natural or swing.attacker.roll(D20, "{}", rider.name)
    if trigger.needs_roll and roll >= trigger.needs_roll:
        return True
    return trigger.needs_margin > 0 and roll >= (swing.needed or 11) + trigger.needs_margin
