"""Spending and earning Hero Points and Villain Points."""

from wildshift.kernel.supers.abilities import Stunt
from wildshift.kernel.supers.combatant import SuperCombatant


def agrees_to_spend(one: SuperCombatant, question: str, offer: str, *, wanted: bool) -> bool:
    """A player is asked, with saving the point suggested. Otherwise it is as stock tactics want."""
    if one.points <= 0:
        return False
    if one.is_asked():
        return one.choose(question, ("Save the point", f"Spend a point on {offer}"), 0) == 1
    return wanted


def pull_stunt(one: SuperCombatant, stunt: Stunt) -> None:
    one.spend_point()
    one.log.stunt(one, stunt.name)


def answers_with(one: SuperCombatant, stunt: Stunt | None, question: str, *, wanted: bool) -> bool:
    """Whether it pulls this Stunt in answer to a hit, which it can do once in a scene."""
    if stunt is None or one.reacted:
        return False
    if not agrees_to_spend(one, question, stunt.name, wanted=wanted):
        return False
    one.reacted = True
    pull_stunt(one, stunt)
    return True


def earn_point(one: SuperCombatant, reason: str) -> None:
    """One that is earned at MAX can't be held, but still counts toward raising MAX."""
    one.earned += 1
    if one.points < one.profile.max_points:
        one.points += 1
    one.log.earns_point(one, reason, one.points)


def bite(one: SuperCombatant, drawback: str) -> None:
    """The first Weakness or Limitation to bite in a scene earns a point."""
    if not one.bitten and one.profile.max_points:
        one.bitten = True
        earn_point(one, drawback)
