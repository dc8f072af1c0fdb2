"""Parties and encounters: who fights, by reference to the library."""

import dataclasses
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from wildshift.dice import Roller, die, parse
from wildshift.errors import WildshiftError, check_range
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, EntryId, Line, Part, Text
from wildshift.rules.fantasy.character import MOST_XP, Character, CurrentState, HitPoints
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.goods import Goods
from wildshift.rules.fantasy.retainers import HIGHEST_MORALE, LOWEST_MORALE, morale_under
from wildshift.rules.field import Field
from wildshift.rules.figures import ZERO, Figure
from wildshift.rules.supers.hero import Hero, Villain
from wildshift.rules.supers.scene import Scene
from wildshift.rules.tactics import Tactics
from wildshift.rules.what_ifs import WhatIfs

MOST_COMBATANTS = 500
MOST_IN_A_CROWD = 20_000

Rank = Literal["front", "back"]
Start = Literal["present", "full"]
"""Whether characters begin in their current state, or at full health with every spell."""
CombatantDocument = Character | Creature | Hero | Villain
COMBATANT_KINDS = (Character, Creature, Hero, Villain)


class Member(Part, frozen=True, kw_only=True):
    """One line of a party or an encounter, such as 6 goblins.

    It either links to a library entry or holds its own copy.
    """

    entry: EntryId | None = None
    own: CombatantDocument | None = None
    count: int = 1
    rank: Rank = "front"
    absent: bool = False
    hp: HitPoints | None = None
    """Hit points for this encounter alone."""
    henchman: bool = False
    """Whether it is a retainer, with half a share, and no hero under the lone-hero rules."""
    summoned: bool = False
    """It was called into a fight under way, so it is no player character."""
    split_off: bool = False
    """It is a piece of a creature that split. Though summoned, it needs no master."""
    employer: EntryId | None = None
    """A retainer's. None means whoever in the party has the best Charisma."""
    morale: Annotated[int, Meta(ge=LOWEST_MORALE, le=HIGHEST_MORALE)] | None = None
    """A retainer's, if it is set by hand. `sides` fills it in for every retainer."""
    weakened: bool = False
    """Its Weakness applies in this scene."""
    pinned: bool = False
    """Balancing keeps this foe in every encounter that it proposes."""
    appearing: Line = ""
    """The dice for rolling the count."""
    rolled_hp: Annotated[tuple[HitPoints, ...], Meta(max_length=MOST_COMBATANTS)] = ()
    """Each one's hit points, if they were rolled in prep. `hp` overrides them."""
    hidden: bool = False
    """The players don't see it when the fight starts."""
    alias: Line = ""
    """What the players know it as."""

    def __post_init__(self) -> None:
        check_range("The count", self.count, 1, MOST_COMBATANTS)
        if (self.entry is None) == (self.own is None):
            raise WildshiftError("A member is either a library entry or a copy, but not both.")
        if self.appearing:
            parse(self.appearing)

    @property
    def needs_a_master(self) -> bool:
        return self.summoned and not self.split_off

    def resolve(self, catalog: Catalog) -> CombatantDocument:
        found = self.own or catalog.get_document(self.entry or "", Document)
        if not isinstance(found, COMBATANT_KINDS):
            raise WildshiftError(f"{found.name} isn't something that can fight.")
        return found


Members = Annotated[tuple[Member, ...], Meta(max_length=MOST_COMBATANTS)]


class Crowd(Part, frozen=True, kw_only=True):
    """The bystanders at a supers conflict."""

    size: Annotated[int, Meta(ge=0, le=MOST_IN_A_CROWD)] = 0
    enraged: Annotated[int, Meta(ge=0, le=MOST_IN_A_CROWD)] = 0

    def __post_init__(self) -> None:
        check_range("The number enraged", self.enraged, 0, max(0, self.size))


class Party(Document, frozen=True, kw_only=True, tag="party"):
    """A group of characters or heroes that encounters and adventures can share."""

    members: Members = ()
    """In marching order."""
    stash: Goods = Goods()
    """What it owns in common. Its gold has given its XP already."""
    held_xp: Annotated[int, Meta(ge=0, le=MOST_XP)] = 0
    """XP that has been earned, and waits for the next award."""


class Encounter(Document, frozen=True, kw_only=True, tag="encounter"):
    """A prepared fight: who is on each side, their tactics, and the rules in play."""

    party: EntryId | None = None
    allies: Members = ()
    """Extra members of the party's side, for this encounter only. No party is needed."""
    foes: Members = ()
    rules: EntryId | None = None
    """None follows the library's current rule set."""
    party_tactics: Tactics = Tactics()
    foe_tactics: Tactics = Tactics()
    field: Field = Field()
    crowd: Crowd = Crowd()
    scene: Scene = Scene()
    start: Start = "present"
    reaction: Text = ""
    reaction_table: EntryId = "table/reaction"
    hoard: Goods = Goods()
    treasure_type: Line = ""
    """What the hoard is rolled as, such as "A"."""
    basic_magic: bool = False
    """Its magic items are rolled on the tables for levels 1 to 3."""
    treasure: Text = ""
    """Whatever else there is to find, in words."""
    treasure_table: EntryId = "table/treasure-lair"
    what_ifs: WhatIfs = ()
    """What its forecast supposes about the party's characters."""


