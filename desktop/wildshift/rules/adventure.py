"""An adventure: a key of rooms, with any rests, in the order that a party meets them."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from wildshift.errors import WildshiftError, check_range
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, EntryId, Line, Part, Text
from wildshift.rules.encounter import Encounter, Member, Members, Party, Start
from wildshift.rules.field import Field
from wildshift.rules.supers.plot import Plot
from wildshift.rules.traps import Trap
from wildshift.rules.treasure_tables import DEEPEST_LEVEL

MOST_STOPS = 500
MOST_TRAPS = 10
MOST_WANDERERS = 100
MOST_WANDERING_TABLES = 20
Rest = Literal["breather", "night"]
RESTS: dict[Rest, str] = {"breather": "A breather", "night": "A night's rest"}
SUPERS_REST = "Time to recover"
"""Either kind of rest does the same for supers."""
Risk = Literal["easy", "risky", "dangerous", "deadly"]
RISKS: dict[Risk, float] = {"easy": 0.02, "risky": 0.1, "dangerous": 0.3, "deadly": 0.5}
"""The chance of a death in each fight of a stocked dungeon."""


class Stop(Part, frozen=True, kw_only=True):
    """One place in an adventure: a room, or a rest. For supers, a room is a scene.

    A room's name, foes and treasure are an encounter, which may have no foes. It is the room's own
    or a link to one in the library.
    """

    encounter: EntryId | None = None
    own: Encounter | None = None
    rest: Rest | None = None
    notes: Text = ""
    """A room's text."""
    done: bool = False
    """It has been played, so forecasts start after it."""
    key: Line = ""
    """Its number on the map, such as "12a". If empty, it is numbered by its place."""
    traps: Annotated[tuple[Trap, ...], Meta(max_length=MOST_TRAPS)] = ()
    optional: bool = False
    """It is off the route. Its own danger is forecast, and the party goes on as if it kept out."""
    rolls_numbers: bool = False
    """Foes with dice for their number appearing are rolled each time, whatever their count."""
    unplayed: Annotated[tuple[Line, ...], Meta(max_length=50)] = ()
    """Dangers known only by their words, such as a foe with no stat block. Forecasts list them."""
    locked: bool = False
    wandering_table: Annotated[int, Meta(ge=0, lt=MOST_WANDERING_TABLES)] = 0
    """Which of the adventure's `wandering_tables` is checked here."""

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.encounter, self.own, self.rest)) != 1:
            raise WildshiftError("A stop is either one encounter or one rest.")

    @property
    def is_kept(self) -> bool:
        """Whether stocking the dungeon again leaves it alone."""
        return self.locked or self.done or self.own is None

    @property
    def played_traps(self) -> tuple[Trap, ...]:
        return tuple(trap for trap in self.traps if trap.is_played)

    def resolve(self, catalog: Catalog) -> Encounter | None:
        return catalog.get_document(self.encounter, Encounter) if self.encounter else self.own

    def title(self, catalog: Catalog, *, supers: bool = False) -> str:
        if encounter := self.resolve(catalog):
            return encounter.name
        return SUPERS_REST if supers else RESTS[self.rest or "breather"]

    def dice_for(self, foe: Member) -> str:
        """The dice for how many of a foe are met here. Empty if its count stands."""
        return foe.appearing if self.rolls_numbers else ""


def new_room(name: str, key: str = "", text: str = "", foes: Members = ()) -> Stop:
    """A room with an encounter of its own. A foe's `appearing` is dice for its count."""
    return Stop(key=key, own=Encounter(name=name, foes=foes), notes=text, rolls_numbers=True)


class Wanderer(Part, frozen=True, kw_only=True, omit_defaults=True):
    """One row of an adventure's wandering monsters."""

    weight: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    """How often it comes, compared with the other rows."""
    foes: Members = ()
    """A foe's `appearing` is dice for its count."""
    text: Text = ""
    """The row as it was written. If it has no foes, forecasts list it as not simulated."""

    @property
    def stop(self) -> Stop:
        """The meeting as a room would hold it. Distance and surprise are rolled."""
        field = Field(distance="dungeon", rolls_surprise=True)
        met = Encounter(name="Wandering monsters", foes=self.foes, field=field)
        return Stop(own=met, notes=self.text, rolls_numbers=True)


class Wandering(Part, frozen=True, kw_only=True, omit_defaults=True):
    """What may come upon the party between rooms, and how often. With no rows, nothing does."""

    rows: Annotated[tuple[Wanderer, ...], Meta(max_length=MOST_WANDERERS)] = ()
    chance: Annotated[int, Meta(ge=0, le=100)] = 1
    out_of: Annotated[int, Meta(ge=2, le=100)] = 6
    every: Annotated[int, Meta(ge=1, le=144)] = 2
    """The turns from one check to the next."""
    turns_a_room: Annotated[int, Meta(ge=1, le=12)] = 2
    """How long it takes to reach a room and deal with it."""
    area: Line = ""
    """Where it applies, such as "Level 2", if the adventure has several tables."""

    def __post_init__(self) -> None:
        check_range("The chance of a wandering monster", self.chance, 0, self.out_of)


