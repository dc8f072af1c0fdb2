"""Waking a sleeper, which takes an action."""

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant


def sleeping_allies(helper: Combatant) -> list[Combatant]:
    return [ally for ally in helper.allies.members if ally.status is Status.ASLEEP]


def wake(helper: Combatant, sleepers: list[Combatant]) -> None:
    """The sleeper spends its next action getting up."""
    sleeper = helper.referee.pick(helper, helper.allies, sleepers, sleepers, "Waking")
    sleeper.become(Status.STANDING)
    sleeper.fall_prone()
    helper.log.wakes(helper, sleeper)
