"""Attacks with a d20: the classic rolls to hit and for damage, and the one roll that is both."""

from mypy_extensions import i64

from wildshift.kernel.dice import D20
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AttackRule
from wildshift.kernel.fantasy.rules.circumstances import circumstances
from wildshift.kernel.fantasy.rules.crits import critical_hit, is_critical
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.spell import Spell


def hit_then_damage(swing: Swing, target: Combatant) -> i64:
    """Returns the damage, or 0 for a miss. A touch that hits counts as 1."""
    needed = _roll_to_hit(swing, target)
    if swing.natural < needed:
        return 0
    if swing.strike.is_a_touch:
        return 1
    if is_critical(swing):
        return critical_hit(swing, target)
    return swing.rolled_damage()


def one_roll(swing: Swing, target: Combatant) -> i64:
    """The faces that hit are spread evenly over the damage range. Returns 0 for a miss."""
    needed = _roll_to_hit(swing, target)
    if swing.natural < needed:
        return 0
    lowest, highest = swing.strike.dice.lowest, swing.strike.dice.highest
    hitting_faces, place = 21 - needed, swing.natural - needed + 1
    spread = (highest - lowest + 1) * (2 * place - 1) // (2 * hitting_faces)
    return swing.damage_for(lowest + spread)


def throw_hits(thrower: Combatant, target: Combatant, spell: Spell) -> bool:
    """The attack roll for a flask or the like. Under die shift it always lands."""
    if thrower.rules.attack is AttackRule.DIE_SHIFT:
        return True
    armour_class = target.profile.armour_class + target.armour_bonus() + target.missile_armour_mod
    bonus = thrower.profile.throwing + thrower.attack_bonus() + spell.attack_bonus
    needed = lowest_hit(armour_class, bonus)
    roll = thrower.roll(D20, "Attack")
    thrower.log.throws(thrower, target, spell, needed, roll)
    return roll >= needed


def armour_bonus_against(swing: Swing, target: Combatant) -> i64:
    """What spells and mishaps add to the target's armour. Being exposed lasts one attack."""
    bonus = target.armour_bonus()
    if swing.strike.missile:
        bonus += target.missile_armour_mod
    if target.exposed:
        target.exposed = False
        bonus -= 2
    return bonus


def _roll_to_hit(swing: Swing, target: Combatant) -> i64:
    """Makes the attack roll, and returns the lowest face that hits."""
    attacker = swing.attacker
    bonus = swing.strike.bonus + attacker.attack_bonus() + swing.pool_bonus
    if attacker.has_circumstances:
        bonus += circumstances(attacker, swing.strike, target)
    armour_class = target.profile.armour_class + armour_bonus_against(swing, target)
    needed = swing.needed = lowest_hit(armour_class, bonus)
    roll = swing.attack_roll()
    attacker.log.attack(
        attacker, target, swing.strike, swing.pool_bonus, bonus, armour_class, needed, roll
    )
    return needed


def lowest_hit(armour_class: i64, bonus: i64) -> i64:
    """A 20 always hits, and a 1 never does."""
    return min(max(armour_class - bonus, 2), 20)
