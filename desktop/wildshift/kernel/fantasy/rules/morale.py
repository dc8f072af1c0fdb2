"""Morale. Foes and retainers check it at the end of the turn in which a check came due."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import NEVER_FLEES
from wildshift.kernel.fantasy.spell import Stat
from wildshift.kernel.fantasy.states import FEARLESS
from wildshift.kernel.side import Side

MORALE_ROLL: Final = "Morale"
MOST_CHECKS: Final = 2


def may_flee(foe: Combatant) -> bool:
    return foe.profile.morale < NEVER_FLEES and not foe.states & FEARLESS and foe.profile.speed > 0


def check_is_due(foes: Side[Combatant]) -> bool:
    return foes.morale_checks < _checks_called_for(foes)


def _checks_called_for(foes: Side[Combatant]) -> i64:
    """One at the first loss and one at half. A lone foe has one, at half its hit points."""
    size: i64 = len(foes.members)
    losses = foes.out_of_the_fight
    if foes.members[-1].summoned:
        size = len([foe for foe in foes.members if not foe.summoned])
        losses = size - len([foe for foe in foes.standing if not foe.summoned])
    if size == 1:
        return 1 if foes.members[0].hp * 2 <= foes.members[0].full_hp else 0
    if losses > 1 and losses * 2 >= size > 2:
        return MOST_CHECKS
    return min(losses, 1)


def check_morale(foes: Side[Combatant]) -> None:
    """Make every check that has come due."""
    while check_is_due(foes):
        _check(foes)


def check_retainers(party: Side[Combatant]) -> None:
    """They check once, with one roll for all, when the first of the party drops."""
    if party.morale_checks or not any(one.fallen and one.dropped for one in party.members):
        return
    party.morale_checks = 1
    wavering = [one for one in party.standing if one.profile.retainer and may_flee(one)]
    if wavering:
        roll = wavering[0].roll(TWO_D6, MORALE_ROLL, "The retainers")
        for one in wavering:
            score = one.profile.morale + one.change_to(Stat.MORALE)
            one.log.morale(one.profile, roll, score)
            if roll > score:
                one.become(Status.FLED)


def _check(foes: Side[Combatant]) -> None:
    foes.morale_checks += 1
    wavering = [foe for foe in foes.standing if may_flee(foe)]
    if wavering:
        _announce(foes, wavering[0])
        _roll_for_each_line(wavering)


def _announce(foes: Side[Combatant], first: Combatant) -> None:
    if len(foes.members) == 1:
        first.log.badly_hurt(first)
    elif foes.morale_checks == 1:
        first.log.first_loss()
    else:
        first.log.half_are_out()


def _roll_for_each_line(wavering: list[Combatant]) -> None:
    """A line of like foes shares one roll of 2d6, and each flees if that is above its score."""
    line: i64 = -1
    roll: i64 = 0
    last_score: i64 = 0
    for foe in wavering:
        score = foe.profile.morale + foe.change_to(Stat.MORALE)
        if foe.line_number != line:
            line, roll = foe.line_number, foe.roll(TWO_D6, MORALE_ROLL, foe.profile.line.name)
            foe.log.morale(foe.profile, roll, score)
        elif score != last_score:
            foe.log.morale(foe.profile, roll, score)
        last_score = score
        if roll > score:
            foe.become(Status.FLED)
