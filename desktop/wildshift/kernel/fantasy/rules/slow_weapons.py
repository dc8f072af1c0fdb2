"""Slow weapons strike last, and a crossbow must be reloaded."""

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.tactics.magic import magic_to_use


def must_reload(shooter: Combatant) -> bool:
    """A shot empties a crossbow, and the next action with it is spent on loading it."""
    shooter.unloaded = not shooter.unloaded
    if not shooter.unloaded:
        shooter.log.reloads(shooter)
    return not shooter.unloaded


def is_about_to_be_slow(one: Combatant) -> bool:
    profile = one.profile
    routine = profile.melee if one.in_melee and profile.melee else profile.missiles
    return bool(routine) and routine[0].slow and magic_to_use(one, ()) is None
