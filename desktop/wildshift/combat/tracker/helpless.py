"""Foes who are asleep, held or the like. Stock tactics leave them be, but players don't."""

from wildshift.combat.arrays import Bools
from wildshift.combat.battle import Status
from wildshift.combat.blow import Blow
from wildshift.combat.rules.outcomes import kill
from wildshift.combat.rules.weapons import resolve, routine
from wildshift.combat.selection import Selection

WAYS = ("Attack as usual", "Slay outright")


def helpless_foes(actor: Selection) -> Bools:
    status = actor.foes().status
    helpless: Bools = (status >= Status.CHARMED) & (status != Status.DEAD)
    return helpless


def strike_the_helpless(actor: Selection) -> None:
    helpless = helpless_foes(actor)
    target = actor.pick(actor.foes(), helpless, helpless, "A blow at the helpless")
    if actor.choose(f"{target.label(0)} is helpless", WAYS, stock=0).item():
        actor.report("slays", target=target)
        kill(target)
        return
    for attacker, strike in routine(actor, actor.profile.melee or actor.profile.missiles):
        if target.status.item() != Status.DEAD:
            resolve(Blow(strike, attacker, target))
