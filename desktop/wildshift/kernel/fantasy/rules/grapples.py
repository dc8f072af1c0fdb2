"""Grapples: taking hold, squeezing, and pulling free. The victim attacks at −2 and can't cast."""

from wildshift.kernel.dice import D20, Dice
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Grip, Profile
from wildshift.kernel.fantasy.rules.damage import hurt
from wildshift.kernel.fantasy.rules.limbs import has_limbs_enough
from wildshift.kernel.fantasy.rules.riders import is_set_off
from wildshift.kernel.fantasy.rules.saves import saves
from wildshift.kernel.fantasy.rules.swing import Swing


def grips_of(profile: Profile) -> list[Grip]:
    """Each way that it has of holding a foe."""
    strikes = profile.weapons or profile.melee + profile.missiles
    return [strike.grip for strike in strikes if strike.grip is not None and strike.number == 1]


def seize(swing: Swing, target: Combatant) -> bool:
    """Take hold, if this hit can. Returns whether that is in place of its damage."""
    attacker, grip = swing.attacker, swing.strike.grip
    if grip is None or not swing.carries_riders:
        return False
    if target.held_by is not None or target.side == attacker.side:
        return False
    if target.profile.bodiless or not is_set_off(swing, grip.special, target):
        return False
    if grip.special.save is not None and saves(
        target, grip.special.save, grip.special.save_penalty
    ):
        return False
    target.held_by, target.grip = attacker, grip
    if grip.swallows:
        target.allies.anyone_has_hidden = True
        attacker.log.swallows(attacker, target)
    else:
        attacker.log.seizes(attacker, target, grip.instead_of_damage)
    return grip.instead_of_damage


def feeds(holder: Combatant) -> bool:
    """One that has latched on does its damage on its own turn. Returns whether it has."""
    for foe in holder.foes.standing:
        if foe.held_by is holder and foe.grip is not None and foe.grip.latches:
            _crush(foe, foe.grip.constriction)
            return True
    return False


def can_pull_free(victim: Combatant) -> bool:
    grip = victim.grip
    return grip is not None and grip.escape and not grip.swallows


def constrict(victim: Combatant) -> None:
    """At the end of each round."""
    release_if_holder_fell(victim)
    if victim.grip is not None and victim.standing and not victim.grip.latches:
        _crush(victim, victim.grip.constriction)


def pull_free(victim: Combatant) -> None:
    """It takes an action, and a d20 at or under Strength."""
    roll = victim.roll(D20, "Pulling free")
    escapes = roll <= victim.profile.strength
    victim.log.struggles(victim, roll, escapes)
    if escapes and victim.grip is not None:
        _crush(victim, victim.grip.tearing)
        release(victim)


def release_if_holder_fell(victim: Combatant) -> None:
    """Or if it has too few limbs left to hold with."""
    holder = victim.held_by
    if holder is None:
        return
    if not holder.standing or (holder.profile.limbs is not None and not has_limbs_enough(holder)):
        release(victim)


def release(victim: Combatant) -> None:
    victim.held_by = None
    victim.grip = None


def _crush(victim: Combatant, dice: Dice | None) -> None:
    holder = victim.held_by
    if dice is not None and holder is not None:
        damage = max(1, victim.roll(dice, "Grapple damage"))
        victim.log.crushed(victim)
        hurt(victim, damage, by=holder)