@dataclass(frozen=True)
class Sides:
    """An encounter's two sides with their entries looked up, and only those who take part."""

    party: list[tuple[Member, CombatantDocument]]
    foes: list[tuple[Member, CombatantDocument]]
    tactics: tuple[Tactics, Tactics] = (Tactics(), Tactics())
    crowd: Crowd = Crowd()  # noqa: RUF009
    field: Field = Field()  # noqa: RUF009
    scene: Scene = Scene()  # noqa: RUF009

    @property
    def supers(self) -> bool:
        return any(isinstance(who, Hero | Villain) for _, who in self.party + self.foes)

    def check_one_game(self) -> None:
        names = {isinstance(who, Hero | Villain): who.name for _, who in self.foes + self.party}
        if len(names) > 1:
            raise WildshiftError(
                f"Supers and fantasy can't share an encounter: {names[True]} is from "
                f"Truth & Justice, and {names[False]} isn't."
            )


def sides(encounter: Encounter, catalog: Catalog) -> Sides:
    """The absent are left out, and so are the party's dead."""

    def present(members: tuple[Member, ...]) -> list[tuple[Member, CombatantDocument]]:
        here = [(member, member.resolve(catalog)) for member in members if not member.absent]
        return here if encounter.start == "present" else [(m, at_full(who)) for m, who in here]

    party = catalog.get_document(encounter.party, Party).members if encounter.party else ()
    tactics = (encounter.party_tactics, encounter.foe_tactics)
    ours, theirs = (
        present(_with_morale(members, catalog))
        for members in (living(party + encounter.allies, catalog), encounter.foes)
    )
    return Sides(ours, theirs, tactics, encounter.crowd, encounter.field, encounter.scene)


def supposed_sides(encounter: Encounter, catalog: Catalog) -> Sides:
    """The sides as a forecast plays them, with the encounter's what-ifs."""

    def supposed(who: CombatantDocument) -> CombatantDocument:
        if isinstance(who, Character):
            for what_if in encounter.what_ifs:
                who = what_if.applied_to(who, catalog)
        return who

    real = sides(encounter, catalog)
    return dataclasses.replace(real, party=[(member, supposed(who)) for member, who in real.party])


def is_dead(combatant: CombatantDocument) -> bool:
    return isinstance(combatant, Character) and combatant.present.dead


def living(members: Members, catalog: Catalog) -> Members:
    return tuple(member for member in members if not is_dead(member.resolve(catalog)))


def employers(members: Members, catalog: Catalog) -> list[tuple[Member, Character]]:
    """The living characters who aren't retainers themselves."""
    free = ((member, member.resolve(catalog)) for member in members if not member.henchman)
    return [
        (member, who) for member, who in free if isinstance(who, Character) and not is_dead(who)
    ]


def retainer_morale(retainer: Member, members: Members, catalog: Catalog) -> Figure:
    """If its own employer is dead or gone, it follows whoever has the best Charisma."""
    possible = employers(members, catalog)
    own = [who for member, who in possible if member.entry and member.entry == retainer.employer]
    candidates = own or [who for _, who in possible]
    employer = max(candidates, key=lambda who: who.abilities.charisma, default=None)
    return morale_under(employer).overridden(retainer.morale)


def morale_check(members: Members, catalog: Catalog, roller: Roller) -> str:
    """One roll of 2d6 for all the retainers who are here. Each flees if it beats their score."""
    roll = roller.roll(die(6, 2), "Retainers' morale").total
    fleeing = [
        who.name
        for member, who in ((each, each.resolve(catalog)) for each in members)
        if member.henchman and not member.absent and not is_dead(who)
        if roll > retainer_morale(member, members, catalog).value
    ]
    return f"Rolled {roll}. " + (f"Fleeing: {', '.join(fleeing)}." if fleeing else "Nobody flees.")


def _with_morale(members: Members, catalog: Catalog) -> Members:
    """Each retainer with a morale score in place of its employer, so that a fight needs no link."""
    return tuple(
        replace(
            member,
            employer=None,
            morale=retainer_morale(member, members, catalog).value if member.henchman else None,
        )
        for member in members
    )


def at_full(combatant: CombatantDocument) -> CombatantDocument:
    """The combatant unhurt and with every spell. The dead stay dead."""
    if isinstance(combatant, Hero | Villain):
        return replace(combatant, lost_ranks=())
    if isinstance(combatant, Character) and not combatant.present.dead:
        return replace(combatant, present=CurrentState())
    return combatant


def xp_for(foe: CombatantDocument, catalog: Catalog) -> int:
    if isinstance(foe, Character):
        foe = Creature(name=foe.name, hit_dice=str(foe.level), specials=1 if foe.memorised else 0)
    return CreatureNumbers(foe, catalog).xp.value if isinstance(foe, Creature) else 0


def xp_total(encounter: Encounter, catalog: Catalog) -> Figure:
    total = ZERO
    for member, foe in sides(encounter, catalog).foes:
        total = total.plus(xp_for(foe, catalog) * member.count, f"for {member.count} × {foe.name}")
    return total
