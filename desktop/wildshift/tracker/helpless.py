"""Foes who are asleep, held or the like. Stock tactics leave them be, but players don't."""

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.hits import swing_at
from wildshift.kernel.fantasy.rules.outcomes import kill
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.rules.weapons import begin_routine, can_swing
from wildshift.tracker.narration.narrator import Narrator

WAYS = ("Attack as usual", "Slay outright")


def helpless_foes(actor: Combatant) -> list[Combatant]:
    others = (Status.STANDING, Status.FLED, Status.DEAD)
    return [foe for foe in actor.foes.members if foe.status not in others]


def strike_the_helpless(actor: Combatant, narrator: Narrator) -> None:
    helpless = helpless_foes(actor)
    target = actor.referee.pick(actor, actor.foes, helpless, helpless, "A blow at the helpless")
    if actor.chooses_second(f"{target.label} is helpless", WAYS, stock=False):
        narrator.slays(actor, target)
        kill(target)
        return
    for strike in begin_routine(actor, actor.profile.melee or actor.profile.missiles):
        if can_swing(actor, strike) and target.status is not Status.DEAD:
            swing_at(Swing(actor, strike, pool_bonus=0), target)
