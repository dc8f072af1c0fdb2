"""Slow weapons strike last, and a crossbow must be reloaded."""

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.tactics.magic import magic_to_use


def with_the_slow_last(turns: list[list[Combatant]]) -> list[list[Combatant]]:
    """Those about to use a slow weapon act after everyone else, in the order that they had."""
    quick = [[one for one in turn if not _is_slow(one)] for turn in turns]
    slow = [[one for one in turn if _is_slow(one)] for turn in turns]
    return [turn for turn in quick + slow if turn]


def must_reload(shooter: Combatant) -> bool:
    """A shot empties a crossbow, and the next action with it is spent on loading it."""
    shooter.unloaded = not shooter.unloaded
    if not shooter.unloaded:
        shooter.log.reloads(shooter)
    return not shooter.unloaded


def _is_slow(one: Combatant) -> bool:
    profile = one.profile
    routine = profile.melee if one.in_melee and profile.melee else profile.missiles
    return bool(routine) and routine[0].slow and magic_to_use(one) is None
