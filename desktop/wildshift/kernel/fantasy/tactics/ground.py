"""Where stock tactics want to stand, and when they give the fight up."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.affecting import could_affect, is_immune, shrugs_off
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import NEVER_FLEES, Routine
from wildshift.kernel.fantasy.reach import in_reach
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.fantasy.tactics.items import item_to_use
from wildshift.kernel.fantasy.tactics.magic import hit_points_of, magic_to_use
from wildshift.kernel.lineup import Style
from wildshift.kernel.side import Side


def feet_to_advance(one: Combatant) -> i64:
    """The front rank closes. The rest hold if they can shoot, and otherwise follow it."""
    side = one.allies
    if not _holds_back(one):
        return one.profile.speed if side.tactics.style is Style.CARELESS else _pace(one)
    if _can_shoot(one) or (
        _stays_safe(one) and not (_has_missiles(one) or _has_magic_in_hand(one))
    ):
        return 0
    if any(not _holds_back(ally) and ally.profile.speed for ally in side.standing):
        return min(one.profile.speed, side.edge - one.advance)
    return one.profile.speed


def wants_to_step_up(one: Combatant) -> bool:
    """One of the back rank with nothing to do joins the melee, if there is room."""
    side, profile = one.allies, one.profile
    if not profile.melee or one.arm_useless or side.gap() or one.advance < side.edge:
        return False
    if _stays_safe(one) or (_is_frail(one) and _has_magic_in_hand(one)):
        return False
    if one.foe_immunities and not _could_hurt_with(one, profile.weapons or profile.melee):
        return False
    return not side.tactics.frontage or len(side.front_line) < side.tactics.frontage


def wants_to_leave(side: Side[Combatant], foes: Side[Combatant]) -> bool:
    """When it can be hurt but can't hurt back or, if it is sharp, when a wipe-out is near."""
    if side.tactics.style is Style.CARELESS or not any(map(would_run, side.standing)):
        return False
    if side.tactics.style is Style.SHARP and _is_nearly_wiped_out(side, foes):
        return True
    return not side.gap() and not _can_hurt_back(side, foes) and _can_hurt_back(foes, side)


def would_run(one: Combatant) -> bool:
    """A creature that never had an attack goes only when its morale fails."""
    profile = one.profile
    fights = bool(profile.melee or profile.missiles)
    return profile.speed > 0 and (profile.is_character or (fights and profile.morale < NEVER_FLEES))


def _is_frail(one: Combatant) -> bool:
    return one.profile.is_character and one.profile.armour == "none"


def _stays_safe(one: Combatant) -> bool:
    """The unarmoured keep out of melee: if sharp, always, and if typical, until a friend is out.

    With nobody in front of them, there is nothing to wait for.
    """
    side = one.allies
    if not _is_frail(one) or side.tactics.style is Style.CARELESS:
        return False
    if all(ally.back_rank for ally in side.standing):
        return False
    return side.tactics.style is Style.SHARP or not side.out_of_the_fight


def _has_magic_in_hand(one: Combatant) -> bool:
    """Something to use on these foes from afar, which it is keeping for a clear shot or a need."""
    spells = [memory.spell for memory in one.memory_by_priority if memory.spell is not None]
    for place, supply in enumerate(one.profile.supplies):
        if one.supplies_left[place] and not supply.last_resort:
            spells.extend(supply.powers)
    return any(_is_worth_keeping(one, spell) for spell in spells)


def _is_worth_keeping(user: Combatant, spell: Spell) -> bool:
    if spell.aim is not Aim.FOES or not spell.range or not spell.is_played or spell.improvised:
        return False
    foes = user.foes.standing
    return any(could_affect(user, spell, foe) and not shrugs_off(foe, spell) for foe in foes)


def _holds_back(one: Combatant) -> bool:
    return one.back_rank or (one.profile.prefers_missiles and _has_missiles(one))


def _has_missiles(one: Combatant) -> bool:
    return bool(one.profile.missiles) and one.has_ammunition(one.profile.missiles[0])


def _can_shoot(one: Combatant) -> bool:
    return _has_missiles(one) and bool(in_reach(one, one.profile.missiles[0]))


def _pace(one: Combatant) -> i64:
    """Characters keep together until the lines meet, at the pace of the slowest."""
    pace = one.profile.speed
    if one.profile.is_character and one.allies.gap():
        for ally in one.allies.standing:
            if ally.profile.speed and not _holds_back(ally):
                pace = min(pace, ally.profile.speed)
    return pace


def _is_nearly_wiped_out(side: Side[Combatant], foes: Side[Combatant]) -> bool:
    """Half of it is out, and the foes have three times the hit points of the rest."""
    half_are_out = 2 * (side.out_of_the_fight - side.fled) >= len(side.members)
    return half_are_out and hit_points_of(foes) >= 3 * hit_points_of(side)


def _can_hurt_back(side: Side[Combatant], foes: Side[Combatant]) -> bool:
    if any(each.timer.burn is not None for foe in foes.standing for each in foe.timers):
        return True
    return any(map(_can_hurt_a_foe, side.standing))


def _can_hurt_a_foe(one: Combatant) -> bool:
    profile = one.profile
    if profile.auras or _could_hurt_with(one, profile.weapons or profile.melee + profile.missiles):
        return True
    memory = magic_to_use(one, ())
    if memory is not None and memory.spell is not None and not memory.spell.heals:
        return True
    wanted = item_to_use(one) if one.allies.tactics.uses_items else None
    return wanted is not None and wanted[1].aim is Aim.FOES


def _could_hurt_with(one: Combatant, strikes: Routine) -> bool:
    for strike in strikes:
        if one.arm_useless or not one.has_ammunition(strike):
            continue
        for foe in one.foes.standing:
            out_of_reach = foe.flying and foe.back_rank and not (strike.missile or one.flying)
            if not out_of_reach and (strike.grip is not None or not is_immune(foe, strike.harms)):
                return True
    return False
