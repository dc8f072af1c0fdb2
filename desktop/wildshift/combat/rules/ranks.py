"""Ranks and frontage: who is in melee."""

from wildshift.combat.arrays import ALWAYS, Bools, anyone, or_else, running_total
from wildshift.combat.selection import Group, Selection


def front_line(side: Group) -> Bools:
    """The standing front rank, or the back rank once that is gone, up to the frontage."""
    line = side.standing if side.back.ndim == 0 else or_else(side.back == 0, side.standing)
    if frontage := side.battle.lineup.tactics[side.side].frontage:
        line &= running_total(line) <= min(frontage, len(side))
    return line


def in_melee(actor: Selection) -> Bools:
    allies = actor.allies()
    if actor.tactics.frontage:
        return anyone(front_line(allies) & allies.is_one(actor))
    return ~anyone(allies.standing & (allies.back == 0)) if actor.profile.back else ALWAYS
