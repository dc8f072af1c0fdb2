"""What happens at 0 hit points."""

from wildshift.combat.battle import Status
from wildshift.combat.selection import Selection


def die(victim: Selection) -> None:
    victim.status = Status.DEAD
    victim.report("dies")
