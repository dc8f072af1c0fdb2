"""Pooled attackers: like foes on one hero attack as one."""

import numpy as np

from wildshift.combat.arrays import Bools, Ints, anyone, count, some
from wildshift.combat.battle import Battle
from wildshift.combat.blow import Blow
from wildshift.combat.profiles import FOES, PARTY, Profile
from wildshift.combat.rules.ranks import front_line, in_melee
from wildshift.combat.rules.targets import choose_foe, with_choices
from wildshift.combat.rules.weapons import resolve, routine
from wildshift.combat.selection import Group, Selection


def join(actor: Selection) -> Selection:
    """Each foe in melee picks someone: a hero to join a pool against, or a henchman to hit."""
    profile = actor.profile
    if not can_pool(actor):
        return actor
    close = in_melee(actor)
    joiner = actor.where(close)
    joiner, reachable = with_choices(joiner, front_line(joiner.foes()))
    target = choose_foe(joiner, reachable, profile.melee[0])
    hero = target.hero == 1
    joiner.where(hero).pooling_on = target.where(hero).who + 1
    joiner.where(hero).report("joins pool", target=target.where(hero))
    _strike_at(joiner.where(~hero), target.where(~hero), joiner.where(~hero).each(0))
    return actor.where(~close)


def strike(battle: Battle) -> None:
    """Each pool makes the routine of its hardest hitter, at +1 for each doubling of its size."""
    foes = Group(battle, FOES)
    if not some(pooling := foes.pooling_on):
        return
    pooling = pooling * foes.standing
    foes.pooling_on = 0
    lines = sorted(battle.lineup.lines(FOES), key=lambda line: -_might(line[0]))
    for hero in Group(battle, PARTY):
        waiting = pooling == hero.who + 1
        for profile, rows in lines if some(waiting) else ():
            own = waiting[rows.start - foes.rows.start : rows.stop - foes.rows.start]
            if some(led := anyone(own)):
                pool: Bools = waiting & (foes.hit_dice == profile.hit_dice) & led
                leader = Group(battle, FOES, rows=rows).member(own.argmax(axis=0)).where(led)
                size = count(pool).compress(led)
                leader.where(size > 1).report(
                    "pool", size=size[size > 1], target=hero.where(led).where(size > 1)
                )
                _strike_at(
                    leader, hero.where(led), np.log2(size, dtype=np.float64).astype(np.int16)
                )
                waiting &= ~pool


def _strike_at(attacker: Selection, target: Selection, bonus: Ints) -> None:
    """A whole routine at one target, for as long as it stands."""
    for able, each in routine(attacker, attacker.profile.melee if attacker else ()):
        places = np.searchsorted(attacker.fights, able.fights)
        blow = Blow(each, able, target.at(places), pooled=bonus.take(places))
        resolve(blow.where(blow.target.standing))


def can_pool(actor: Selection) -> bool:
    profile, lines = actor.profile, actor.battle.lineup.lines(FOES)
    if actor.side != FOES or not profile.melee:
        return False
    return sum(other.count for other, _ in lines if other.hit_dice == profile.hit_dice) > 1


def _might(profile: Profile) -> int:
    return sum(each.count * (each.damage.lowest + each.damage.highest) for each in profile.melee)
