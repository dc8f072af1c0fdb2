"""The action that a super takes when no player is there to choose."""

from wildshift.kernel.lineup import PARTY
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Effect
from wildshift.kernel.supers.rules import attacks, crowd, jobs, masters, recovery, teamwork
from wildshift.kernel.supers.tactics import attacks as aiming
from wildshift.kernel.supers.tactics import points, support
from wildshift.kernel.supers.tactics.jobs import job_for


def take_stock_action(one: SuperCombatant) -> None:
    if one.side == PARTY and one.stage.jobs:
        job = job_for(one)
        if job is not None:
            jobs.work_on(one, job)
            return
    if not one.foes.standing:
        return
    if support.wants_to_escape(one):
        masters.break_away(one)
    elif not _helps_its_side(one):
        _fight(one)


def _helps_its_side(one: SuperCombatant) -> bool:
    """Heal, take a Second Wind, calm the mob or rally, if it wants to. Returns whether it did."""
    if one.healing.uses_left() > 0 and support.has_a_patient(one):
        teamwork.heal(one, None)
        return True
    if points.wants_second_wind(one):
        recovery.take_second_wind(one)
        return True
    if support.wants_to_calm(one):
        crowd.calm(one)
        return True
    for stunt in one.helpful_stunts:
        if not one.can_pull(stunt):
            continue
        if stunt.effect is Effect.HEALS and support.has_a_patient(one):
            teamwork.heal(one, stunt)
            return True
        if stunt.effect is Effect.RALLIES and support.wants_to_rally(one):
            teamwork.rally(one, stunt)
            return True
    return False


def _fight(one: SuperCombatant) -> None:
    target = attacks.pick_target(one)
    one.update_mimicry()
    option = aiming.best_attack(one, target)
    friend = aiming.better_placed_friend(one, target, option)
    if friend is not None:
        teamwork.team_up(one, friend)
    else:
        attacks.attack_target(one, option, target, aiming.how_many(one, target, option))
