"""The start of a fight at a distance, and moving along the line between the sides."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.dice import D6
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import Field
from wildshift.kernel.side import Side

SHORTEST_CHARGE: Final = 60
IN_TENS: Final = 10


def open_field(field: Field, party: Side[Combatant], foes: Side[Combatant]) -> None:
    """Roll for surprise and distance, where they are rolled."""
    if field.rolls_surprise and not (party.surprises or foes.surprises):
        party.surprises = _surprises(party, foes)
        foes.surprises = _surprises(foes, party)
    first = foes.members[0]
    if field.distance_dice is None:
        distance = field.distance
    elif field.surprise_dice is not None and party.surprises != foes.surprises:
        distance = IN_TENS * first.roll(field.surprise_dice, "Distance, in tens")
    else:
        distance = IN_TENS * first.roll(field.distance_dice, "Distance, in tens")
    if foes.surprises and not party.surprises and any(foe.profile.lurks for foe in foes.members):
        distance = 0
    party.distance = foes.distance = distance
    party.recount()
    foes.recount()
    if distance:
        first.log.starts_apart(distance)


def move(one: Combatant, feet: i64) -> None:
    """Forward, as far as the nearest foe. A negative number of feet is back."""
    feet = min(feet, one.allies.distance - one.foes.edge - one.advance)
    if feet and one.held_by is None:
        one.advance += feet
        one.allies.recount()
        one.log.moves(one, feet, one.allies.distance - one.foes.edge - one.advance)


def has_charged(one: Combatant) -> bool:
    """For one that wasn't in melee before it moved."""
    return bool(one.profile.charge) and one.in_melee and one.advance >= SHORTEST_CHARGE


def step_up(one: Combatant) -> None:
    one.back_rank = False
    one.allies.recount()
    one.log.steps_up(one)


def _surprises(side: Side[Combatant], other: Side[Combatant]) -> bool:
    """By the odds of its least stealthy member, and those of the other side's most alert."""
    usual = 2
    stealth = min([one.profile.surprises for one in side.members])
    alertness = min([one.profile.surprised for one in other.members])
    return other.members[0].roll(D6, "Surprise") <= stealth + alertness - usual
