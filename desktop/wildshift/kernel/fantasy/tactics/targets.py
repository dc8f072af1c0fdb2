"""Whom stock tactics aim a weapon or a spell at."""

from wildshift.kernel.fantasy.affecting import is_immune
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Strike
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.fantasy.tactics.magic import needs_healing
from wildshift.kernel.fantasy.tactics.needs import is_wasted_on
from wildshift.kernel.lineup import Targeting
from wildshift.kernel.targeting import preferred_targets, toughest, weakest


def weapon_targets(attacker: Combatant, strike: Strike, foes: list[Combatant]) -> list[Combatant]:
    """By the side's tactics, passing over any that the weapon can't hurt."""
    if attacker.foe_immunities & strike.harms:
        foes = [foe for foe in foes if not is_immune(foe, strike.harms)] or foes
    return preferred_targets(foes, attacker.allies.tactics.targets)


def spell_targets(user: Combatant, spell: Spell, allowed: list[Combatant]) -> list[Combatant]:
    """Healing goes to the worst off, and a character's single curse to a caster or the toughest."""
    if spell.heals:
        return weakest([one for one in allowed if needs_healing(one)] or allowed)
    if spell.aim is not Aim.FOES or not spell.has_one_target:
        return allowed
    if any(is_wasted_on(foe, spell) for foe in allowed):
        allowed = [foe for foe in allowed if not is_wasted_on(foe, spell)] or allowed
    if spell.is_special and not user.profile.is_character:
        return preferred_targets(allowed, user.allies.tactics.targets)
    if spell.disables:
        return toughest(preferred_targets(allowed, Targeting.CASTERS))
    if spell.damages:
        return preferred_targets(allowed, user.allies.tactics.targets)
    return toughest(allowed)
