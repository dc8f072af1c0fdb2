"""A combatant's action under stock tactics: the first of these that it can take."""

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules import bleeding, casting, grapples, pools, weapons
from wildshift.kernel.fantasy.tactics import choices, magic


def take_stock_action(one: Combatant) -> None:
    if one.held_by is not None and _struggles(one):
        return
    if one.allies.anyone_has_bled and _binds(one, only_the_dying=True):
        return
    if one.memory and _uses_magic(one):
        return
    if not _attacks(one) and one.allies.anyone_has_bled:
        _binds(one, only_the_dying=False)


def _struggles(one: Combatant) -> bool:
    grapples.release_if_holder_fell(one)
    if one.held_by is None or not choices.wants_to_pull_free(one):
        return False
    grapples.pull_free(one)
    return True


def _binds(one: Combatant, *, only_the_dying: bool) -> bool:
    patients = bleeding.bleeding_allies(one)
    if patients and only_the_dying:
        patients = [ally for ally in patients if choices.is_dying(ally)]
    if patients:
        bleeding.bind_wounds(one, patients)
    return bool(patients)


def _uses_magic(one: Combatant) -> bool:
    memory = magic.magic_to_use(one)
    if memory is None:
        return False
    casting.use_magic(one, memory)
    return True


def _attacks(one: Combatant) -> bool:
    """With its melee routine from the front line, or else with its missiles."""
    if one.arm_useless:
        return False
    ambush = weapons.ambush_open_to(one)
    if ambush is not None:
        weapons.make_attack(one, ambush)
    elif one.in_melee and one.can_pool:
        pools.join_pool(one)
    elif one.in_melee and one.profile.melee:
        weapons.attack_with(one, one.profile.melee)
    elif one.profile.missiles:
        weapons.attack_with(one, one.profile.missiles)
    else:
        return False
    return True
