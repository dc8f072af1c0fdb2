"""Losing ranks. Each lowers an ability, and a super with no Fight left is out."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.supers.abilities import Ability
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Effect
from wildshift.kernel.supers.rules import recovery
from wildshift.kernel.supers.rules.mods import update_mods
from wildshift.kernel.supers.rules.points import answers_with


def lose_ranks(victim: SuperCombatant, ranks: i64, *, by: SuperCombatant | None) -> None:
    if by is not None:
        by.take_blame(victim, ranks)
    victim.hp -= ranks
    victim.unseen = False
    victim.log.loses_ranks(victim, ranks)
    if victim.hp <= 0:
        _take_out(victim)
        return
    if victim.is_asked():
        _give_up_by_choice(victim, ranks)
    else:
        _give_up_least_useful(victim, ranks)


def _take_out(victim: SuperCombatant) -> None:
    """It lowers nothing, but still has a Story Hook coming."""
    was_standing = victim.standing
    if not victim.fallen:
        victim.become(Status.DOWN)
        victim.dropped = True
        victim.actions_left = 0
        victim.log.drops(victim)
    for ability in victim.losing_order:
        if ability is not victim.spare:
            victim.log.first_to_suffer(victim, ability.name)
            break
    if was_standing:
        _rise_if_able(victim)


def _rise_if_able(victim: SuperCombatant) -> None:
    """Once in a scene by a Power, and once by a Stunt, it gets up with ranks to match the MOD."""
    if victim.rising.mod and not victim.rising.uses:
        victim.rising.uses = 1
        victim.log.uses_power(victim, victim.rising.name)
        recovery.revive(victim, victim.rising.profile.ranks)
        return
    stunt = victim.stunt_that(Effect.RISES)
    if stunt is not None and answers_with(victim, stunt, "Taken out", wanted=True):
        recovery.revive(victim, max(1, stunt.ability.profile.ranks))


def _give_up_least_useful(victim: SuperCombatant, ranks: i64) -> None:
    """The MODs are worked out afresh only if they may have changed."""
    have_changed = False
    for ability in victim.losing_order:
        if ability.ranks > 0:
            lost = min(ranks, ability.ranks)
            _lower(victim, ability, lost)
            have_changed = have_changed or victim.relies_on(ability)
            ranks -= lost
            if not ranks:
                break
    if have_changed:
        update_mods(victim)


def _give_up_by_choice(victim: SuperCombatant, ranks: i64) -> None:
    """A player chooses rank by rank, once any spare ranks are gone."""
    for to_go in range(ranks, 0, -1):
        left = [ability for ability in victim.losing_order if ability.ranks]
        if len(left) < 2 or left[0] is victim.spare:
            _give_up_least_useful(victim, 1)
            continue
        names = [f"{ability.name} {ability.mod_of_ranks():+}" for ability in left]
        question = f"Which ability loses a rank? {to_go} to go"
        chosen = victim.choose(question, (*names, "Choose the rest for me"), stock=0)
        if chosen == len(left):
            _give_up_least_useful(victim, to_go)
            return
        _lower(victim, left[chosen], 1)
        update_mods(victim)


def _lower(victim: SuperCombatant, ability: Ability, ranks: i64) -> None:
    ability.ranks -= ranks
    mod = ability.mod_of_ranks()
    ability.mod = min(ability.mod, mod)
    if ability is not victim.spare:
        victim.log.ability_falls(victim, ability.name, mod)
