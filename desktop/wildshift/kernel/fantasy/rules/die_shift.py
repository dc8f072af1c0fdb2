"""Die shift: every attack lands, and weapon, level and armour pick its damage dice."""

from mypy_extensions import i64

from wildshift.kernel.dice import D6, Dice
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.attack_roll import armour_bonus_against
from wildshift.kernel.fantasy.rules.circumstances import circumstances
from wildshift.kernel.fantasy.rules.swing import Swing


def shifted_damage(swing: Swing, target: Combatant) -> i64:
    """Returns the damage. Poison and the like need the dice to roll above their mean."""
    attacker, ladder = swing.attacker, swing.attacker.rules.ladder
    if swing.strike.is_a_touch:
        return _touch(swing, target)
    bonus = attacker.attack_bonus()
    if attacker.has_circumstances:
        bonus += circumstances(attacker, swing.strike, target)
    up = swing.strike.shifts + shifts_for(bonus) + swing.pool_bonus
    down = target.profile.armour_shifts + shifts_for(armour_bonus_against(swing, target))
    rung = ladder.at(up - down)
    roll = _roll(swing, up - down, rung.dice)
    swing.carries_riders = roll > rung.mean
    attacker.log.shifted_attack(
        attacker, target, target.profile, swing.strike, swing.pool_bonus, ladder, up - down
    )
    return swing.reported_damage(rung.dice, roll)


def shifts_for(points: i64) -> i64:
    """A change to attack or AC is one shift for each 2 points, rounded away from zero."""
    return (points + 1) // 2 if points >= 0 else points // 2


def _touch(swing: Swing, target: Combatant) -> i64:
    """It has no damage dice to roll above their mean, so a d6 stands in for them."""
    roll = swing.attacker.roll(D6, "Touch")
    swing.carries_riders = roll > 3
    target.log.touches(swing.attacker, target, swing.strike, roll, swing.carries_riders)
    return 1


def _roll(swing: Swing, shifts: i64, dice: Dice) -> i64:
    """A sweep rolls once for each kind of armour that it meets."""
    earlier = swing.shifted_rolls
    if earlier is None:
        return swing.attacker.roll(dice, "Damage")
    if shifts not in earlier:
        earlier[shifts] = swing.attacker.roll(dice, "Damage")
    return earlier[shifts]
