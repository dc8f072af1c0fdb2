"""From a battle's arrays to plain data that can be saved, and back.

Arrays hold places in lists: of combatants, spells and grips. Saved, these are labels and ids, so
that they survive someone joining the fight, or a new spell in the library.
"""

import numpy as np
from msgspec.structs import replace

from wildshift.combat.battle import Battle
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.selection import Group, Selection
from wildshift.rules.fight import Clock, Standing

_PLACES = ("held_by", "grip", "pooling_on", "morale_checks", "mob")


def by_label(battle: Battle) -> dict[str, Selection]:
    """Each combatant, in every fight of the battle."""
    everyone = (*Group(battle, PARTY), *Group(battle, FOES))
    return dict(zip(battle.lineup.labels, everyone, strict=True))


def pack(one: Selection, before: Standing) -> Standing:
    lineup, row = one.battle.lineup, int(one.who)
    values = {name: int(array[row, 0]) for name, array in one.battle.fields.items()}
    grip, pool = values.get("grip", 0), values.get("pooling_on", 0)
    holder = values.get("held_by", 0)
    slots = range(len(one.profile.slots))
    return replace(
        before,
        numbers={
            name: value
            for name, value in values.items()
            if value and name not in _PLACES and not name.startswith("slot ")
        },
        memory=tuple(lineup.spellbook.ids[values.get(f"slot {slot}", 0)] for slot in slots),
        held_by=lineup.labels[holder] if grip else None,
        grip=lineup.combatants[holder].grips.index(lineup.grips[grip - 1]) if grip else 0,
        pooling_on=lineup.labels[pool - 1] if pool else None,
    )


def unpack(one: Selection, standing: Standing) -> None:
    lineup = one.battle.lineup
    one.status = 0
    for name, value in standing.numbers.items():
        one.write(name, value, np.int16)
    for place, (key, slot) in enumerate(zip(standing.memory, one.profile.slots, strict=False)):
        known = key in lineup.spellbook.ids
        one.memorise(place, lineup.spellbook.number(key if known else slot.key))
    if standing.held_by in lineup.labels:
        holder = lineup.labels.index(standing.held_by)
        for grip in lineup.combatants[holder].grips[standing.grip :][:1]:
            one.held_by, one.grip = holder, lineup.grips.index(grip) + 1
    if standing.pooling_on in lineup.labels:
        one.pooling_on = lineup.labels.index(standing.pooling_on) + 1


def pack_shared(battle: Battle, clock: Clock) -> Clock:
    """The kernel keeps these on each side's first combatant, who may leave."""
    checks, mob = Group(battle, FOES).first.morale_checks, Group(battle, PARTY).first.mob
    return replace(clock, round=battle.round, morale_checks=checks.item(), mob=mob.item())


def unpack_shared(battle: Battle, clock: Clock) -> None:
    battle.round = clock.round
    Group(battle, FOES).first.morale_checks = clock.morale_checks
    Group(battle, PARTY).first.mob = clock.mob
