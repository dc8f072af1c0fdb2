"""Springing a room's traps on the party. It takes nobody's turn."""

from collections.abc import Iterator
from contextlib import contextmanager

from wildshift.errors import WildshiftError
from wildshift.forecast.lineups.traps import kernel_trap
from wildshift.kernel.dice import D6, D20
from wildshift.kernel.fantasy.battle import FantasyBattle
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.traps import caught_by, strike, to_hit
from wildshift.kernel.lineup import PARTY
from wildshift.kernel.side import Side
from wildshift.rules.traps import ALWAYS, Trap
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.table_referee import Question


def roll_for(fight: LiveFight, trap: Trap) -> None:
    """As in a forecast: it springs on its chance, and catches characters at random."""
    party = _party(fight)
    fight.consult(PARTY)
    if trap.chance < ALWAYS:
        with _asked_for(trap):
            roll = party.standing[0].roll(D6, "Whether it springs")
        fight.narrator.trap_checked(trap.name, roll, trap.chance)
        if roll > trap.chance:
            return
    _spring(fight, trap, party)


def spring_by_hand(fight: LiveFight, trap: Trap) -> None:
    """It springs for certain, and the GM says whom it catches."""
    fight.consult(PARTY, aiming=True)
    _spring(fight, trap, _party(fight))


def _spring(fight: LiveFight, trap: Trap, party: Side[Combatant]) -> None:
    figures = kernel_trap(trap)
    with _asked_for(trap):
        victims = caught_by(figures, party)
    for victim in victims:
        fight.narrator.trap_catches(trap.name, victim)
        if trap.attack is not None:
            roll, needed = victim.roll(D20, "Trap's attack"), to_hit(figures, victim)
            fight.narrator.trap_attacks(roll, needed)
            if roll < needed:
                continue
        strike(figures, victim)
    if trap.unplayed:
        fight.narrator.left_to_the_gm(trap.unplayed)


def _party(fight: LiveFight) -> Side[Combatant]:
    battle: object = fight.battle
    if not isinstance(battle, FantasyBattle) or not battle.party.standing:
        raise WildshiftError("There is nobody for it to catch.")
    return battle.party


@contextmanager
def _asked_for(trap: Trap) -> Iterator[None]:
    """The kernel hands a trap's own rolls to the party's first member, whose they are not."""
    try:
        yield
    except Question as question:
        question.who = trap.name
        raise
