"""Wards, which keep a spell off their owner, or throw it back."""

from wildshift.kernel.dice import D100
from wildshift.kernel.fantasy.affecting import is_right_kind
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Ward
from wildshift.kernel.fantasy.rules.effects import Casting, apply_effects
from wildshift.kernel.fantasy.spell import Aim, Spell


def wards_off(target: Combatant, casting: Casting) -> bool:
    """Returns whether the spell is stopped."""
    spell, caster = casting.spell, casting.user
    if spell.is_special or spell.aim is not Aim.FOES:
        return False
    for ward in target.profile.wards:
        if _is_ready_for(target, ward, spell) and _works(target, ward):
            if ward.supply >= 0:
                target.spend(ward.supply)
            target.log.wards_off(target, ward, spell)
            if ward.reflects and is_right_kind(caster, spell):
                apply_effects(casting, [caster])
            return True
    return False


def _is_ready_for(owner: Combatant, ward: Ward, spell: Spell) -> bool:
    if ward.supply >= 0 and not owner.supplies_left[ward.supply]:
        return False
    if spell.area and not ward.stops_areas:
        return False
    return not ward.against or any(word in spell.words for word in ward.against)


def _works(owner: Combatant, ward: Ward) -> bool:
    return ward.chance == 100 or owner.roll(D100, "{}: chance", ward.name) <= ward.chance
