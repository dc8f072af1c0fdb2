"""Specials that need no action: auras, gazes, and what the start or a death sets off."""

from typing import Final

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.affecting import could_affect, shrugs_off
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.reach import is_in_range
from wildshift.kernel.fantasy.rules.effects import Casting, apply_effects, by_chance
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.fantasy.states import DEATH_PLAYED, LOOKING_AWAY
from wildshift.kernel.fantasy.tactics.choices import would_look_away

EYES: Final[tuple[str, ...]] = ("Look at it, and risk the gaze", "Look away, and fight at −4")


def play_the_start(one: Combatant) -> None:
    """Once, as it comes into the fight."""
    for special in one.profile.at_the_start:
        if one.profile.line.count >= special.trigger.needs_company and by_chance(one, special):
            apply_effects(Casting(one, special), [one])


def look_away_if_wise(one: Combatant) -> None:
    """At the start of its turn, if a foe has a gaze."""
    if one.states & LOOKING_AWAY or not any(_is_at_risk(one, foe) for foe in one.foes.standing):
        return
    if one.chooses_second("A deadly gaze", EYES, would_look_away(one)):
        one.add_states(LOOKING_AWAY)
        one.log.looks_away(one)


def radiate(one: Combatant) -> None:
    """At the start of its turn, each aura and gaze reaches every foe in range."""
    for aura in one.profile.auras:
        targets = [foe for foe in _foes_in_range(one, aura) if _is_exposed(foe, aura)]
        if targets and by_chance(one, aura):
            one.log.radiates(one, aura)
            if aura.trigger.once:
                for target in targets:
                    target.tested_by.append(aura.name)
            apply_effects(Casting(one, aura), targets)


def play_death(one: Combatant) -> None:
    """At the end of the turn in which it fell."""
    if not one.fallen or one.states & DEATH_PLAYED:
        return
    one.add_states(DEATH_PLAYED)
    for special in one.profile.on_death:
        targets = _foes_in_range(one, special) if special.aim is Aim.FOES else [one]
        if targets and by_chance(one, special):
            apply_effects(Casting(one, special), targets)


def _foes_in_range(one: Combatant, special: Spell) -> list[Combatant]:
    """With a range of 0, those in melee."""
    found: list[Combatant] = []
    for foe in one.foes.standing:
        near = is_in_range(one, special, foe) if special.range or one.standing else foe.in_melee
        if near and could_affect(one, special, foe) and not shrugs_off(foe, special):
            found.append(foe)
    return found


def _is_exposed(foe: Combatant, aura: Spell) -> bool:
    if aura.trigger.is_gaze and foe.states & LOOKING_AWAY:
        return False
    return aura.name not in foe.tested_by and foe.status is Status.STANDING


def _is_at_risk(one: Combatant, foe: Combatant) -> bool:
    for aura in foe.profile.auras:
        is_untested_gaze = aura.trigger.is_gaze and aura.name not in one.tested_by
        if is_untested_gaze and could_affect(foe, aura, one) and not shrugs_off(one, aura):
            return True
    return False
