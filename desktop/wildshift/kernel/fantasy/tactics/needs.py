"""Whether a spell would change anything for its target in this particular fight."""

from mypy_extensions import i64

from wildshift.kernel.fantasy import states
from wildshift.kernel.fantasy.affecting import shrugs_off
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import NEVER_FLEES
from wildshift.kernel.fantasy.spell import Disable, Spell


def is_wasted_on(foe: Combatant, spell: Spell) -> bool:
    """It is immune, or the spell would only stun or confuse one that is so already."""
    if shrugs_off(foe, spell):
        return True
    if spell.lasts or spell.damages or not (foe.lost_actions > 1 or foe.confused_rounds > 1):
        return False
    return all(isinstance(each, Disable) and each.status is None for each in spell.effects)


def has_need_of(ally: Combatant, spell: Spell) -> bool:
    """A ward or a state is needed only if the foes have what it guards against."""
    if spell.effects:
        return True
    if spell.resistances:
        return any(each.to & _harms_of_foes(ally) for each in spell.resistances)
    return not spell.states or bool(spell.modifiers) or _would_gain_by(ally, spell.states)


def _harms_of_foes(one: Combatant) -> i64:
    harms: i64 = 0
    for foe in one.foes.standing:
        harms |= foe.profile.harms_dealt
    return harms


def _would_gain_by(one: Combatant, granted: i64) -> bool:
    foes = one.foes.standing
    if granted & states.SPELLPROOF:
        return not one.spells_left() and any(foe.spells_left() for foe in foes)
    if granted & states.FLYING and not one.flying:
        out_of_reach = any(foe.flying and foe.back_rank for foe in foes)
        return out_of_reach or (one.back_rank and bool(one.profile.missiles or one.spells_left()))
    if granted & states.SEES_INVISIBLE:
        return any(foe.states & states.INVISIBLE for foe in foes)
    if granted & states.INVISIBLE:
        return one.back_rank and not one.spells_left() and not one.profile.missiles
    if granted & states.FEARLESS:
        return one.profile.morale < NEVER_FLEES
    return granted & ~one.states & ~states.FLYING != 0
