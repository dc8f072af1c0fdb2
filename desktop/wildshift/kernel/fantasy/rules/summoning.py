"""Bringing more creatures into a fight."""

from typing import Final

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.spell import Summon

MOST_ON_A_SIDE: Final = 200
"""Nothing more comes to a side this large, so that a fight always has an end."""


def summon(master: Combatant, effect: Summon) -> None:
    """They appear beside their master, in the front rank, and act with its side."""
    side = master.allies
    if len(side.members) >= MOST_ON_A_SIDE:
        return
    count = master.roll(effect.count, "{}: number", effect.servant.name)
    master.log.summons(master, effect.servant, count, effect.replaces)
    for _each in range(count if side.takes_newcomers else 0):
        side.enlist(_servant_of(master, effect))
    if effect.replaces:
        master.hp = 0
        master.status = Status.DEAD
    side.recount()


def _servant_of(master: Combatant, effect: Summon) -> Combatant:
    profile = master.rules.servants[effect.servant]
    servant = Combatant(
        profile,
        master.line_number,
        master.allies,
        master.foes,
        master.rules,
        master.referee,
        master.log,
    )
    alike = [one for one in master.allies.everyone if one.profile.line.name == profile.line.name]
    servant.label = f"{profile.line.name} {len(alike) + 1}"
    servant.side = master.side
    servant.summoned = not effect.servant.is_a_piece
    servant.advance = master.advance
    servant.foe_immunities = master.foe_immunities
    servant.has_circumstances = master.has_circumstances
    servant.hp = servant.full_hp = max(1, servant.roll(profile.line.hit_points, "Hit points"))
    return servant
