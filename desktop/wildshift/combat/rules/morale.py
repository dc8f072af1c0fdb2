"""Leaving a fight: the foes' morale, and a side's retreat point."""

from wildshift.combat.arrays import Ints, anyone, count, some
from wildshift.combat.battle import Battle, Status
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.selection import Group
from wildshift.dice import die
from wildshift.rules.fantasy.creature import NEVER_FLEES

TWO_D6 = die(6, 2)


def check(battle: Battle) -> None:
    """Make every check that has come due. The side's first combatant keeps the count."""
    foes = Group(battle, FOES)
    due = _checks_due(foes)
    while some(owing := foes.first.morale_checks < due):
        shaken = foes.within(owing)
        shaken.first.morale_checks += 1
        shaken.first.report("shaken", number=shaken.first.morale_checks, lone=len(foes) == 1)
        for profile, rows in battle.lineup.lines(FOES):
            if profile.morale < NEVER_FLEES:
                _roll(Group(battle, FOES, shaken.fights, rows), profile.morale)


def retreat(battle: Battle) -> None:
    for side in (PARTY, FOES):
        if point := battle.lineup.tactics[side].retreat:
            group, threatened = Group(battle, side), anyone(Group(battle, 1 - side).standing)
            standing = group.standing
            leaving = group.where(standing & threatened & (count(~standing) >= point))
            leaving.status = Status.FLED
            leaving.report("retreats")


def _checks_due(foes: Group) -> Ints:
    """One at the first loss and one at half; a lone foe's one is at half its hit points."""
    if len(foes) == 1:
        return count(foes.hp * 2 <= foes.full_hp)
    losses, half = count(foes.status > Status.FLED), (len(foes) + 1) // 2
    return (losses >= 1).astype(losses.dtype) + ((losses >= half) & (half > 1))


def _roll(group: Group, score: int) -> None:
    group = group.within(anyone(group.standing))
    roll = group.first.roll(TWO_D6, "Morale")
    group.first.report(
        "morale",
        group=group.battle.lineup.combatants[group.rows.start].name,
        roll=roll,
        score=score,
        flees=roll > score,
    )
    group.where(group.standing & (roll > score)).status = Status.FLED
