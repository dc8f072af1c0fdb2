"""From the kernel's combatants to the records that a fight is saved as, and back.

The kernel holds combatants and spells themselves. Saved, these are labels and ids, so that they
survive someone joining the fight, or a new spell in the library.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from wildshift.kernel.actor import Status
from wildshift.kernel.battle import Battle
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import BodyPart, Wound
from wildshift.kernel.fantasy.rules.grapples import grips_of
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.kernel.supers.battle import SupersBattle
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.fight import CombatantState, FantasyState, FightClock, SideNumber, SupersState
from wildshift.tracker.saved_supers import restore_scene, restore_super, saved_scene, saved_super
from wildshift.tracker.saved_timers import restored_timer, saved_timer, state_bits, state_names

AnyCombatant = Combatant | SuperCombatant


def saved_combatant(one: AnyCombatant, before: CombatantState) -> CombatantState:
    """`before` has what the kernel doesn't know of, such as its conditions."""
    return replace(
        before,
        status=one.status.value,
        hp=one.hp,
        full_hp=one.full_hp,
        lost_actions=one.lost_actions,
        advance=one.advance,
        stepped_up=one.profile.line.back_rank and not one.back_rank,
        prone=one.prone,
        disarmed=one.disarmed,
        fantasy=_saved_fantasy(one) if isinstance(one, Combatant) else None,
        supers=saved_super(one) if isinstance(one, SuperCombatant) else None,
    )


def saved_clock(battle: Battle[Any], before: FightClock) -> FightClock:
    if isinstance(battle, SupersBattle):
        before = replace(before, mob=battle.crowd.enraged, scene=saved_scene(battle.stage))
    sides: tuple[SideNumber, ...] = (PARTY, FOES)
    return replace(
        before,
        round=battle.round,
        morale_checks=battle.foes.morale_checks,
        retainers_checked=battle.party.morale_checks > 0,
        distance=battle.party.distance,
        surprising=tuple(side for side in sides if battle.side_of(side).surprises),
    )


def restore(
    clock: FightClock,
    states: Mapping[str, CombatantState],
    labels: Sequence[str],
    battle: Battle[Any],
) -> None:
    """Put a fresh battle into a saved state. `labels` name its combatants, in order."""
    everyone = dict(zip(labels, battle.everyone, strict=True))
    for label, one in everyone.items():
        if label in states:
            _restore_combatant(one, states[label], everyone)
    battle.party.distance = battle.foes.distance = clock.distance
    for side in clock.surprising:
        battle.side_of(side).surprises = True
    battle.party.morale_checks = 1 if clock.retainers_checked else 0
    battle.recount()
    battle.go_to_round(clock.round)
    battle.foes.morale_checks = clock.morale_checks
    if isinstance(battle, SupersBattle):
        battle.crowd.enraged = clock.mob
        restore_scene(battle.stage, clock.scene, everyone)


def _restore_combatant(
    one: AnyCombatant, state: CombatantState, everyone: Mapping[str, Any]
) -> None:
    one.status = Status(state.status)
    one.hp = state.hp
    one.full_hp = state.full_hp
    one.lost_actions = state.lost_actions
    one.advance = state.advance
    one.back_rank = one.back_rank and not state.stepped_up
    one.prone = state.prone
    one.disarmed = state.disarmed
    if isinstance(one, SuperCombatant):
        restore_super(one, state.supers or SupersState(), everyone)
    else:
        _restore_fantasy(one, state.fantasy or FantasyState(), everyone)


def supplies_used(one: Combatant) -> tuple[int, ...]:
    """How many of each of its supplies, in their order."""
    pairs = zip(one.profile.supplies, one.supplies_left, strict=True)
    return tuple(supply.uses - left for supply, left in pairs)


