"""Each combatant as a line of the order, for the GM."""

from dataclasses import dataclass

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import NEVER_FLEES
from wildshift.kernel.lineup import PARTY
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.fantasy.equipment import ascending
from wildshift.rules.fantasy.saves import SAVES
from wildshift.rules.figures import plain, signed
from wildshift.rules.supers.hero import Super
from wildshift.tracker.checks import morale_of
from wildshift.tracker.conditions import tags_of
from wildshift.tracker.hero_points import drawbacks
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.moving import distance_tag
from wildshift.tracker.order import listed, up_next


@dataclass(frozen=True)
class Card:
    """What the order shows of one combatant."""

    label: str
    kind: str
    """Its name without a number, which like combatants share."""
    friendly: bool
    standing: bool
    gone: bool
    """Dead or fled."""
    acting: bool
    acted: bool
    conditions: tuple[str, ...]
    health: tuple[int, int]
    """What it has left of its hit points or Fight, and the whole."""
    defence: str
    """Its armour class or, for supers, its points."""
    details: str = ""
    drawbacks: tuple[str, ...] = ()
    """A super's Weaknesses, Limitations and Motivation."""


def cards(fight: LiveFight) -> list[Card]:
    acting = up_next(fight.clock)
    return [_card(fight, label, acting) for label in listed(fight)]


def _card(fight: LiveFight, label: str, acting: str | None) -> Card:
    one, state, clock = fight.one(label), fight.state_of(label), fight.clock
    who = fight.entrant_of(label).member.own
    conditions = [str(tag) for tag in tags_of(fight, label)]
    if state.hidden:
        conditions.append("hidden")
    if state.alias:
        conditions.append(f"seen as {state.alias}")
    if distance := distance_tag(fight, one):
        conditions.append(distance)
    if one.back_rank and one.standing:
        conditions.append("back rank")
    if isinstance(one, SuperCombatant):
        left, defence, details = max(one.hp, 0), str(one.points), _abilities(one)
    else:
        left, defence, details = one.hp, _armour_class(one), _fantasy_details(fight, one)
    return Card(
        label=label,
        kind=one.profile.line.name,
        friendly=one.side == PARTY,
        standing=one.standing,
        gone=one.status in (Status.DEAD, Status.FLED),
        acting=label == acting,
        acted=label in clock.acted and clock.turn < len(clock.turns),
        conditions=tuple(conditions),
        health=(left, one.full_hp),
        defence=defence,
        details=details,
        drawbacks=tuple(drawbacks(who)) if isinstance(who, Super) else (),
    )


def _abilities(one: SuperCombatant) -> str:
    return ", ".join(f"{each.name} {signed(each.mod)}" for each in one.traits)


def _armour_class(one: Combatant) -> str:
    armour_class = one.profile.armour_class + one.armour_bonus()
    return f"{plain(ascending(armour_class))} [{armour_class}]"


def _fantasy_details(fight: LiveFight, one: Combatant) -> str:
    profile, unplayed = one.profile, one.profile.line.unplayed
    morale = morale_of(fight, one)
    parts = (
        ", ".join(memory.spell.name for memory in one.memory if memory.spell),
        "" if profile.is_character and morale == NEVER_FLEES else f"Morale {morale}",
        "Saves " + " ".join(f"{save[0].upper()}{profile.saves[save]}" for save in SAVES),
        f"You rule on {', '.join(unplayed)}" if unplayed else "",
    )
    return " · ".join(part for part in parts if part)
