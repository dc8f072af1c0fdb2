"""Natural 20s and natural 1s."""

import numpy as np

from wildshift.combat.arrays import Ints, shared, some
from wildshift.combat.battle import Battle
from wildshift.combat.blow import Blow
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.rules.attack_roll import damage_from
from wildshift.combat.rules.mishaps import mishap
from wildshift.combat.selection import Group

CHOICES = ("Maximum damage", "Rolled damage and a mishap")
WITH_A_MISSILE = -1


def critical_hit(hit: Blow) -> Blow:
    """The victim chooses. Stock tactics take the maximum unless it would drop them."""
    places = (hit.roll == 20).nonzero()[0]
    if not len(places):
        return hit
    victim, strike = hit.target.at(places), hit.strike
    most = damage_from(hit.attacker.at(places), strike, shared(strike.dice.highest))
    gambles = (
        victim.choose("A critical hit. The victim chooses", CHOICES, stock=victim.hp <= most) == 1
    )
    if some(gambles):
        gambles[gambles] = mishap(
            victim.where(gambles), against=_if_saves(victim.battle, shared(strike.size))
        )
    hit.damage[places] = np.where(gambles, hit.damage[places], most)
    victim.report("critical hit", gambled=gambles, damage=hit.damage[places])
    return hit


def fumble(blow: Blow) -> None:
    """A fumble ends the attacker's routine. Its mishap waits for `settle_fumbles`."""
    if some(natural := blow.roll == 1):
        against = (
            WITH_A_MISSILE if blow.strike.missile else blow.target.where(natural).weapon_size + 1
        )
        blow.attacker.where(natural).fumbled = against


def settle_fumbles(battle: Battle) -> None:
    """No foe acts during a turn, so rolling all of its fumbles at its end changes no odds."""
    for side in (Group(battle, PARTY), Group(battle, FOES)):
        if some(fumbled := side.fumbled):
            fumblers = side.where(fumbled != 0)
            fumblers = fumblers.where(fumblers.standing)
            fumblers.report("fumbles")
            shooting = fumblers.fumbled == WITH_A_MISSILE
            swinging = fumblers.where(~shooting)
            mishap(swinging, against=_if_saves(battle, swinging.fumbled - 1))
            mishap(fumblers.where(shooting), against=_if_saves(battle, shared(1)), hands_only=True)
            side.where(fumbled != 0).fumbled = 0


def _if_saves(battle: Battle, opponents_weapon: Ints) -> Ints | None:
    return opponents_weapon if battle.lineup.rules.crits == "saves" else None
