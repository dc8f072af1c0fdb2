"""Traps and hazards. They strike a party as it enters a room, before any fight."""

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from wildshift.kernel.actor import remove
from wildshift.kernel.dice import D6, D20, Dice
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.attack_roll import lowest_hit
from wildshift.kernel.fantasy.rules.damage import hurt
from wildshift.kernel.fantasy.rules.outcomes import kill
from wildshift.kernel.fantasy.rules.saves import saves
from wildshift.kernel.fantasy.spell import Save
from wildshift.kernel.side import Side


@final
@dataclass(frozen=True, kw_only=True)
class Trap:
    """The figures of a trap that does damage, or kills."""

    chance: i64
    """In 6."""
    victims: Dice | None
    """None catches everyone."""
    attack: int | None
    damage: Dice | None
    kills: bool
    save: Save | None
    save_halves: bool


def spring(trap: Trap, party: Side[Combatant]) -> None:
    """Roll whether it springs, and if it does, strike each of those whom it catches."""
    if party.standing and party.standing[0].roll(D6, "Trap") <= trap.chance:
        for victim in caught_by(trap, party):
            if trap.attack is None or victim.roll(D20, "Trap's attack") >= to_hit(trap, victim):
                strike(trap, victim)


def caught_by(trap: Trap, party: Side[Combatant]) -> list[Combatant]:
    """They are picked at random."""
    others, first = party.standing.copy(), party.standing[0]
    if trap.victims is None:
        return others
    caught: list[Combatant] = []
    for _victim in range(min(first.roll(trap.victims, "Number caught"), len(others))):
        caught.append(first.referee.pick(first, party, others, others, "Trap"))
        remove(others, caught[-1])
    return caught


def to_hit(trap: Trap, victim: Combatant) -> i64:
    """What its attack needs on a d20, under any house rules."""
    assert trap.attack is not None
    return lowest_hit(victim.profile.armour_class + victim.armour_bonus(), trap.attack)


def strike(trap: Trap, victim: Combatant) -> None:
    saved = trap.save is not None and saves(victim, trap.save)
    if trap.kills and not saved:
        kill(victim)
    elif trap.damage is not None:
        damage = max(1, victim.roll(trap.damage, "Trap's damage"))
        if saved and trap.save_halves:
            damage //= 2
        elif saved and not trap.kills:
            damage = 0
        if damage:
            hurt(victim, damage, by=victim)
