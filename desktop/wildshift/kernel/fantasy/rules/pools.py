"""Pooled attackers: foes of the same Hit Dice in melee with one hero attack as one."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.reach import in_reach
from wildshift.kernel.fantasy.rules.weapons import attack_one_foe, pick_foe
from wildshift.kernel.side import Side


def mark_those_who_can_pool(foes: list[Combatant]) -> None:
    sizes = [foe.profile.hit_dice for foe in foes]
    for foe in foes:
        foe.can_pool = bool(foe.profile.melee) and sizes.count(foe.profile.hit_dice) > 1


def join_pool(attacker: Combatant) -> None:
    """It picks a foe in melee. Against a hero it waits for the pool, and anyone else it attacks."""
    foes = in_reach(attacker, attacker.profile.melee[0])
    if not foes:
        return
    target = pick_foe(attacker, attacker.profile.melee[0], foes)
    if target.hero:
        attacker.pooling_on = target
        attacker.log.joins_pool(attacker, target)
    else:
        attack_one_foe(attacker, target, pool_bonus=0)


def pools_strike(party: Side[Combatant], foes: Side[Combatant]) -> None:
    """Each pool makes the routine of its hardest hitter, at +1 for each doubling of its size."""
    for hero in party.members:
        waiting = [foe for foe in foes.standing if foe.pooling_on is hero]
        while waiting:
            leader = _hardest_hitter(waiting)
            others = [foe for foe in waiting if foe.profile.hit_dice != leader.profile.hit_dice]
            size = len(waiting) - len(others)
            if size > 1:
                leader.log.leads_pool(leader, hero, size)
            attack_one_foe(leader, hero, pool_bonus=size.bit_length() - 1)
            waiting = others
    for foe in foes.members:
        foe.pooling_on = None


def _hardest_hitter(attackers: list[Combatant]) -> Combatant:
    hardest = attackers[0]
    for one in attackers:
        if one.profile is not hardest.profile and _might(one) > _might(hardest):
            hardest = one
    return hardest


def _might(attacker: Combatant) -> i64:
    """Twice the middle of its routine's damage range."""
    total: i64 = 0
    for strike in attacker.profile.melee:
        total += strike.dice.lowest + strike.dice.highest + 2 * strike.extra
    return total
