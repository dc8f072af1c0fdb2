"""What a character brings to a fight from before it."""

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AtZero, Outcome
from wildshift.kernel.fantasy.profile import Handicap, OldInjury
from wildshift.kernel.fantasy.rules.outcomes import suffer


def start_as_it_stands_today(character: Combatant) -> None:
    profile = character.profile
    for injury in profile.old_injuries:
        _hamper(character, injury)
    character.hp -= profile.old_damage
    # Under an injury rule, it is an injury that keeps someone down.
    if character.hp <= 0 and character.rules.at_zero is not AtZero.INJURY:
        character.become(Status.DOWN)
    if profile.dead:
        character.become(Status.DEAD)


def _hamper(character: Combatant, injury: OldInjury) -> None:
    if injury.lasting:
        character.has_old_wound = True
        if injury.part is not None:
            character.wounds[injury.part] = injury.wound
    match injury.handicap:
        case Handicap.WEAKENED:
            suffer(character, Outcome.WEAKENED)
        case Handicap.LAMED:
            suffer(character, Outcome.LAMED)
        case Handicap.WINDED:
            suffer(character, Outcome.WINDED)
        case Handicap.NO_SHIELD:
            suffer(character, Outcome.DROPS_SHIELD)
        case Handicap.NO_ATTACKS:
            character.arm_useless = True
        case Handicap.DOWN:
            character.disabled = True
            character.become(Status.DOWN)
