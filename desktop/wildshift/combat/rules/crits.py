"""Natural 20s and natural 1s."""

import numpy as np

from wildshift.combat.arrays import Ints, shared
from wildshift.combat.blow import Blow
from wildshift.combat.rules.attack_roll import damage_from
from wildshift.combat.rules.mishaps import mishap
from wildshift.combat.selection import Selection

CHOICES = ("Maximum damage", "Rolled damage and a mishap")


def critical_hit(hit: Blow) -> Blow:
    """The victim chooses. Stock tactics take the maximum unless it would drop them."""
    natural = hit.roll == 20
    if not natural.any():
        return hit
    crit = hit.where(natural)
    victim, most = crit.target, damage_from(crit, shared(crit.strike.dice.highest))
    risks_it = (
        victim.choose("A critical hit", CHOICES, stock=(victim.hp <= most).astype(np.int16)) == 1
    )
    risks_it[risks_it] = mishap(
        victim.where(risks_it), against=_size(victim, shared(crit.strike.size))
    )
    crit.damage = np.where(risks_it, crit.damage, most)
    crit.where(~risks_it).report("maximum damage")
    hit.damage[natural] = crit.damage
    return hit


def fumble(blow: Blow) -> None:
    natural = blow.roll == 1
    if not natural.any():
        return
    fumbled = blow.where(natural)
    swinger = fumbled.swinger
    swinger.report("fumbles")
    # A sweep has no one opponent, so it is matched against a weapon like its own.
    size = shared(blow.strike.size) if blow.sweeping else fumbled.target.weapon_size
    mishap(swinger, against=_size(swinger, size), hands_only=blow.strike.missile)


def _size(victim: Selection, size: Ints) -> Ints | None:
    return size if victim.battle.lineup.rules.crits == "saves" else None
