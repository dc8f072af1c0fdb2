"""Coming on the scene, and all that happens to a super before it can choose an action."""

from mypy_extensions import i64

from wildshift.kernel.lineup import FOES
from wildshift.kernel.supers.abilities import half
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Knack
from wildshift.kernel.supers.rules import attacks, crowd, limitations, masters, recovery, riders
from wildshift.kernel.supers.rules.mods import update_mods
from wildshift.kernel.supers.rules.points import bite


def enter(one: SuperCombatant) -> None:
    """It has the ranks that earlier scenes left it, and is unseen if it can hide."""
    for power in one.limited:
        power.cut_out = limitations.starts_cut_out(power)
    recovery.start_with_ranks(one)
    if one.hiding.mod:
        attacks.hide(one)


def play_head_start(villains: list[SuperCombatant], rounds: i64) -> None:
    """They work on the crowd and feed, and are ready for the heroes. No clock runs yet."""
    villains[0].log.head_start(rounds)
    for _round in range(rounds):
        for one in villains:
            _stir_and_feed(one)
    for one in villains:
        if not one.profile.is_goon:
            one.boost = one.rules.ready_bonus
            one.log.gets_ready(one, one.boost)


def start_action(one: SuperCombatant) -> bool:
    """Returns whether it is free to choose what to do."""
    if not one.actions_left:
        _start_turn(one)
    one.actions_left -= 1
    if one.lost_actions:
        one.lose_action()
        one.log.loses_action(one)
        return False
    if one.held_at and not riders.struggle(one):
        return False
    if one.controlled:
        attacks.turn_on_a_friend(one)
        return False
    return True


def _start_turn(one: SuperCombatant) -> None:
    if one.blinded or one.nullified:
        _count_down(one)
    if one.profile.weakness:
        bite(one, one.profile.weakness)
    if one.limited:
        limitations.check_limitations(one)
    if one.regeneration.mod and one.ranks_to_regain(second_wind=False):
        one.log.uses_power(one, one.regeneration.name)
        recovery.regain_ranks(one, recovery.in_ranks(one, half(one.regeneration.mod)))
    _stir_and_feed(one)
    one.actions_left = masters.actions_a_turn(one)
    if one.haste.uses_left() > 0:
        one.haste.uses += 1
        one.actions_left += 1
        one.log.acts_again(one, one.haste.name)


def _stir_and_feed(one: SuperCombatant) -> None:
    """Neither takes an action, so a crowd never costs a villain anything."""
    if one.rage.mod and one.side == FOES and one.crowd.enraged < one.crowd.size:
        crowd.incite(one)
    if one.feeding.mod:
        crowd.feed(one)


def _count_down(one: SuperCombatant) -> None:
    if one.blinded:
        one.blinded -= 1
        if not one.blinded:
            one.log.recovers_from(one, Knack.BLINDS)
    if one.nullified:
        one.nullified -= 1
        if not one.nullified:
            one.log.recovers_from(one, Knack.NULLIFIES)
            update_mods(one)
