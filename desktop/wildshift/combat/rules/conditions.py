"""Conditions that get between a combatant and its action, or a blow and its target."""

from wildshift.combat.arrays import some
from wildshift.combat.blow import Blow
from wildshift.combat.rules.targets import with_choices
from wildshift.combat.rules.weapons import resolve, routine
from wildshift.combat.selection import Selection
from wildshift.dice import die

TWO_D6 = die(6, 2)


def recover(actor: Selection) -> Selection:
    """Spend an action on being stunned, getting up or finding a weapon."""
    busy = actor.lost_actions > 0
    if not some(busy):
        return actor
    idle = actor.where(busy)
    idle.lost_actions = left = idle.lost_actions - 1
    idle.report("loses action")
    ready = idle.where(left == 0)
    get_up(ready.where(ready.prone == 1))
    ready.where(ready.disarmed == 1).disarmed = 0
    return actor.where(~busy)


def get_up(fallen: Selection) -> None:
    fallen.prone = 0
    fallen.armour_mod += 2


def act_confused(actor: Selection) -> Selection:
    """On 2d6: 2–5 it acts as usual, 6–8 it stands there, and 9–12 it attacks its own side."""
    confused = actor.confused > 0
    if not some(confused):
        return actor
    lost = actor.where(confused)
    lost.confused -= 1
    roll = lost.roll(TWO_D6, "Confusion")
    lost.report("confused", roll=roll)
    for traitor, strike in routine(
        lost.where(roll >= 9), lost.profile.melee or lost.profile.missiles
    ):
        allies = traitor.allies()
        traitor, friends = with_choices(traitor, allies.standing & ~allies.is_one(traitor))
        friend = traitor.pick(traitor.allies(), friends, friends, strike.name)
        resolve(Blow(strike, traitor, friend))
    confused[confused] = roll > 5
    return actor.where(~confused)


def strike_images(blow: Blow) -> Blow:
    """An attack on someone with doubles destroys one instead."""
    fooled = blow.target.images > 0
    if not some(fooled):
        return blow
    wasted = blow.where(fooled)
    wasted.target.images -= 1
    wasted.report("image")
    return blow.where(~fooled)
