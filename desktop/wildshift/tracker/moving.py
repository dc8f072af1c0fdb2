"""How far off each combatant is at the table, and moving it."""

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules import movement
from wildshift.kernel.fantasy.rules.weapons import attack_with
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.saving import AnyCombatant


def distance_off(one: AnyCombatant) -> int:
    """From the nearest foe. It is 0 in a fight that began toe to toe."""
    if not isinstance(one, Combatant) or not one.allies.distance:
        return 0
    return max(0, one.allies.distance - one.foes.edge - one.advance)


def distance_tag(fight: LiveFight, one: AnyCombatant) -> str:
    """Empty for anyone who is at the line where the sides meet, or out of the fight."""
    off = distance_off(one) if one.standing else 0
    return f"{off} {fight.narrator.unit} off" if off else ""


def close_in(one: Combatant) -> bool:
    """Move toward the foes. Returns whether that ended in a charge, which is its attack."""
    movement.move(one, one.profile.speed)
    if not movement.has_charged(one):
        return False
    attack_with(one, one.profile.charge)
    return True


def fall_back(one: Combatant) -> None:
    """From melee it backs away at half speed, which gives the foes no parting blow."""
    movement.move(one, -(one.profile.speed // 2 if one.in_melee else one.profile.speed))
