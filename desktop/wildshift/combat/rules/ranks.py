"""Front and back ranks: who can be reached in melee."""

import numpy as np

from wildshift.combat.arrays import Bools, anyone
from wildshift.combat.selection import Group, Selection


def front_line(side: Group) -> Bools:
    """The standing front rank, or the back rank once that is gone."""
    standing = side.standing
    if side.back.ndim == 0:
        return standing
    front: Bools = standing & (side.back == 0)
    return front | (standing & ~anyone(front))


def in_melee(actor: Selection) -> Bools:
    if not actor.profile.back:
        return np.array(True)
    allies = actor.allies()
    return ~anyone(allies.standing & (allies.back == 0))
