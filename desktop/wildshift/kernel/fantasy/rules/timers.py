"""Effects that last a number of rounds. The round in which one begins is the first of them."""

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.damage import after_resistances, hurt, sear
from wildshift.kernel.fantasy.rules.modifiers import change_stat
from wildshift.kernel.fantasy.timer import Burn, RunningTimer, Timer


def start_timer(one: Combatant, timer: Timer) -> None:
    one.timers.append(RunningTimer(timer, timer.rounds))
    one.allies.anyone_has_timers = True


def count_down(one: Combatant, everyone: list[Combatant]) -> None:
    """At the end of each round."""
    for running in one.timers.copy():
        timer = running.timer
        if timer.burn is not None and running.rounds_left < timer.rounds:
            _burn(one, timer.name, timer.burn, everyone[timer.burn.by])
        running.rounds_left -= 1
        if not running.rounds_left:
            end_timer(one, running)
            if timer.burn is None and not one.fallen:
                one.log.wears_off(one, timer.name)


def end_timer(one: Combatant, running: RunningTimer) -> None:
    one.timers.remove(running)
    timer = running.timer
    for stat, amount in timer.changes:
        change_stat(one, stat, -amount)
    if timer.changes and timer.name in one.affected_by:
        one.affected_by.remove(timer.name)
    if timer.status is one.status:
        one.become(Status.STANDING)


def _burn(victim: Combatant, name: str, burn: Burn, by: Combatant) -> None:
    if victim.status is Status.DEAD or victim.status is Status.FLED:
        return
    roll = max(1, by.roll(burn.dice, "{}: damage", name))
    damage = after_resistances(victim, roll, burn.harms)
    if damage:
        victim.log.still_burns(victim, name)
        sear(victim, damage, burn.harms)
        hurt(victim, damage, by=by)
