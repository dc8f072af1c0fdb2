"""What happens at 0 hit points."""

from typing import Final

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import D6
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AtZero
from wildshift.kernel.fantasy.rules.bleeding import DEAD_AT
from wildshift.kernel.fantasy.rules.outcomes import kill, knock_out, start_bleeding, suffer
from wildshift.kernel.fantasy.rules.saves import saves
from wildshift.kernel.fantasy.rules.wounds import wound
from wildshift.kernel.fantasy.states import DOOMED

CHOICES: Final[tuple[str, ...]] = ("Drop unconscious", "Fight on")


def reach_zero(victim: Combatant) -> None:
    """Follows each blow that leaves someone at 0 hit points or less."""
    match victim.rules.at_zero:
        case AtZero.DEAD:
            kill(victim)
        case AtZero.BLEEDING:
            _bleed(victim)
        case AtZero.UNCONSCIOUS:
            _collapse(victim)
        case AtZero.INJURY if victim.profile.is_character:
            _injure_character(victim)
        case AtZero.INJURY:
            _injure_monster(victim)


def abandon(member: Combatant) -> None:
    """After a loss the helpless die, unless the rule at 0 is "unconscious"."""
    helpless = member.status in (Status.ASLEEP, Status.HELD, Status.WITLESS, Status.DOWN)
    if helpless and member.rules.at_zero is not AtZero.UNCONSCIOUS:
        kill(member)


def meet_doom(one: Combatant) -> None:
    """A slow poison or the like kills once the fight is over."""
    if one.states & DOOMED and one.status is not Status.DEAD:
        one.log.meets_doom(one)
        kill(one)


def _bleed(victim: Combatant) -> None:
    """Monsters never bleed."""
    if victim.profile.is_character and victim.hp > DEAD_AT:
        start_bleeding(victim)
    else:
        kill(victim)


def _collapse(victim: Combatant) -> None:
    """A hero may fight on. Then every hit is a wound, and needs a death save to stay up."""
    if victim.fighting_on:
        wound(victim, edged=False)
        if victim.standing and not saves(victim, "death"):
            knock_out(victim)
        return
    may_fight_on = victim.hero and victim.standing
    if may_fight_on and victim.chooses_second("At 0 hit points", CHOICES, stock=False):
        victim.fighting_on = True
    else:
        knock_out(victim)


def _injure_character(victim: Combatant) -> None:
    """The deficit below 0 picks the table: light, serious or grave."""
    deficit = -victim.hp
    if victim.rules.injury_die:
        deficit += victim.roll(D6, "Injury severity")
    light, serious, grave = victim.rules.injuries
    if deficit <= victim.profile.light_injury:
        table = light
    elif deficit <= victim.profile.serious_injury:
        table = serious
    else:
        table = grave
    roll = victim.roll(table.dice, "Injury")
    row = table.rows[roll]
    victim.log.injury(victim, roll, row)
    for outcome, rounds in row.outcomes:
        suffer(victim, outcome, rounds)


def _injure_monster(victim: Combatant) -> None:
    """A light injury stuns it for a round, and anything worse kills it."""
    if -victim.hp <= victim.profile.light_injury:
        victim.stun(1)
        victim.log.reels(victim)
    else:
        kill(victim)
