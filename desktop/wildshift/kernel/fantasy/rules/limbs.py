"""Limbs with hit points of their own. Weapons cut them down one at a time."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant


def grow_limbs(creature: Combatant) -> None:
    if creature.profile.limbs is not None:
        creature.limbs = creature.profile.limbs.count
        _present_next_limb(creature)


def has_limbs_enough(creature: Combatant) -> bool:
    """Whether it has limbs, and enough of them left to attack with. Until then they shield it."""
    limbs = creature.profile.limbs
    return limbs is not None and creature.limbs >= limbs.per_attack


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
