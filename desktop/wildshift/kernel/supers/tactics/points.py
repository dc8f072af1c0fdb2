"""When stock tactics spend a point: only where it changes something, and keeping some back."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.lineup import Style
from wildshift.kernel.supers.abilities import AttackOption
from wildshift.kernel.supers.combatant import SuperCombatant

KEPT_BACK: Final = 2
"""The points that are saved for staying in, and for the scenes to come."""
HEAVY_HIT: Final = 4
WORTH_A_POINT: Final = 3
"""The fewest ranks that a point should take, save or bring back."""
COMFORTABLE: Final = 3
"""A side with this many times its foes' Fight has no need of points."""


def is_in_doubt(one: SuperCombatant) -> bool:
    """Whether the foes are still a danger. The careless act as if they always were."""
    if one.style is Style.CARELESS:
        return True
    theirs: i64 = 0
    for foe in one.foes.standing:
        if foe.profile.is_master:
            return True
        theirs += foe.hp
    ours: i64 = 0
    for friend in one.allies.standing:
        ours += friend.hp
    return theirs * COMFORTABLE > ours


def can_spare_one(one: SuperCombatant) -> bool:
    """The careless keep nothing back. A master keeps all that it has for its own skin."""
    kept: i64 = KEPT_BACK
    if one.style is Style.CARELESS:
        kept = 0
    elif one.profile.is_master:
        kept = one.profile.points
    return one.points > kept and is_in_doubt(one)


def wants_a_stunt(one: SuperCombatant, target: SuperCombatant) -> bool:
    return _is_worth_a_point(one, target) and can_spare_one(one)


def wants_a_hit(one: SuperCombatant, option: AttackOption, target: SuperCombatant) -> bool:
    """A bare hit is worth a point only if it carries a Stunt's knack, or takes the last rank."""
    if one.style is Style.CARELESS:
        return True
    if target.hp == 1:
        return wants_a_knockout(one, target)
    return option.irresistible and can_spare_one(one)


def wants_a_knockout(one: SuperCombatant, target: SuperCombatant) -> bool:
    return _is_worth_a_point(one, target) and is_in_doubt(one)


def wants_more_damage(one: SuperCombatant, target: SuperCombatant, ranks: i64, more: i64) -> bool:
    if ranks + more >= target.hp:
        return wants_a_knockout(one, target)
    is_enough = more * one.rules.mod_per_rank >= WORTH_A_POINT or one.style is Style.CARELESS
    return is_enough and can_spare_one(one)


def wants_to_stay_in(one: SuperCombatant) -> bool:
    return one.style is not Style.CARELESS


def is_heavy(target: SuperCombatant, ranks: i64) -> bool:
    """Whether a hit is worth the scene's one Stunt that answers it."""
    is_big = ranks * target.rules.mod_per_rank >= HEAVY_HIT
    return not target.profile.is_goon and (is_big or ranks >= target.hp)


def wants_to_shrug_off(master: SuperCombatant, ranks: i64, *, has_goons: bool) -> bool:
    if has_goons:
        return ranks >= min(WORTH_A_POINT, master.hp)
    return is_heavy(master, ranks) and ranks + 1 < 2 * master.hp


def wants_second_wind(one: SuperCombatant) -> bool:
    """When down to a third of its Fight, if enough can come back."""
    if one.points <= 0 or one.hp * 3 > one.full_hp or one.style is Style.CARELESS:
        return False
    return one.ranks_to_regain(second_wind=True) >= WORTH_A_POINT and is_in_doubt(one)


def _is_worth_a_point(one: SuperCombatant, target: SuperCombatant) -> bool:
    return not target.profile.is_goon or one.style is Style.CARELESS