class Stocking(Part, frozen=True, kw_only=True):
    """How an adventure's rooms were rolled, so that they can be rolled again."""

    level: Annotated[int, Meta(ge=1, le=DEEPEST_LEVEL)] = 1
    theme: Line = ""
    """A tag that its monsters have. If empty, they come from the level's wandering table."""
    risk: Risk = "risky"

    @property
    def chance(self) -> float:
        return RISKS[self.risk]


class Issue(Part, frozen=True, kw_only=True):
    """How an adventure was rolled as an issue of a comic, so that its parts can be rolled again."""

    plot: Plot
    cast: Annotated[tuple[Member, ...], Meta(min_length=4, max_length=4)]
    """The master villain, two lieutenants and a goon."""
    places: tuple[Line, Line, Line]
    """The key of the built-in place of each scene."""
    locked: tuple[Line, ...] = ()
    """The parts that rerolling leaves alone. A scene has its own lock."""


class Adventure(Document, frozen=True, kw_only=True, tag="adventure"):
    """A series of rooms and rests, and the party that goes through them."""

    party: EntryId | None = None
    own_party: Members = ()
    """A copy of a party that was removed from the library. It is used if `party` is None."""
    rules: EntryId | None = None
    """The rule set for every encounter. With None, each encounter uses its own."""
    start: Start = "present"
    stops: Annotated[tuple[Stop, ...], Meta(max_length=MOST_STOPS)] = ()
    wandering: Wandering = Wandering()
    rests_when_worn: bool = False
    """The party also rests whenever it is worn down, and not only at the rests in `stops`."""
    stocking: Stocking | None = None
    issue: Issue | None = None
    more_wandering: Annotated[
        tuple[Wandering, ...], Meta(max_length=MOST_WANDERING_TABLES - 1)
    ] = ()
    """The tables of other levels or areas."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(stop.wandering_table > len(self.more_wandering) for stop in self.stops):
            raise WildshiftError("A room has a wandering table that the adventure doesn't.")

    @property
    def wandering_tables(self) -> tuple[Wandering, ...]:
        return (self.wandering, *self.more_wandering)

    @property
    def wanderers(self) -> list[Wanderer]:
        """The rows of all its tables."""
        return [row for table in self.wandering_tables for row in table.rows]

    @property
    def areas(self) -> list[str]:
        """A name for each of its wandering tables."""
        return [it.area or f"Table {n}" for n, it in enumerate(self.wandering_tables, start=1)]

    @property
    def keys(self) -> list[str]:
        """Each stop's number: its own, or else its place among the rooms. A rest has none."""
        places = count(1)
        numbered = ((stop, "" if stop.rest else str(next(places))) for stop in self.stops)
        return [stop.key or place for stop, place in numbered]

    def party_members(self, catalog: Catalog) -> Members:
        """The members of the adventure's party."""
        return catalog.get_document(self.party, Party).members if self.party else self.own_party

    def encounter_at(self, stop: Stop, catalog: Catalog) -> Encounter | None:
        """A stop's encounter, with this adventure's party and rules. None for a rest."""
        encounter = stop.resolve(catalog)
        if encounter is None:
            return None
        return replace(
            encounter,
            party=None,
            allies=self.party_members(catalog) + encounter.allies,
            rules=self.rules or encounter.rules,
            start=self.start,
        )


def with_wandering(adventure: Adventure, tables: Iterable[Wandering]) -> Adventure:
    first, *more = tables
    return replace(adventure, wandering=first, more_wandering=tuple(more))


def with_table_from(adventure: Adventure, place: int) -> Adventure:
    """With a new wandering table for a stop, and for those that follow it in the same area."""
    tables, stops = adventure.wandering_tables, list(adventure.stops)
    check_range("The number of tables", len(tables) + 1, 1, MOST_WANDERING_TABLES)
    old = stops[place].wandering_table if stops else 0
    while place < len(stops) and stops[place].wandering_table == old:
        stops[place] = replace(stops[place], wandering_table=len(tables))
        place += 1
    added = with_wandering(adventure, (*tables, replace(tables[old], rows=(), area="")))
    return replace(added, stops=tuple(stops))


def without_table(adventure: Adventure, table: int) -> Adventure:
    """Its rooms take the table before it, or the next if it is the first."""
    stops = tuple(
        replace(stop, wandering_table=max(stop.wandering_table - 1, 0))
        if stop.wandering_table >= table
        else stop
        for stop in adventure.stops
    )
    others = (it for n, it in enumerate(adventure.wandering_tables) if n != table)
    return with_wandering(replace(adventure, stops=stops), others)


def party_of(document: Document | None) -> str | None:
    """The id of an encounter's or an adventure's party."""
    return document.party if isinstance(document, Encounter | Adventure) else None
