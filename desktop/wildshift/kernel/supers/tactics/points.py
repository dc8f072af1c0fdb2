"""When stock tactics spend a point: only where it changes something, and keeping some back."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.lineup import Style
from wildshift.kernel.supers.abilities import AttackOption
from wildshift.kernel.supers.combatant import SuperCombatant

KEEP: Final = 0
ADD: Final = 1
REROLL: Final = 2
"""The ways to answer a roll that falls short."""
LIKELY_ROLL: Final = 7
WRETCHED_ROLL: Final = 4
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
    """The careless and the badly hurt keep nothing back. A master keeps more, for its skin."""
    kept: i64 = KEPT_BACK
    if one.profile.is_master and one.style is not Style.CARELESS:
        kept = one.profile.points
    elif one.style is Style.CARELESS or one.hp * 2 <= one.full_hp:
        kept = 0
    return one.points > kept and is_in_doubt(one)


def way_to_make_up(one: SuperCombatant, short: i64) -> i64:
    """The bonus if that is enough, or else a reroll if that is likely to be."""
    if short <= one.rules.point_bonus:
        return ADD
    return REROLL if one.last_dice + short <= LIKELY_ROLL else KEEP


def way_after_a_miss(
    one: SuperCombatant, option: AttackOption, target: SuperCombatant, short: i64
) -> i64:
    """A bare hit is worth a point only for a Stunt's knack or the last rank.

    Otherwise only wretched dice are rerolled, in the hope of a good hit.
    """
    if one.style is Style.CARELESS or (target.hp == 1 and wants_a_knockout(one, target)):
        return way_to_make_up(one, short)
    is_unlucky = one.last_dice <= WRETCHED_ROLL and one.last_dice + short < LIKELY_ROLL
    if not (option.irresistible or is_unlucky) or not wants_a_stunt(one, target):
        return KEEP
    return way_to_make_up(one, short) if option.irresistible else REROLL


def way_when_hit(one: SuperCombatant, ranks: i64) -> i64:
    """To stay in if it can, and otherwise to reroll wretched dice against a heavy hit."""
    if one.style is Style.CARELESS:
        return KEEP
    if ranks >= one.hp:
        return way_to_make_up(one, ranks - one.hp + 1)
    return REROLL if one.last_dice <= WRETCHED_ROLL and can_spare_one(one) else KEEP


def wants_a_stunt(one: SuperCombatant, target: SuperCombatant) -> bool:
    return _is_worth_a_point(one, target) and can_spare_one(one)


def wants_a_knockout(one: SuperCombatant, target: SuperCombatant) -> bool:
    return _is_worth_a_point(one, target) and is_in_doubt(one)


def wants_more_damage(one: SuperCombatant, target: SuperCombatant, ranks: i64, more: i64) -> bool:
    if ranks + more >= target.hp:
        return wants_a_knockout(one, target)
    is_enough = more * one.rules.mod_per_rank >= WORTH_A_POINT or one.style is Style.CARELESS
    return is_enough and can_spare_one(one)


def is_heavy(target: SuperCombatant, ranks: i64) -> bool:
    """Whether a hit is worth answering with a point."""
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