def _saved_fantasy(one: Combatant) -> FantasyState:
    return FantasyState(
        memory=tuple(each.spell.key if each.spell else "" for each in one.memory),
        bleeding=one.bleeding,
        disabled=one.disabled,
        fighting_on=one.fighting_on,
        wounds={part.value: wound.value for part, wound in one.wounds.items()},
        weakened=one.weakened,
        arm_useless=one.arm_useless,
        seared=one.seared,
        limbs=one.limbs,
        limb_hp=one.limb_hp,
        supplies_used=supplies_used(one),
        timers=tuple(saved_timer(each, one) for each in one.timers),
        states=state_names(one.states),
        tested_by=tuple(one.tested_by),
        levels_lost=one.levels_lost,
        strength_lost=one.strength_lost,
        volleys_fired=one.volleys_fired,
        extra_damage_times=one.extra_damage_times,
        unloaded=one.unloaded,
        exposed=one.exposed,
        shieldless=one.shieldless,
        armour_broken=one.armour_broken,
        confused_rounds=one.confused_rounds,
        held_by=one.held_by.label if one.held_by else None,
        grip=grips_of(one.held_by.profile).index(one.grip) if one.held_by and one.grip else 0,
        pooling_on=one.pooling_on.label if one.pooling_on else None,
        affected_by=tuple(one.affected_by),
        attack_mod=one.attack_mod,
        damage_mod=one.damage_mod,
        armour_mod=one.armour_mod,
        missile_armour_mod=one.missile_armour_mod,
        save_mod=one.save_mod,
        body_mod=one.body_mod,
        speed_mod=one.speed_mod,
        extra_attacks=one.extra_attacks,
        images=one.images,
    )


def _restore_fantasy(
    one: Combatant, state: FantasyState, everyone: Mapping[str, Combatant]
) -> None:
    _restore_memory(one, state.memory)
    one.bleeding = state.bleeding
    one.allies.anyone_has_bled |= state.bleeding
    one.disabled = state.disabled
    one.fighting_on = state.fighting_on
    one.wounds.update({BodyPart(part): Wound(wound) for part, wound in state.wounds.items()})
    one.weakened = state.weakened
    one.arm_useless = state.arm_useless
    one.seared = state.seared
    one.limbs = state.limbs
    one.limb_hp = state.limb_hp
    for place, used in enumerate(state.supplies_used[: len(one.supplies_left)]):
        one.supplies_left[place] = max(0, one.profile.supplies[place].uses - used)
    one.timers.extend(restored_timer(each, one, everyone) for each in state.timers)
    one.allies.anyone_has_timers |= bool(state.timers)
    one.add_states(state_bits(state.states))
    one.tested_by.extend(state.tested_by)
    one.levels_lost = min(state.levels_lost, one.profile.hit_dice - 1)
    one.strength_lost = state.strength_lost
    one.volleys_fired = state.volleys_fired
    one.extra_damage_times = state.extra_damage_times
    one.allies.anyone_has_slept |= one.status is Status.ASLEEP
    one.unloaded = state.unloaded
    one.exposed = state.exposed
    one.shieldless = state.shieldless
    one.armour_broken = state.armour_broken
    one.confused_rounds = state.confused_rounds
    holder = everyone.get(state.held_by or "")
    if holder and state.grip < len(grips_of(holder.profile)):
        one.held_by, one.grip = holder, grips_of(holder.profile)[state.grip]
        one.allies.anyone_has_hidden |= one.is_swallowed()
    one.pooling_on = everyone.get(state.pooling_on or "")
    one.affected_by.extend(state.affected_by)
    one.attack_mod = state.attack_mod
    one.damage_mod = state.damage_mod
    one.armour_mod = state.armour_mod
    one.missile_armour_mod = state.missile_armour_mod
    one.save_mod = state.save_mod
    one.body_mod = state.body_mod
    one.speed_mod = state.speed_mod
    one.extra_attacks = state.extra_attacks
    one.images = state.images


def _restore_memory(one: Combatant, keys: Sequence[str]) -> None:
    """A slot holds its own spell, unless wild magic has put another from the lists there."""
    for memory, key in zip(one.memory, keys, strict=False):
        memory.spell = memory.slot.spell if key else None
        if key and key != memory.slot.spell.key:
            listed = (spell for spells in one.rules.wild_lists.values() for spell in spells)
            memory.spell = next((spell for spell in listed if spell.key == key), memory.spell)
