"""A combatant's action under stock tactics: the first of these that it can take."""

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Routine
from wildshift.kernel.fantasy.reach import in_reach, is_engaged
from wildshift.kernel.fantasy.rules import (
    bleeding,
    casting,
    grapples,
    items,
    movement,
    pools,
    waking,
    weapons,
)
from wildshift.kernel.fantasy.tactics import choices, ground, magic
from wildshift.kernel.fantasy.tactics.items import holds_its_blow, item_to_use, routine_that_hurts


def take_stock_action(one: Combatant) -> None:
    if one.held_by is not None and _struggles(one):
        return
    if one.allies.anyone_has_bled and _binds(one, only_the_dying=True):
        return
    if (one.memory_by_priority or one.supplies_left) and _uses_magic_or_an_item(one):
        return
    if one.allies.anyone_has_slept and _wakes(one):
        return
    if one.allies.distance and not one.in_melee and _closes_and_charges(one):
        return
    if _attacks(one):
        return
    if one.allies.anyone_has_bled and _binds(one, only_the_dying=False):
        return
    if one.back_rank and ground.wants_to_step_up(one):
        movement.step_up(one)
        _attacks(one)


def _struggles(one: Combatant) -> bool:
    grapples.release_if_holder_fell(one)
    if not grapples.can_pull_free(one) or not choices.wants_to_pull_free(one):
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


def _wakes(one: Combatant) -> bool:
    sleepers = waking.sleeping_allies(one)
    if not sleepers or not choices.would_stop_to_wake(one):
        return False
    waking.wake(one, sleepers)
    return True


def _uses_magic(one: Combatant) -> bool:
    """Returns whether that took its action. A free special doesn't."""
    passed_over: tuple[str, ...] = ()
    memory = magic.magic_to_use(one, passed_over)
    while memory is not None and memory.spell is not None and one.standing:
        spell = memory.spell
        if casting.comes_up(one, spell):
            casting.use_magic(one, memory)
            if not spell.trigger.free:
                return True
        passed_over = (*passed_over, spell.key)
        memory = magic.magic_to_use(one, passed_over)
    return not one.standing


def _uses_magic_or_an_item(one: Combatant) -> bool:
    """Its own spells come first, unless the item is an area, whose chance will soon be gone."""
    wanted = item_to_use(one) if one.supplies_left and one.allies.tactics.uses_items else None
    if wanted is None:
        return _uses_magic(one)
    place, power = wanted
    if (not power.area or _has_an_area_ready(one)) and _uses_magic(one):
        return True
    items.use_item(one, place, power)
    return True


def _has_an_area_ready(one: Combatant) -> bool:
    memory = magic.magic_to_use(one, ())
    return memory is not None and memory.spell is not None and memory.spell.area


def _closes_and_charges(one: Combatant) -> bool:
    """Moving leaves it free to attack. Returns whether it has done so, in a charge."""
    movement.move(one, ground.feet_to_advance(one))
    if not movement.has_charged(one):
        return False
    weapons.attack_with(one, one.profile.charge)
    return True


def _attacks(one: Combatant) -> bool:
    """With its melee routine if it is engaged, or else with its missiles."""
    if one.arm_useless:
        return False
    ambush, profile = weapons.ambush_open_to(one), one.profile
    if ambush is not None:
        weapons.attack_with(one, (ambush,))
    elif one.in_melee and one.can_pool:
        pools.join_pool(one)
    elif profile.melee and (one.in_melee or is_engaged(one)):
        _attack_with(one, profile.melee)
    elif profile.missiles and one.has_ammunition(profile.missiles[0]):
        if in_reach(one, profile.missiles[0]):
            _attack_with(one, profile.missiles)
    else:
        return False
    return True


def _attack_with(one: Combatant, usual: Routine) -> None:
    if not one.foe_immunities or not one.profile.is_character:
        weapons.attack_with(one, usual)
        return
    routine = routine_that_hurts(one, usual)
    if not holds_its_blow(one, routine):
        weapons.attack_with(one, routine)
