"""Effects that last a number of rounds. The round in which one begins is the first of them."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.damage import after_resistances, hurt, sear
from wildshift.kernel.fantasy.rules.modifiers import change_stat
from wildshift.kernel.fantasy.rules.summoning import summon
from wildshift.kernel.fantasy.states import DEATH_PLAYED, INVISIBLE
from wildshift.kernel.fantasy.timer import Burn, RunningTimer, Timer


def start_timer(one: Combatant, timer: Timer) -> None:
    one.timers.append(RunningTimer(timer, timer.rounds))
    one.allies.anyone_has_timers |= timer.rounds > 0


def count_down(one: Combatant) -> None:
    """At the end of each round."""
    if not any(running.timer.rounds > 0 for running in one.timers):
        return
    for running in one.timers.copy():
        timer = running.timer
        if not timer.rounds or not any(each is running for each in one.timers):
            continue
        if timer.burn is not None and running.rounds_left < timer.rounds:
            _burn(one, timer.name, timer.burn, one.allies.everyone[timer.burn.by])
        running.rounds_left -= 1
        if not running.rounds_left:
            was_fallen = one.fallen
            end_timer(one, running)
            if timer.calls is not None:
                if one.standing and one.foes.standing:
                    summon(one, timer.calls)
            elif timer.burn is None and not one.fallen and not was_fallen:
                one.log.wears_off(one, timer.name)


def end_timer(one: Combatant, running: RunningTimer) -> None:
    one.timers.remove(running)
    timer = running.timer
    for stat, amount in timer.changes:
        change_stat(one, stat, -amount)
    if timer.states:
        one.remove_states(timer.states & ~_states_from_elsewhere(one))
    if timer.status is None and timer.burn is None and timer.name in one.affected_by:
        one.affected_by.remove(timer.name)
    if timer.status is one.status and one.fallen:
        _rise(one)
    elif timer.status is one.status:
        one.become(Status.STANDING)


def reveal(one: Combatant) -> None:
    """Attacking or casting ends invisibility."""
    if not one.states & INVISIBLE:
        return
    for running in one.timers.copy():
        if running.timer.states & INVISIBLE:
            end_timer(one, running)
    one.remove_states(INVISIBLE)
    one.log.appears(one)


def _states_from_elsewhere(one: Combatant) -> i64:
    states: i64 = 0
    for special in one.profile.innate:
        states |= special.states
    for running in one.timers:
        states |= running.timer.states
    return states


def _rise(one: Combatant) -> None:
    one.hp = max(1, min(one.profile.regeneration, one.full_hp))
    one.remove_states(DEATH_PLAYED)
    one.become(Status.STANDING)
    one.log.gets_up(one)


def _burn(victim: Combatant, name: str, burn: Burn, by: Combatant) -> None:
    if victim.status is Status.DEAD or victim.status is Status.FLED:
        return
    roll = max(1, by.roll(burn.dice, "{}: damage", name))
    damage = after_resistances(victim, roll, burn.harms)
    if damage:
        victim.log.still_burns(victim, name)
        sear(victim, damage, burn.harms)
        hurt(victim, damage, by=by)
