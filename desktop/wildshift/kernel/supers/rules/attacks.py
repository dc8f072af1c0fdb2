"""Opposed rolls: each rolls 2d6 + the MODs that fit, and the defender loses the margin in ranks."""

from mypy_extensions import i64

from wildshift.kernel.supers.abilities import AttackOption, half
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Effect, Knack
from wildshift.kernel.supers.rules import dangers, hits, limitations, rolls
from wildshift.kernel.supers.rules.points import pull_stunt
from wildshift.kernel.supers.rules.rolls import named
from wildshift.kernel.supers.rules.teamwork import whoever_takes_it
from wildshift.kernel.supers.tactics import attacks as aiming
from wildshift.kernel.supers.tactics import points
from wildshift.kernel.targeting import weakest


def attack(attacker: SuperCombatant, option: AttackOption, count: i64 = 1) -> None:
    """At `count` foes, who are still to be picked."""
    target = pick_target(attacker)
    attacker.update_mimicry()
    attack_target(attacker, option, target, count)


def attack_target(
    attacker: SuperCombatant, option: AttackOption, target: SuperCombatant, count: i64
) -> None:
    """At `target`, and at as many more as make up `count`."""
    if option.stunt is not None:
        pull_stunt(attacker, option.stunt)
    if count > 1:
        _strike_several(attacker, option, target, count)
    else:
        _strike(attacker, option, target)
    if option.does(Effect.TWICE) and attacker.standing and attacker.foes.standing:
        _strike(attacker, option, target if target.standing else pick_target(attacker))
    elif option.does(Effect.HIDES):
        hide(attacker)


def pick_target(attacker: SuperCombatant) -> SuperCombatant:
    seen = aiming.in_sight(attacker)
    preferred = aiming.targets(attacker, seen)
    return attacker.referee.pick(attacker, attacker.foes, seen, preferred, "Attack")


def hide(one: SuperCombatant) -> None:
    """It stays unseen until it attacks or is hit."""
    one.unseen = one.allies.anyone_has_hidden = True
    one.log.hides(one)


def turn_on_a_friend(puppet: SuperCombatant) -> None:
    """Someone who is controlled spends an action on a friend, or stands idle if there is none."""
    puppet.controlled = False
    friends = puppet.friends()
    if not friends:
        puppet.log.loses_action(puppet)
        return
    puppet.log.obeys(puppet)
    friend = puppet.pick(puppet.allies, friends, "The controlled attack")
    puppet.update_mimicry()
    _strike(puppet, aiming.best_plain_attack(puppet, friend), friend)


def _strike(attacker: SuperCombatant, option: AttackOption, target: SuperCombatant) -> None:
    target = whoever_takes_it(target)
    total = _roll_attack(attacker, option, target, 0)
    margin = _oppose(attacker, option, target, total)
    if aiming.bounces(option, target):
        return
    if attacker.side != target.side:
        margin = _improved(attacker, option, target, margin)
    if margin > 0:
        hits.land(attacker, option, target, margin)
    else:
        _absorb(target, option)
        _miss(attacker, option)


def _strike_several(
    attacker: SuperCombatant, option: AttackOption, first: SuperCombatant, count: i64
) -> None:
    """One roll, against each one's defence.

    An area attack takes half the ranks from each. Any other has a penalty for each further target.
    """
    targets = [first]
    others = [each for each in aiming.in_sight(attacker) if each is not first]
    while others and len(targets) < count:
        picked = attacker.referee.pick(attacker, attacker.foes, others, weakest(others), "Also")
        others.remove(picked)
        targets.append(picked)
    penalty: i64 = 0
    if not option.area:
        penalty = (len(targets) - 1) * attacker.rules.spread_penalty
    total = _roll_attack(attacker, option, first, penalty)
    hit_anyone = False
    for each in targets:
        if not each.standing or not attacker.standing:
            continue
        target = whoever_takes_it(each)
        margin = _oppose(attacker, option, target, total)
        if margin <= 0:
            _absorb(target, option)
        elif not aiming.bounces(option, target):
            hit_anyone = True
            hits.land(attacker, option, target, half(margin) if option.area else margin)
    if not hit_anyone:
        _miss(attacker, option)
    elif option.area:
        dangers.go_astray(attacker, option)


def _roll_attack(
    attacker: SuperCombatant, option: AttackOption, target: SuperCombatant, spread: i64
) -> i64:
    quality = rolls.chosen(attacker, attacker.realm(option.physical).attack_quality, power=False)
    if option.copied_mod:
        attacker.log.mimics(attacker, option.name, option.power_mod())
    mods = max(quality.mod + option.power_mod(), attacker.least_attack)
    if attacker.is_narrated:
        own = rolls.using(attacker, quality)
        own += named(attacker, option.power.name, option.power_mod())
        named(attacker, "mastery", mods - own)
    mods += rolls.take_boost(attacker) + named(attacker, "spread", -spread)
    if option.stunt is not None:
        mods += named(attacker, "not a Signature Stunt", -option.stunt.lowered)
        mods += named(attacker, option.name, aiming.stunt_bonus(attacker, option))
    if attacker.unseen:
        attacker.unseen = False
        if not target.senses.mod:
            mods += named(attacker, "from hiding", attacker.hiding.mod)
    return rolls.roll(attacker, mods, "Attack")


def _oppose(
    attacker: SuperCombatant, option: AttackOption, target: SuperCombatant, total: i64
) -> i64:
    """Returns the margin by which the attack wins."""
    pierced: i64 = 0
    if option.knack is Knack.PIERCES:
        pierced = aiming.pierced(option, target)
    margin = total - rolls.roll_defence(target, option.physical, pierced)
    bounces = aiming.bounces(option, target)
    attacker.log.opposed_roll(attacker, target, option.name, margin, bounces)
    return margin


def _improved(
    attacker: SuperCombatant, option: AttackOption, target: SuperCombatant, margin: i64
) -> i64:
    """Luck or a point may turn a miss into a hit, or a hit into a knockout."""
    if margin <= 0:
        margin += rolls.gain_by_luck(attacker)
    if attacker.points <= 0:
        return margin
    if margin <= 0:
        way = points.way_after_a_miss(attacker, option, target, 1 - margin)
        return margin + rolls.gain_by_point(attacker, 1 - margin, "a hit", way)
    short = target.hp - margin
    if 0 < short <= attacker.rules.point_bonus:
        way = points.ADD if points.wants_a_knockout(attacker, target) else points.KEEP
        return margin + rolls.gain_by_point(attacker, short, "a knockout", way)
    return margin


def _absorb(target: SuperCombatant, option: AttackOption) -> None:
    """A physical attack that is stopped stores half the Power's MOD, up to the whole of it."""
    most = target.absorption.mod
    if option.physical and target.stored < most:
        target.stored = min(most, target.stored + half(most))
        target.log.absorbs(target, target.stored)


def _miss(attacker: SuperCombatant, option: AttackOption) -> None:
    if attacker.limited and attacker.standing:
        limitations.tire(attacker, option.power)
    dangers.go_astray(attacker, option)
