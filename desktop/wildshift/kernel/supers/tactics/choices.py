"""Whom stock tactics attack and with what, and when they spend a point or work on the crowd."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.lineup import FOES
from wildshift.kernel.supers.combatant import AttackOption, SuperCombatant
from wildshift.kernel.supers.lineup import Knack
from wildshift.kernel.targeting import preferred_targets

POINTS_KEPT_FROM_STUNTS: Final = 2
WORTH_A_SECOND_WIND: Final = 3
"""The fewest ranks to get back."""
WORTH_AN_ACTION: Final = 3
"""The mob bonus that makes a crowd worth inciting or calming."""
USUAL_GAIN: Final = 60
"""About how many an agitator enrages in a turn."""
USELESS: Final = -100


def targets(attacker: SuperCombatant) -> list[SuperCombatant]:
    own = attacker.profile.targets
    targeting = attacker.allies.tactics.targets if own is None else own
    return preferred_targets(attacker.foes.standing, targeting)


def best_attack(attacker: SuperCombatant, target: SuperCombatant) -> AttackOption:
    best = attacker.attack_options[0]
    most: i64 = USELESS - 1
    for option in attacker.attack_options:
        promise = _promise(attacker, target, option)
        if promise > most:
            best, most = option, promise
    return best


def uses_stunt(attacker: SuperCombatant) -> bool:
    return attacker.points > POINTS_KEPT_FROM_STUNTS


def is_winded(one: SuperCombatant) -> bool:
    return one.hp * 3 <= one.full_hp and one.points > 0


def wants_to_incite(one: SuperCombatant) -> bool:
    """A villain works on the crowd while that would raise the mob's bonus."""
    if one.side != FOES or one.rage_power is None or one.rage_power.mod() <= 0:
        return False
    hoped_for = one.crowd.bonus_for(min(one.crowd.enraged + USUAL_GAIN, one.crowd.size))
    return hoped_for > one.crowd.mob_bonus() and hoped_for >= WORTH_AN_ACTION


def wants_to_calm(one: SuperCombatant) -> bool:
    """It is left to the team's best talker, once the mob is dangerous."""
    willing = one.is_best_talker and one.allies.tactics.calms
    return willing and one.crowd.mob_bonus() >= WORTH_AN_ACTION


def best_talker(team: list[SuperCombatant]) -> SuperCombatant:
    return max(team, key=_eloquence)


def _promise(attacker: SuperCombatant, target: SuperCombatant, option: AttackOption) -> i64:
    """Roughly twice the ranks that it should take, with a knack to break ties."""
    if option.physical and target.invulnerable and not option.is_super_scale():
        return USELESS
    defence = target.realm(option.physical)
    promise = 2 * (attacker.attack_mod(option) - defence.defence)
    if option.is_super_scale() and attacker.points > 0 and not defence.has_super_scale_defence:
        promise += option.power_mod()
    return promise if option.knack is Knack.NONE else promise + 1


def _eloquence(one: SuperCombatant) -> int:
    social = [each for each in one.profile.abilities if each.attacks and not each.physical]
    ranks = [each.ranks for each in social if not each.is_power or each.knack is not Knack.NONE]
    return max(ranks, default=0)
