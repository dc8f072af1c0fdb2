"""When stock tactics heal, rally, calm a mob or run for it."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.lineup import Style
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Knack
from wildshift.kernel.supers.tactics import points

DANGEROUS_MOB: Final = 3
"""The mob bonus that makes a crowd worth calming."""
FEWEST_TO_RALLY: Final = 2


def patients(healer: SuperCombatant) -> list[SuperCombatant]:
    """Those worth an action: anyone but a goon who is out, or down to half their Fight."""
    return [each for each in healer.allies.members if _needs_healing(each)]


def has_a_patient(healer: SuperCombatant) -> bool:
    return any(_needs_healing(each) for each in healer.allies.members)


def wants_to_rally(one: SuperCombatant) -> bool:
    waiting: i64 = 0
    for friend in one.allies.standing:
        if friend is not one and not friend.boost:
            waiting += 1
    return waiting >= FEWEST_TO_RALLY and points.can_spare_one(one)


def wants_to_calm(one: SuperCombatant) -> bool:
    """It is left to the team's best talker, once the mob is dangerous.

    While a villain is stirring it up faster than anyone could talk it down, it is no use.
    """
    if not one.is_best_talker or not one.allies.tactics.calms or one.style is Style.CARELESS:
        return False
    if one.crowd.mob_bonus() < DANGEROUS_MOB:
        return False
    eloquence = one.mental.attack_quality.mod + one.rage.mod
    for foe in one.foes.standing:
        if foe.rage.mod and foe.rage.mod + foe.mental.attack_quality.mod > eloquence:
            return False
    return True


def wants_to_escape(one: SuperCombatant) -> bool:
    """A master makes for the way out when down to a third of its Fight, unless it is winning."""
    if not one.profile.is_master or one.hp * 3 > one.full_hp:
        return False
    theirs: i64 = 0
    for foe in one.foes.standing:
        theirs += foe.hp
    return theirs > 2 * one.hp


def best_talker(team: list[SuperCombatant]) -> SuperCombatant:
    return max(team, key=_eloquence)


def _needs_healing(one: SuperCombatant) -> bool:
    if one.profile.is_goon:
        return False
    if one.status is Status.DOWN:
        return True
    return one.standing and one.hp * 2 <= one.full_hp and one.ranks_to_regain(second_wind=False) > 0


def _eloquence(one: SuperCombatant) -> int:
    social = [each for each in one.profile.abilities if each.attacks and not each.physical]
    ranks = [each.ranks for each in social if not each.is_power or each.knack is Knack.ENRAGES]
    return max(ranks, default=0)
