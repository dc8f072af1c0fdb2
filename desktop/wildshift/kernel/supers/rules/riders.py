"""What a Power's knack does once it has hit. A Stunt's knack can't be resisted."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.supers.abilities import AttackOption, half
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Knack
from wildshift.kernel.supers.rules import recovery, rolls
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.kernel.supers.rules.mods import target_number, update_mods

THROUGH_ITS_NEXT_TURN: Final = 2
"""The count for something that ends as its victim's second turn from now begins."""


def follow_hit(
    attacker: SuperCombatant, option: AttackOption, target: SuperCombatant, ranks: i64
) -> None:
    if option.knack is Knack.DRAINS:
        _drain(attacker, ranks if option.irresistible else half(ranks))
    elif option.knack is Knack.MOVES:
        _throw(attacker, target, half(ranks))
    elif target.standing and _afflict(option, target):
        target.log.suffers(target, option.knack)


def struggle(one: SuperCombatant) -> bool:
    """Its one best physical attacking ability must beat the TN, or it loses the action."""
    best = one.physical.attack_quality
    for option in one.attack_options:
        if option.power.profile.physical and option.power.mod > best.mod:
            best = option.power
    is_free = rolls.roll(one, rolls.using(one, best), "To break free") > one.held_at
    one.log.struggles(one, one.held_at, is_free)
    if is_free:
        one.held_at = 0
    return is_free


def _afflict(option: AttackOption, target: SuperCombatant) -> bool:
    """Returns whether the knack has taken hold."""
    knack = option.knack
    if knack is Knack.ENRAGES and not target.enraged:
        target.enraged = True
    elif knack is Knack.ENTANGLES and target.held_at < _hold(option):
        target.held_at = _hold(option)
    elif knack is Knack.STUNS and _succumbs(target, option, "the stun"):
        target.stun(1)
    elif knack is Knack.CONTROLS and _succumbs(target, option, "control"):
        target.controlled = True
    elif knack is Knack.BLINDS and not target.senses.mod and _succumbs(target, option, "blinding"):
        target.blinded = THROUGH_ITS_NEXT_TURN
    elif knack is Knack.NULLIFIES and _has_powers(target) and _succumbs(target, option, "nulling"):
        target.nullified = THROUGH_ITS_NEXT_TURN
        update_mods(target)
    else:
        return False
    return True


def _hold(option: AttackOption) -> i64:
    """A Stunt holds with the MOD twice over."""
    return target_number(option.power_mod() * (2 if option.irresistible else 1))


def _has_powers(one: SuperCombatant) -> bool:
    return any(each.profile.is_power and each.mod for each in one.traits)


def _succumbs(target: SuperCombatant, option: AttackOption, what: str) -> bool:
    """It resists if its 2d6 + mental defence beats the Power's TN."""
    if option.irresistible:
        return True
    mind, needed = target.mental, target_number(option.power_mod())
    mods = rolls.using(target, mind.defence_quality) + rolls.using(target, mind.defence_power)
    resists = rolls.roll(target, mods, "Against {}", what) > needed
    target.log.resists(target, needed, resists)
    return not resists


def _drain(attacker: SuperCombatant, ranks: i64) -> None:
    if attacker.standing and attacker.ranks_to_regain(second_wind=False):
        recovery.regain_ranks(attacker, ranks)


def _throw(attacker: SuperCombatant, thrown: SuperCombatant, ranks: i64) -> None:
    """Into one of its friends, who is hurt unless invulnerable."""
    others = [each for each in thrown.friends() if each is not attacker and not each.invulnerable]
    if others:
        other = attacker.pick(thrown.allies, others, "The throw")
        attacker.log.thrown_into(thrown, other)
        lose_ranks(other, ranks, by=attacker)
