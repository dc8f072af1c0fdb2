"""A combatant's action under stock tactics: the first of these that it can take."""

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Routine
from wildshift.kernel.fantasy.rules import bleeding, casting, grapples, items, pools, weapons
from wildshift.kernel.fantasy.tactics import choices, magic
from wildshift.kernel.fantasy.tactics.items import item_to_use, routine_that_hurts


def take_stock_action(one: Combatant) -> None:
    if one.held_by is not None and _struggles(one):
        return
    if one.allies.anyone_has_bled and _binds(one, only_the_dying=True):
        return
    if one.memory and _uses_magic(one):
        return
    if one.supplies_left and one.allies.tactics.uses_items and _uses_an_item(one):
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


def _uses_an_item(one: Combatant) -> bool:
    wanted = item_to_use(one)
    if wanted is None:
        return False
    items.use_item(one, wanted[0], wanted[1])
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
        _attack_with(one, one.profile.melee)
    elif one.profile.missiles:
        _attack_with(one, one.profile.missiles)
    else:
        return False
    return True


def _attack_with(one: Combatant, usual: Routine) -> None:
    may_change = one.foe_immunities != 0 and len(one.profile.weapons) > 1
    weapons.attack_with(one, routine_that_hurts(one, usual) if may_change else usual)
