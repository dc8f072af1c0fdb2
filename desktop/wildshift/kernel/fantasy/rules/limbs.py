"""Limbs with hit points of their own. Weapons cut them down one at a time."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant


def grow_limbs(creature: Combatant) -> None:
    if creature.profile.limbs is not None:
        creature.limbs = creature.profile.limbs.count
        if not creature.profile.limbs.whole:
            _present_next_limb(creature)


def has_limbs_enough(creature: Combatant) -> bool:
    """Whether it has limbs, and enough of them left to attack with."""
    limbs = creature.profile.limbs
    return limbs is not None and creature.limbs >= limbs.per_attack


def is_shielded(creature: Combatant) -> bool:
    """Whether weapons must cut through its limbs first."""
    limbs = creature.profile.limbs
    return limbs is not None and not limbs.whole and has_limbs_enough(creature)


def count_limbs_again(creature: Combatant) -> None:
    """For limbs that share its hit points, after it has been hurt."""
    limbs = creature.profile.limbs
    if limbs is None or not limbs.whole or creature.hp <= 0:
        return
    left = (creature.hp * limbs.count + creature.full_hp - 1) // creature.full_hp
    if left < creature.limbs:
        creature.limbs = left
        creature.log.limb_lost(creature, left)


def cut_limb(creature: Combatant, damage: i64) -> None:
    creature.limb_hp -= damage
    creature.log.limb_hurt(creature, damage)
    if creature.limb_hp <= 0:
        creature.limbs -= 1
        creature.log.limb_lost(creature, creature.limbs)
        _present_next_limb(creature)


def _present_next_limb(creature: Combatant) -> None:
    limbs = creature.profile.limbs
    assert limbs is not None
    creature.limb_hp = max(1, creature.roll(limbs.hit_points, "Limb's hit points"))
