"""Losing ranks. Each lowers an ability, and a super with no Fight left is out."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.supers.combatant import Ability, SuperCombatant
from wildshift.kernel.supers.rules.mods import update_mods


def lose_ranks(victim: SuperCombatant, ranks: i64, *, by: SuperCombatant | None) -> None:
    if by is not None:
        by.take_blame(victim, ranks)
    victim.hp -= ranks
    victim.log.loses_ranks(victim, ranks)
    if victim.hp <= 0:
        _take_out(victim)
        return
    if victim.referee.asks(victim):
        _give_up_by_choice(victim, ranks)
    else:
        _give_up_least_useful(victim, ranks)
    update_mods(victim)


def _take_out(victim: SuperCombatant) -> None:
    """It lowers nothing, but still has a Story Hook coming."""
    if not victim.fallen:
        victim.become(Status.DOWN)
        victim.dropped = True
        victim.log.drops(victim)
    for ability in victim.losing_order:
        if not _is_spare(victim, ability):
            victim.log.first_to_suffer(victim, ability.profile.name)
            return


def _give_up_least_useful(victim: SuperCombatant, ranks: i64) -> None:
    for ability in victim.losing_order:
        lost = min(ranks, ability.ranks)
        if lost > 0:
            _lower(victim, ability, lost)
            ranks -= lost


def _give_up_by_choice(victim: SuperCombatant, ranks: i64) -> None:
    """A player chooses rank by rank, once any spare ranks are gone."""
    for to_go in range(ranks, 0, -1):
        left = [ability for ability in victim.losing_order if ability.ranks]
        if len(left) < 2 or _is_spare(victim, left[0]):
            _give_up_least_useful(victim, 1)
            continue
        names = [f"{ability.profile.name} {ability.mod():+}" for ability in left]
        question = f"Which ability loses a rank? {to_go} to go"
        chosen = victim.choose(question, (*names, "Choose the rest for me"), stock=0)
        if chosen == len(left):
            _give_up_least_useful(victim, to_go)
            return
        _lower(victim, left[chosen], 1)


def _lower(victim: SuperCombatant, ability: Ability, ranks: i64) -> None:
    ability.ranks -= ranks
    if not _is_spare(victim, ability):
        victim.log.ability_falls(victim, ability.profile.name, ability.mod())


def _is_spare(one: SuperCombatant, ability: Ability) -> bool:
    """Whether these are the ranks that an override of Fight adds."""
    return ability is one.abilities[0]
