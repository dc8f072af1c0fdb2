"""A swing meeting its target, from the roll to all that follows a hit."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.affecting import is_immune
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AttackRule
from wildshift.kernel.fantasy.rules.attack_roll import hit_then_damage, one_roll
from wildshift.kernel.fantasy.rules.crits import fumble, is_fumble
from wildshift.kernel.fantasy.rules.damage import after_resistances, hurt, sear
from wildshift.kernel.fantasy.rules.die_shift import shifted_damage
from wildshift.kernel.fantasy.rules.effects import Casting, apply_effects, react
from wildshift.kernel.fantasy.rules.feats import score_feat
from wildshift.kernel.fantasy.rules.grapples import seize
from wildshift.kernel.fantasy.rules.limbs import cut_limb, is_shielded
from wildshift.kernel.fantasy.rules.riders import is_set_off, is_turned_aside
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.rules.wounds import wound_if_heavy
from wildshift.kernel.fantasy.spell import Aim


def swing_at(swing: Swing, target: Combatant) -> None:
    _attack(swing, target)
    if is_fumble(swing):
        fumble(swing, target)


def sweep_through(swing: Swing, targets: list[Combatant]) -> bool:
    """One attack roll and one damage roll against them all. Returns whether it drops any."""
    swing.shifted_rolls = {}
    for target in targets:
        _attack(swing, target)
    if is_fumble(swing):
        fumble(swing, targets[-1])
    return not all(target.standing for target in targets)


def _attack(swing: Swing, target: Combatant) -> None:
    """Play a swing against one target. If it has mirror images, one is destroyed instead."""
    if target.images > 0:
        target.images -= 1
        target.log.image_destroyed(swing.attacker, target, swing.strike)
        return
    damage = _roll(swing, target)
    if damage:
        _land(swing, target, damage)
        if target.profile.reactions:
            react(target, swing.strike.harms, None if swing.strike.missile else swing.attacker)
    if swing.strike.scores_feats:
        score_feat(swing, target, hit=damage > 0)


def _roll(swing: Swing, target: Combatant) -> i64:
    """Returns the damage, or 0 for a miss."""
    match target.rules.attack:
        case AttackRule.D20:
            return hit_then_damage(swing, target)
        case AttackRule.ONE_ROLL:
            return one_roll(swing, target)
        case AttackRule.DIE_SHIFT:
            return shifted_damage(swing, target)


def _land(swing: Swing, target: Combatant, damage: i64) -> None:
    """All that a weapon's hit does to its target."""
    if swing.strike.riders and swing.carries_riders and is_turned_aside(swing, target):
        swing.carries_riders = False
    if swing.strike.grip is not None and seize(swing, target):
        return
    if swing.strike.is_a_touch:
        if swing.carries_riders and not is_immune(target, swing.strike.harms):
            _apply_riders(swing, target)
        return
    if target.profile.resistances or target.timers:
        damage = _resist(swing, target, damage)
    if not damage:
        return
    if target.limbs and is_shielded(target):
        cut_limb(target, damage)
        return
    sear(target, damage, swing.strike.harms)
    hurt(target, damage, by=swing.attacker)
    if target.rules.wounds:
        wound_if_heavy(target, swing.strike, damage)
    if swing.strike.riders and swing.carries_riders:
        _apply_riders(swing, target)


def _resist(swing: Swing, target: Combatant, damage: i64) -> i64:
    felt = after_resistances(target, damage, swing.strike.harms)
    if felt != damage:
        target.log.resists(target, felt)
    return felt


def _apply_riders(swing: Swing, target: Combatant) -> None:
    for rider in swing.strike.riders:
        victim = swing.attacker if rider.aim is Aim.SELF else target
        if (
            rider.is_played
            and victim.status is not Status.DEAD
            and is_set_off(swing, rider, target)
        ):
            apply_effects(Casting(swing.attacker, rider), [victim])
