"""Ending a fight without blows: talking, running away and surrendering."""

from bisect import bisect_left
from collections.abc import Sequence

from wildshift.dice import parse
from wildshift.errors import WildshiftError, quoted
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.kernel.actor import Status
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.fantasy.character import Character
from wildshift.rules.figures import Figure
from wildshift.rules.tables import Table
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.narration.narrator import why_not_standing

REACTION_TABLE = "table/reaction"
WHAT_FOLLOWS = (
    "The fight goes on",
    "The foes leave in peace",
    "The foes surrender",
    "The {} surrenders",
)


def charisma_bonus(fight: LiveFight, label: str) -> int:
    """From −2 to +2, which is narrower than other abilities' modifiers."""
    who = fight.entrant_of(label).member.own
    if not isinstance(who, Character):
        return 0
    return bisect_left((3, 8, 12, 17), who.abilities.charisma) - 2


def parley(fight: LiveFight, label: str, reactions: Table) -> None:
    """Roll the foes' reaction to this speaker, and ask the GM what comes of it."""
    if not reactions.dice:
        raise WildshiftError(f"The table {quoted(reactions.name)} has no dice to roll.")
    speaker, dice = fight.one(label), parse(reactions.dice)
    roll = speaker.roll(to_kernel(dice), "The foes' reaction")
    total = Figure(roll, f"rolled {roll}").plus(charisma_bonus(fight, label), "Charisma")
    reaction = reactions.at(min(max(total.value, dice.lowest), dice.highest))
    fight.narrator.parleys(speaker, total, reaction)
    options = tuple(each.format(fight.party_noun) for each in WHAT_FOLLOWS)
    match WHAT_FOLLOWS[speaker.choose("What follows?", options, 0)]:
        case "The foes leave in peace":
            flee(fight, standing_on(fight, FOES))
        case "The foes surrender":
            surrender_side(fight, FOES)
        case "The {} surrenders":
            surrender_side(fight, PARTY)


def standing_on(fight: LiveFight, side: int) -> list[str]:
    return [one.label for one in fight.battle.side_of(side).standing]


def flee(fight: LiveFight, labels: Sequence[str]) -> None:
    for one in map(fight.one, labels):
        one.become(Status.FLED)
        fight.narrator.retreats(one)


def surrender(fight: LiveFight, labels: Sequence[str]) -> None:
    for one in map(fight.one, labels):
        if not one.standing:
            raise WildshiftError(why_not_standing(one))
        one.become(Status.SURRENDERED)
        fight.narrator.surrenders(one)


def surrender_side(fight: LiveFight, side: int) -> None:
    if not (labels := standing_on(fight, side)):
        raise WildshiftError("Nobody on that side is still fighting.")
    surrender(fight, labels)
