"""A module's key as it was read. The GM can correct it before it becomes an adventure."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from wildshift.dice import parse
from wildshift.errors import check_range
from wildshift.exchange.importers.adventures.counts import usual_count
from wildshift.exchange.importers.found import Guess
from wildshift.rules.adventure import MOST_TRAPS, Adventure, Stop, Wanderer, Wandering, new_room
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.encounter import MOST_COMBATANTS, Member, Members
from wildshift.rules.fantasy.goods import Goods, combined
from wildshift.rules.traps import Trap

MOST_UNPLAYED = 50


@dataclass
class ReadFoe:
    """A group of foes, or a monster that the text names and that may be one."""

    entry: str
    name: str
    count: str = "1"
    """A number or dice."""
    hit_points: tuple[int, ...] = ()
    """One for each, or one for all."""
    quote: str = ""
    doubt: str = ""
    kept: bool = True

    def recount(self, typed: str) -> None:
        """Take the GM's own number or dice."""
        if typed.strip() != self.count:
            dice = parse(typed)
            check_range("The number of foes", dice.highest, 1, MOST_COMBATANTS)
            self.count, self.doubt = str(dice), ""

    def become(self, entry_id: str, name: str) -> None:
        if entry_id != self.entry:
            self.entry, self.name, self.doubt = entry_id, name, ""

    @property
    def member(self) -> Member:
        is_rolled, listed = not self.count.isdigit(), self.hit_points
        count = usual_count(self.count)
        return Member(
            entry=self.entry,
            count=count,
            appearing=self.count if is_rolled else "",
            hp=listed[0] if len(listed) == 1 else None,
            rolled_hp=listed[:count] if len(listed) > 1 else (),
        )


@dataclass
class ReadTrap:
    """A trap, with whether the GM has let it stand."""

    trap: Trap
    kept: bool = True

    @property
    def summary(self) -> str:
        harms = filter(None, (self.trap.damage, "death" if self.trap.kills else ""))
        return f"{self.trap.name} ({' and '.join(harms) or 'not simulated'})"


@dataclass
class ReadRoom:
    """One room, and all that was found in it."""

    key: str
    name: str
    text: str
    source: str
    """Its lines as they were written."""
    foes: list[ReadFoe] = field(default_factory=list)
    traps: list[ReadTrap] = field(default_factory=list)
    unplayed: tuple[str, ...] = ()
    hoard: Goods = Goods()  # noqa: RUF009
    treasure: str = ""
    """What else it holds, in words."""
    keeps_treasure: bool = True
    optional: bool = False
    wandering_table: int = 0

    @property
    def doubts(self) -> list[str]:
        """What was guessed about it, or won't be simulated."""
        guesses = [foe.doubt for foe in self.foes if foe.kept and foe.doubt]
        traps = [it.trap.name for it in self.traps if it.kept and not it.trap.is_played]
        return [*guesses, *(f"Not simulated: {it}" for it in (*traps, *self.unplayed))]

    @property
    def summary(self) -> str:
        """Such as "3 × Orc, Pit (2d6), treasure"."""
        foes = [f"{foe.count} × {foe.name}" for foe in self.foes if foe.kept]
        traps = [trap.summary for trap in self.traps if trap.kept]
        has_treasure = self.keeps_treasure and (self.hoard != Goods() or self.treasure)
        return ", ".join([*foes, *traps, *(["treasure"] if has_treasure else [])])

    @property
    def stop(self) -> Stop:
        room = new_room(self.name, self.key, self.text[:LONGEST_TEXT], members_of(self.foes))
        own = room.own
        if own and self.keeps_treasure:
            own = replace(own, hoard=self.hoard, treasure=self.treasure[:LONGEST_TEXT])
        traps = tuple(each.trap for each in self.traps if each.kept)[:MOST_TRAPS]
        unplayed = self.unplayed[:MOST_UNPLAYED]
        return replace(
            room,
            own=own,
            traps=traps,
            unplayed=unplayed,
            optional=self.optional,
            wandering_table=self.wandering_table,
        )


@dataclass
class ReadKey:
    """The rooms of a module, and what goes with them."""

    name: str
    notes: str
    rooms: list[ReadRoom]
    tables: list[Wandering]
    """Those of its wandering monsters."""
    remarks: list[Guess] = field(default_factory=list)
    """Guesses about the whole."""
    stand_ins: set[str] = field(default_factory=set)
    """The ids of the monsters that were made up for it, and aren't wanted unless it uses them."""
    party: str | None = None

    @property
    def adventure(self) -> Adventure:
        first, *more = self.tables or [Wandering()]
        return Adventure(
            name=self.name,
            notes=self.notes,
            party=self.party,
            stops=tuple(room.stop for room in self.rooms),
            wandering=first,
            more_wandering=tuple(more),
            rests_when_worn=True,
        )

    @property
    def guesses(self) -> tuple[Guess, ...]:
        doubts = (
            Guess(f"Room {room.key}", foe.doubt, foe.quote)
            for room in self.rooms
            for foe in room.foes
            if foe.kept and foe.doubt
        )
        return (*self.remarks, *doubts)

    def join_to_previous(self, index: int, catalog: Catalog) -> None:
        """Make what was taken for a room the end of the room before."""
        room, earlier = self.rooms[index], self.rooms[index - 1]
        earlier.hoard = combined(earlier.hoard, room.hoard, catalog)
        del self.rooms[index]
        earlier.text += f"\n{room.key}. {room.name}\n{room.text}"
        earlier.source += f"\n{room.source}"
        earlier.foes += room.foes
        earlier.traps += room.traps
        earlier.unplayed += room.unplayed
        earlier.treasure = f"{earlier.treasure}\n{room.treasure}".strip()


def members_of(foes: list[ReadFoe]) -> Members:
    return tuple(foe.member for foe in foes if foe.kept)[:MOST_COMBATANTS]


def wanderer(weight: int, text: str, foes: list[ReadFoe]) -> Wanderer:
    return Wanderer(weight=weight, foes=members_of(foes), text=text[:LONGEST_TEXT])
