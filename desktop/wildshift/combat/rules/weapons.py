"""Attacking with weapons: melee from the front line, and missiles from anywhere."""

from wildshift.combat.arrays import anyone
from wildshift.combat.blow import Blow
from wildshift.combat.rules.damage import hurt
from wildshift.combat.rules.ranks import front_line, in_melee
from wildshift.combat.selection import NOWHERE, Selection
from wildshift.rules.fantasy.strike import Strike


def attack(actor: Selection) -> Selection:
    profile, close = actor.profile, in_melee(actor)
    _routine(actor.where(close), profile.melee or profile.missiles)
    _routine(actor.where(~close), profile.missiles)
    return actor.at(NOWHERE)


def _routine(attacker: Selection, strikes: tuple[Strike, ...]) -> None:
    for strike in strikes:
        for _ in range(strike.count):
            if attacker:
                resolve(aim(attacker, strike))


def aim(attacker: Selection, strike: Strike) -> Blow:
    """Each attack picks its own target among those in reach."""
    foes = attacker.foes()
    reachable = foes.standing if strike.missile else front_line(foes)
    if not (able := anyone(reachable)).all():
        attacker, reachable = attacker.where(able), reachable.compress(able, axis=1)
    return Blow(strike, attacker, attacker.pick(attacker.foes(), reachable))


def resolve(blow: Blow) -> None:
    if blow:
        for hit in blow.attacker.battle.playbook.attack(blow):
            hurt(hit.target, hit.damage)
