"""Helping friends: teaming up, protecting, rallying and healing."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import D6
from wildshift.kernel.supers.abilities import Stunt, half
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules import recovery
from wildshift.kernel.supers.rules.points import pull_stunt
from wildshift.kernel.supers.tactics import support
from wildshift.kernel.supers.tactics.attacks import help_from
from wildshift.kernel.targeting import weakest


def team_up(helper: SuperCombatant, friend: SuperCombatant) -> None:
    """The helper's action adds half its MODs to the friend's next attack or task."""
    _boost(helper, friend, help_from(helper))


def rally(leader: SuperCombatant, stunt: Stunt) -> None:
    pull_stunt(leader, stunt)
    for friend in leader.friends():
        _boost(leader, friend, max(leader.rules.ready_bonus, half(stunt.mod())))


def protect(guard: SuperCombatant, ward: SuperCombatant) -> None:
    ward.guard = guard
    guard.log.protects(guard, ward.label)


def protect_bystanders(guard: SuperCombatant) -> None:
    guard.stage.guard = guard
    guard.log.protects(guard, "the bystanders")


def whoever_takes_it(target: SuperCombatant) -> SuperCombatant:
    """The target of an attack or, this once, the friend who is protecting it."""
    guard = target.guard
    if guard is None:
        return target
    target.guard = None
    if not guard.standing:
        return target
    guard.log.steps_in(guard, target.label)
    return guard


def hurt_friends(healer: SuperCombatant) -> list[SuperCombatant]:
    """Those whom it could heal, itself included."""
    return [
        each
        for each in healer.allies.members
        if each.status is Status.DOWN or (each.standing and each.hp < each.full_hp)
    ]


def heal(healer: SuperCombatant, stunt: Stunt | None) -> None:
    """d6 + MOD in ranks, by a Stunt or else by one use of a healing Power."""
    hurt = hurt_friends(healer)
    neediest = weakest(support.patients(healer) or hurt)
    patient = healer.referee.pick(healer, healer.allies, hurt, neediest, "Healing")
    if stunt is None:
        mod = healer.healing.mod
        healer.healing.uses += 1
        healer.log.uses_power(healer, healer.healing.name)
    else:
        mod = stunt.mod()
        pull_stunt(healer, stunt)
    ranks = recovery.in_ranks(healer, healer.roll(D6, "Healing") + mod)
    if patient.standing:
        recovery.regain_ranks(patient, ranks)
    else:
        recovery.revive(patient, ranks)


def _boost(helper: SuperCombatant, friend: SuperCombatant, bonus: i64) -> None:
    friend.boost += bonus
    helper.log.boosts(helper, friend, bonus)
