"""What happens at 0 hit points."""

import numpy as np

from wildshift.combat.arrays import Ints, distinct
from wildshift.combat.battle import Battle, Status
from wildshift.combat.profiles import PARTY
from wildshift.combat.rules.bleeding import DEAD_AT
from wildshift.combat.rules.outcomes import (
    announce,
    called_for,
    kill,
    knock_out,
    roll_on,
    stun,
    suffer,
)
from wildshift.combat.rules.saves import saves
from wildshift.combat.rules.wounds import wound
from wildshift.combat.selection import Group, Selection
from wildshift.dice import die
from wildshift.rules.fantasy.injuries import MONSTER_LIMITS, injury_limits
from wildshift.rules.fantasy.outcomes import OUTCOMES
from wildshift.rules.fantasy.rule_tables import INJURIES

D6 = die(6)


def bleed(victim: Selection) -> None:
    """Monsters never bleed."""
    lingers = (victim.levelled == 1) & (victim.hp > DEAD_AT)
    suffer(victim.where(lingers), "bleeding")
    kill(victim.where(~lingers))


def collapse(victim: Selection) -> None:
    """A hero may fight on, and then every hit is a wound. Stock tactics never do."""
    again = victim.where(victim.fighting_on == 1)
    fresh = victim.where(victim.fighting_on == 0)
    stays = fresh.opts(
        (fresh.hero == 1) & fresh.standing,
        "At 0 hit points",
        ("Drop unconscious", "Fight on"),
        stock=0,
    )
    fresh.where(stays).fighting_on = 1
    knock_out(fresh.where(fresh.fighting_on == 0))
    if again:
        wound(again, edged=False)
        again = again.where(again.standing)
        knock_out(again.where(~saves(again, "death")))


def injure(victim: Selection) -> None:
    """Each blow that leaves a character at 0 or less is an injury, by the deficit."""
    if monster := victim.where(victim.levelled == 0):
        light = monster.hp >= -MONSTER_LIMITS[0]
        reeling = monster.where(light)
        stun(reeling, 1)
        reeling.report("reels")
        kill(monster.where(~light))
    if character := victim.where(victim.levelled == 1):
        amounts = np.zeros((len(OUTCOMES), character.size), np.int16)
        for severity, graded in distinct(_severity(character)):
            injured = character.where(graded)
            roll, amounts[:, graded] = roll_on(INJURIES[severity], injured, "Injury")
            announce(injured, "injury", INJURIES[severity], roll)
        for word, places, amount in called_for(amounts):
            suffer(character.at(places), word, amount)


def abandon_the_fallen(finished: Battle) -> None:
    """After a loss the helpless die, unless the rule at 0 is "unconscious"."""
    if finished.size and finished.lineup.rules.at_zero != "unconscious":
        party = Group(finished, PARTY)
        status = party.status
        lost = (status != Status.STANDING).all(axis=0)
        kill(party.where(lost & (status >= Status.ASLEEP) & (status != Status.DEAD)))


def _severity(victim: Selection) -> Ints:
    rule = victim.battle.lineup.rules.at_zero
    score = -victim.hp + (victim.roll(D6, "Injury severity") if rule == "injury-die" else 0)
    light, serious = injury_limits(rule, victim.constitution)
    severity: Ints = (score > light).astype(np.int16) + (score > serious)
    return severity
