"""A hit: what adds to it, what softens it, and then the ranks that it takes."""

from mypy_extensions import i64

from wildshift.kernel.supers.abilities import AttackOption, half
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Effect, Knack
from wildshift.kernel.supers.rules import masters, riders, rolls
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.kernel.supers.rules.mods import target_number
from wildshift.kernel.supers.rules.points import agrees_to_spend, answers_with
from wildshift.kernel.supers.tactics import points


def land(
    attacker: SuperCombatant, option: AttackOption, target: SuperCombatant, ranks: i64
) -> None:
    if _strikes_a_copy(target):
        return
    ranks = _for_goons(attacker, option, target, ranks)
    if attacker.stored:
        attacker.log.releases(attacker, attacker.stored)
        ranks += attacker.stored
        attacker.stored = 0
    ranks += _super_scale_ranks(attacker, option, target, ranks)
    ranks = _softened(target, ranks, attacker)
    if ranks > 0:
        lose_ranks(target, ranks, by=attacker)
        if option.knack is not Knack.NONE:
            riders.follow_hit(attacker, option, target, ranks)


def land_from_nobody(target: SuperCombatant, ranks: i64) -> None:
    """A hit by a hazard or the mob."""
    if not _strikes_a_copy(target):
        ranks = _softened(target, ranks, None)
        if ranks > 0:
            lose_ranks(target, ranks, by=None)


def _for_goons(
    attacker: SuperCombatant, option: AttackOption, target: SuperCombatant, ranks: i64
) -> i64:
    """Any super-scale hit takes out a goon, and a defending Power holds a goon's hit to 1."""
    if target.profile.is_goon and option.is_super_scale():
        return max(ranks, target.hp)
    power = target.realm(option.physical).defence_power
    if attacker.profile.is_goon and power.mod and ranks > 1:
        attacker.log.blunts(target, power.name)
        return 1
    return ranks


def _strikes_a_copy(target: SuperCombatant) -> bool:
    if target.copies.uses_left() <= 0:
        return False
    target.copies.uses += 1
    target.log.copy_falls(target, target.copies.uses_left())
    return True


def _super_scale_ranks(
    attacker: SuperCombatant, option: AttackOption, target: SuperCombatant, ranks: i64
) -> i64:
    """A super-scale hit on a target with no such defence adds the power's MOD again, for a point.

    A switch adds its TN instead.
    """
    if attacker.points <= 0 or ranks >= target.hp or attacker.side == target.side:
        return 0
    if not option.is_super_scale() or target.realm(option.physical).has_super_scale_defence:
        return 0
    more = option.power_mod()
    if attacker.rules.scale_adds_tn:
        more = target_number(more)
    wanted = points.wants_more_damage(attacker, target, ranks, more)
    if not agrees_to_spend(attacker, "A super-scale hit", "more damage", wanted=wanted):
        return 0
    attacker.spend_point()
    attacker.log.super_scale(attacker, more)
    return more


def _softened(target: SuperCombatant, ranks: i64, attacker: SuperCombatant | None) -> i64:
    """The ranks that are left once friends, Stunts and points have done what they can."""
    for friend in target.shielders:
        if ranks > 1 and friend.standing and friend is not target:
            ranks = _shielded(friend, target, ranks)
    if ranks <= 0 or target.points <= 0:
        return ranks
    if target.can_evade and not target.reacted and _evades(target, ranks, attacker):
        return 0
    if target.profile.is_master:
        ranks = masters.shrug_off(target, ranks, attacker)
    return _after_a_point(target, ranks)


def _after_a_point(target: SuperCombatant, ranks: i64) -> i64:
    """A point may add to the defence or reroll it, against a heavy hit. A master has better."""
    if not points.is_heavy(target, ranks):
        return ranks
    way = points.way_when_hit(target, ranks)
    if ranks >= target.hp:
        ranks -= rolls.gain_by_point(target, ranks - target.hp + 1, "staying in", way)
    elif not target.profile.is_master:
        ranks -= rolls.gain_by_point(target, ranks, "stopping the hit", way)
    if ranks <= 0:
        target.log.avoids_hit(target)
    return ranks


def _shielded(friend: SuperCombatant, target: SuperCombatant, ranks: i64) -> i64:
    """A shield is kept for someone other than a goon, whom it would keep in."""
    wanted = points.is_heavy(target, ranks)
    if answers_with(friend, friend.stunt_that(Effect.SHIELDS), "A friend is hit", wanted=wanted):
        target.log.avoids_hit(target)
        return 0
    if friend.shield.uses_left() <= 0 or target.profile.is_goon or half(ranks) >= target.hp:
        return ranks
    friend.shield.uses += 1
    friend.log.shields(friend, target, friend.shield.name)
    return half(ranks)


def _evades(target: SuperCombatant, ranks: i64, attacker: SuperCombatant | None) -> bool:
    """A Stunt may avoid the hit, or turn half of it onto whoever struck."""
    wanted = points.is_heavy(target, ranks)
    if answers_with(target, target.stunt_that(Effect.DODGES), "A hit is coming", wanted=wanted):
        target.log.avoids_hit(target)
        return True
    if attacker is None or attacker.side == target.side:
        return False
    if answers_with(target, target.stunt_that(Effect.REFLECTS), "A hit is coming", wanted=wanted):
        target.log.turns_hit(target, attacker)
        lose_ranks(attacker, half(ranks), by=target)
        return True
    return False
