"""Running from a fight."""

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.hits import swing_at
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.side import Side


def run_away(side: Side[Combatant], foes: Side[Combatant]) -> None:
    """Each foe in melee gets a blow at +2, and one more if it is faster than its prey.

    Whoever is held or can't move is left behind.
    """
    runners = [one for one in side.standing if one.profile.speed and one.held_by is None]
    in_melee = [one for one in runners if one.in_melee]
    for one in runners:
        one.log.retreats(one)
    for foe in foes.front_line.copy():
        _parting_blow(foe, in_melee)
        _parting_blow(foe, [one for one in in_melee if one.profile.speed < foe.profile.speed])
    for one in runners:
        if one.standing:
            one.become(Status.FLED)


def _parting_blow(foe: Combatant, runners: list[Combatant]) -> None:
    targets = [one for one in runners if one.standing]
    if not targets or not foe.standing or foe.lost_actions or foe.arm_useless:
        return
    for strike in foe.profile.melee[:1]:
        target = foe.referee.pick(foe, foe.foes, targets, targets, "A parting blow")
        foe.log.parting_blow(foe, target)
        target.exposed = True
        swing_at(Swing(foe, strike, pool_bonus=0), target)
        target.exposed = False
