"""What makes a master villain a match for a team: more actions, a thick skin, and a way out."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.supers.abilities import half
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules import rolls
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.kernel.supers.tactics import points

TAKE_IT: Final = 0
HALVE_IT: Final = 1
PASS_IT_ON: Final = 2
_WAYS: Final[tuple[str, ...]] = (
    "Save the point",
    "Spend a point to halve it",
    "Spend a point to turn it onto a goon",
)


def actions_a_turn(one: SuperCombatant) -> i64:
    if not one.profile.is_master:
        return 1
    heroes: i64 = 0
    for foe in one.foes.members:
        if not foe.profile.is_goon:
            heroes += 1
    return max(1, heroes // one.rules.heroes_an_action)


def shrug_off(master: SuperCombatant, ranks: i64, attacker: SuperCombatant | None) -> i64:
    """A point halves a hit, or turns it onto a goon. Returns the ranks that the master loses."""
    goons = [each for each in master.allies.standing if each.profile.is_goon]
    way: i64 = TAKE_IT
    if master.is_asked():
        way = master.choose(f"A hit for {ranks}", _WAYS if goons else _WAYS[:2], TAKE_IT)
    elif points.wants_to_shrug_off(master, ranks, has_goons=bool(goons)):
        way = PASS_IT_ON if goons else HALVE_IT
    if way == TAKE_IT:
        return ranks
    master.spend_point()
    if way == HALVE_IT:
        master.log.shrugs_off(master, None)
        return half(ranks)
    master.log.shrugs_off(master, goons[0])
    lose_ranks(goons[0], ranks, by=attacker)
    return 0


def break_away(one: SuperCombatant) -> None:
    """It gets away unless whoever is best at chasing beats its roll."""
    chase = one.rules.chase_tasks
    chaser = one.foes.standing[0]
    for foe in one.foes.standing:
        if foe.mod_for(chase) > chaser.mod_for(chase):
            chaser = foe
    lead = _roll_for(one, one.rules.flight_tasks, "To get away")
    succeeds = lead >= _roll_for(chaser, chase, "To give chase")
    one.log.breaks_away(one, chaser, succeeds)
    if succeeds:
        one.actions_left = 0
        one.become(Status.FLED)


def _roll_for(one: SuperCombatant, tasks: i64, why: str) -> i64:
    quality, power = one.best_for(tasks, power=False), one.best_for(tasks, power=True)
    return rolls.roll(one, rolls.using(one, quality) + rolls.using(one, power), why)
