"""When stock tactics use up an item, and when they change to a spare weapon."""

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.affecting import could_affect, is_immune
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Routine, Strike, Supply
from wildshift.kernel.fantasy.reach import in_reach
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.fantasy.tactics.magic import hit_points_of, is_worth_using
from wildshift.kernel.lineup import Style


def item_to_use(user: Combatant) -> tuple[int, Spell] | None:
    """The place of a supply and one of its powers. Healing comes before the rest."""
    found: tuple[int, Spell] | None = None
    for place, supply in enumerate(user.profile.supplies):
        if not user.supplies_left[place]:
            continue
        for power in supply.powers:
            if power.heals and _someone_is_in_danger(user, power):
                return place, power
            if found is None and not power.heals and _is_worth_spending(user, supply, power):
                found = place, power
    return found


def routine_that_hurts(attacker: Combatant, usual: Routine) -> Routine:
    """Its usual weapon or, if that can't hurt anyone, another for the same job that can."""
    if can_hurt_anyone(attacker, usual[0]):
        return usual
    for strike in attacker.profile.weapons:
        if strike.missile == usual[0].missile and can_hurt_anyone(attacker, strike):
            return (strike,)
    return usual


def holds_its_blow(attacker: Combatant, routine: Routine) -> bool:
    """Once the first round has shown a weapon to be useless, only the careless go on with it."""
    if attacker.allies.tactics.style is Style.CARELESS or not attacker.allies.lines_have_met:
        return False
    return not can_hurt_anyone(attacker, routine[0])


def can_hurt_anyone(attacker: Combatant, strike: Strike) -> bool:
    if not attacker.has_ammunition(strike):
        return False
    if strike.ammunition >= 0 and not attacker.allies.tactics.uses_items:
        return False
    return not all(is_immune(foe, strike.harms) for foe in in_reach(attacker, strike))


def _someone_is_in_danger(user: Combatant, power: Spell) -> bool:
    """It is down to a third of its own hit points, or a friend has dropped."""
    if user.hp * 3 <= user.full_hp and could_affect(user, power, user):
        return True
    return any(
        ally.status is Status.DOWN and not ally.disabled and could_affect(user, power, ally)
        for ally in user.allies.members
    )


def _is_worth_spending(user: Combatant, supply: Supply, power: Spell) -> bool:
    """Oil and the like are for what weapons can't hurt, and magic for a fight not yet won."""
    if not power.is_played or power.improvised:
        return False
    if power.aim is Aim.FOES and user.foe_immunities and _weapons_are_useless(user):
        return is_worth_using(user, power)
    if supply.last_resort or _is_nearly_won(user):
        return False
    return is_worth_using(user, power)


def _weapons_are_useless(user: Combatant) -> bool:
    """One in the back rank leaves the job to the front, if any weapon of its own would do."""
    for strike in user.profile.weapons:
        usable = user.has_ammunition(strike) and not (strike.missile and user.in_melee)
        if usable and not all(is_immune(foe, strike.harms) for foe in user.foes.standing):
            return False
    return True


def _is_nearly_won(user: Combatant) -> bool:
    """The foes have less than half the hit points of its own side. The sharp take no chances."""
    sharp = user.allies.tactics.style is Style.SHARP
    return not sharp and 2 * hit_points_of(user.foes) < hit_points_of(user.allies)
