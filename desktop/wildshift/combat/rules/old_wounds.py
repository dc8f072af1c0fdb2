"""What a character brings to a fight from before it."""

from wildshift.combat.battle import Status
from wildshift.combat.rules.outcomes import can_suffer, suffer
from wildshift.combat.rules.wounds import CRIPPLED, INJURED
from wildshift.combat.selection import Selection
from wildshift.rules.fantasy.character import Injury
from wildshift.rules.fantasy.injuries import PARTS


def take_up(who: Selection) -> None:
    """It starts as it stands today."""
    present = who.profile.present
    for injury in present.injuries:
        _hamper(who, injury)
    if present.damage:
        who.hp -= present.damage
        # Under an injury rule, it is an injury that keeps someone down.
        if not who.battle.lineup.rules.at_zero.startswith("injury"):
            who.where(who.hp <= 0).status = Status.DOWN
    if present.dead:
        who.status = Status.DEAD


def _hamper(who: Selection, injury: Injury) -> None:
    if injury.grade == "scar":
        return
    if injury.grade != "light":
        who.old_wounds = 1
        if (part := injury.name.casefold()) in PARTS:
            who.set_mark(part, INJURED if injury.grade == "simple" else CRIPPLED)
    match injury.effect:
        case "no attacks":
            who.arm_useless = 1
        case "no shield":
            suffer(who.where(can_suffer(who, "drops shield")), "drops shield")
        case "down":
            who.status, who.disabled = Status.DOWN, 1
        case penalty:
            suffer(who, penalty)
