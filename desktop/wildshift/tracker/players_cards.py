"""Each combatant as the players may see it: nobody hidden, no secret, and no foe's numbers."""

from dataclasses import dataclass

from wildshift.kernel.actor import Status
from wildshift.kernel.lineup import PARTY
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.look import Look
from wildshift.rules.supers.roll_look import look_of
from wildshift.tracker.conditions import tags_of
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.order import listed, up_next, waiting
from wildshift.tracker.saving import AnyCombatant

LOOKS = ("barely standing", "badly hurt", "hurt", "scratched", "unhurt")
"""For one heart to five: a word for each quarter of its hit points, and one for all of them."""


@dataclass(frozen=True)
class PlayersCard:
    """What the players' window shows of one combatant."""

    name: str
    friendly: bool
    standing: bool
    acting: bool
    looks: str
    """How hurt it looks, or why it is out of the fight."""
    hearts: int
    health: tuple[int, int] | None
    """None for a foe."""
    conditions: tuple[str, ...]
    source: str | None
    """The entry whose portrait it may be shown with."""
    figure: str
    """Which silhouette stands in for a portrait."""
    look: Look | None
    """What a hero's or villain's portrait is drawn from, unless they go by an alias."""
    kind: str
    """Its name without a number. Like combatants are drawn alike."""


def players_cards(fight: LiveFight) -> list[PlayersCard]:
    return [_card(fight, label) for label in listed(fight) if not fight.state_of(label).hidden]


def next_in_view(fight: LiveFight) -> str:
    """The name of whoever the players will see act next in this round, if anyone."""
    labels = [label for turn in waiting(fight.clock) for label in turn]
    for label in labels[1:]:
        state = fight.state_of(label)
        if fight.can_act(label) and not state.hidden:
            return state.alias or label
    return ""


def look_in(fight: LiveFight, label: str) -> Look | None:
    """A combatant's look, if it is a hero or villain."""
    who = fight.entrant_of(label).member.own
    return look_of(who) if isinstance(who, Super) else None


def _card(fight: LiveFight, label: str) -> PlayersCard:
    one, alias = fight.one(label), fight.state_of(label).alias
    friendly, hearts = one.side == PARTY, _hearts(one)
    tags = [tag for tag in tags_of(fight, label) if not tag.secret and tag.name != one.status.value]
    return PlayersCard(
        name=alias or label,
        friendly=friendly,
        standing=one.standing,
        acting=label == up_next(fight.clock),
        looks=LOOKS[hearts - 1] if one.standing else one.status.value,
        hearts=hearts,
        health=(max(one.hp, 0), one.full_hp) if friendly else None,
        conditions=tuple(str(tag) if friendly else tag.name for tag in tags),
        source=None if alias else fight.entrant_of(label).source,
        figure="hood" if alias else _figure(fight, one),
        look=None if alias else look_in(fight, label),
        kind=alias.rstrip("0123456789 ") if alias else one.profile.line.name,
    )


def _hearts(one: AnyCombatant) -> int:
    if one.status in (Status.DOWN, Status.DEAD):
        return 0
    if one.hp >= one.full_hp:
        return len(LOOKS)
    quarters_left = -(-4 * one.hp // max(one.full_hp, 1))
    return max(quarters_left, 1)


def _figure(fight: LiveFight, one: AnyCombatant) -> str:
    if isinstance(one, SuperCombatant):
        return "hood"
    who = fight.entrant_of(one.label).member.own
    if isinstance(who, Creature):
        if who.nature == "undead":
            return "skull"
        if who.body != "humanoid":
            return who.body
        if who.alignment == "Chaotic":
            return "tusks"
    if one.profile.metal_armour:
        return "helm"
    return "hat" if isinstance(who, Character) and who.memorised else "hood"
