"""Stocking a dungeon: rolling rooms, and sizing their dangers by playing them."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Literal

from msgspec.structs import replace

from wildshift.dice import Roller, die, parse
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.routes import RouteBuilder
from wildshift.forecast.speed import affordable
from wildshift.forecast.trials import forecast_room
from wildshift.progress import Progress, no_progress
from wildshift.rules.adventure import MOST_STOPS, Adventure, Stop, Wanderer, new_room
from wildshift.rules.encounter import Member, living
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.goods import Goods, combined
from wildshift.rules.fantasy.treasure import roll_hoard
from wildshift.rules.games import game_of
from wildshift.rules.room_edits import with_number
from wildshift.rules.tables import in_use
from wildshift.workspace.forecasts.lineups import SEED, creatures_by_tag
from wildshift.workspace.play.wandering import Bestiary
from wildshift.workspace.storage.dungeon_content import dungeon_tables, stock_party
from wildshift.workspace.workspace import Workspace

Contents = Literal["monsters", "trap", "oddity", "nothing"]
IN_SIX_ROOMS: tuple[Contents, ...] = (
    "monsters",
    "trap",
    "nothing",
    "monsters",
    "oddity",
    "nothing",
)
TREASURE_IN_SIX: dict[Contents, int] = {"monsters": 3, "trap": 2, "oddity": 0, "nothing": 1}
MOST_MONSTERS = 20
MOST_TRAP_DICE = 10
KINDS_TRIED = 6
KINDS_OF_A_THEME = 12
WANDERING_KINDS = 6
HIGHEST_BASIC_LEVEL = 3
FIGHTS = affordable(400)
DEFEAT_WEIGHT = 2.5
"""As in a verdict, a defeat counts as this many deaths."""
TOLERANCE = 0.4
"""A fight is near enough if its risk is within this share of the one that is wanted."""


def dungeon_name(roller: Roller) -> str:
    tables = dungeon_tables()
    return f"{roller.pick(tables.name_starts, 'Name')} {roller.pick(tables.name_ends, 'Name')}"


class Stocker:
    """Rolls rooms for an adventure, as its `stocking` says, and for its party or a stock one."""

    def __init__(self, workspace: Workspace, adventure: Adventure, roller: Roller) -> None:
        assert adventure.stocking
        self._workspace, self._library = workspace, workspace.library
        if game_of(adventure, self._library) == "supers":
            raise WildshiftError("Only a fantasy party can have a dungeon stocked for it.")
        self._adventure, self._stocking, self._roller = adventure, adventure.stocking, roller
        self._party = adventure.party_members(self._library) or stock_party(self._stocking.level)
        if all(member.absent for member in living(self._party, self._library)):
            raise WildshiftError("Everyone in the party is absent or dead. Choose another party.")
        self._builder = RouteBuilder(adventure, workspace.rules_id, self._library)
        self._tables = dungeon_tables()
        self._names_used = [stop.title(self._library) for stop in adventure.stops if stop.is_kept]
        kept = (stop.own for stop in adventure.stops if stop.own and stop.is_kept)
        self._kinds_used = [foe.entry for room in kept for foe in room.foes]
        self._tick: Callable[[], object] = lambda: None

    def stocked(self, rooms: int, progress: Progress = no_progress) -> Adventure:
        """With this many rooms, or as many as are kept. Those that aren't kept are rolled again."""
        check_range("The number of rooms", rooms, 1, MOST_STOPS)
        wanted = max(
            0, rooms - sum(stop.is_kept and not stop.rest for stop in self._adventure.stops)
        )
        contents = [IN_SIX_ROOMS[place % len(IN_SIX_ROOMS)] for place in range(wanted)]
        rolled: list[Stop] = []
        self._tick = lambda: progress(len(rolled) / wanted)
        for each in self._roller.pick_several(contents, wanted, "Order of the rooms"):
            rolled.append(self._room(each))  # noqa: PERF401
        stops = []
        for stop in self._adventure.stops:
            if stop.is_kept:
                stops.append(stop)
            elif rolled:
                stops.append(_in_place_of(stop, rolled.pop(0)))
        return self._with_wanderers(replace(self._adventure, stops=(*stops, *rolled)))

    def rerolled(self, place: int, progress: Progress = no_progress) -> Adventure:
        stops = list(self._adventure.stops)
        self._names_used = [stop.title(self._library) for stop in stops]
        self._tick = lambda: progress(0.5)
        room = self._room(self._roller.pick(IN_SIX_ROOMS, "What is in the room"))
        stops[place] = _in_place_of(stops[place], room)
        return self._with_wanderers(replace(self._adventure, stops=tuple(stops)))

    def _room(self, contents: Contents) -> Stop:
        tables, roller = self._tables, self._roller
        fewest = min(map(self._names_used.count, tables.places))
        unused = [name for name in tables.places if self._names_used.count(name) == fewest]
        name = roller.pick(unused, "Kind of room")
        self._names_used.append(name)
        text = [tables.places[name], roller.pick(tables.details, "Detail")]
        if contents == "oddity":
            text.append(roller.pick(tables.oddities, "Oddity"))
        room = new_room(name, text=" ".join(text))
        if contents == "monsters":
            room = self._with_monsters(room)
        elif contents == "trap":
            room = self._with_a_trap(room)
        if roller.roll(die(6), "Treasure").total > TREASURE_IN_SIX[contents]:
            return room
        assert room.own
        return replace(room, own=replace(room.own, hoard=self._hoard(contents)))

    def _with_monsters(self, room: Stop) -> Stop:
        """The least used kind of which some number comes near the risk, or else the nearest."""
        tried = []
        kinds = self._roller.pick_several(self._kinds, KINDS_TRIED, "Monster")
        for kind in sorted(kinds, key=self._kinds_used.count):
            miss, lair = self._nearest_number(room, kind)
            tried.append((miss, kind, lair))
            if miss <= TOLERANCE * self._stocking.chance:
                break
        _, kind, lair = min(tried, key=lambda each: each[0])
        self._kinds_used.append(kind)
        return lair

    def _nearest_number(self, room: Stop, kind: str) -> tuple[float, Stop]:
        """How far its risk is from the one that is wanted, and the room with that many."""
        wanted = self._stocking.chance

        def lair(count: int) -> Stop:
            assert room.own
            return replace(room, own=replace(room.own, foes=(Member(entry=kind, count=count),)))

        @cache
        def odds(count: int) -> PartyForecast:
            return self._odds(lair(count))

        over = 1 + bisect_left(range(1, MOST_MONSTERS), wanted, key=lambda n: _risk(odds(n)))
        miss, count = min((abs(_risk(odds(n)) - wanted), n) for n in (max(over - 1, 1), over))
        # The risk of a foe that isn't fully played can't be trusted, so any other comes first.
        left_out = f"{self._library.get_document(kind, Creature).name}:"
        is_trusted = not any(line.startswith(left_out) for line in odds(count).not_simulated)
        return miss if is_trusted else miss + 1, lair(count)

    def _with_a_trap(self, room: Stop) -> Stop:
        """The first that can be kept within the risk, by giving it fewer dice if need be."""
        traps = self._tables.traps
        for trap in self._roller.pick_several(traps, len(traps), "Trap"):
            sides = parse(trap.damage).highest if trap.damage else 0
            for dice in range(min(self._stocking.level, MOST_TRAP_DICE) if sides else 1, 0, -1):
                sized = replace(trap, damage=f"{dice}d{sides}") if sides else trap
                trapped = replace(room, traps=(sized,))
                if _risk(self._odds(trapped)) <= self._stocking.chance:
                    return trapped
        return room

    def _odds(self, stop: Stop) -> PartyForecast:
        self._tick()
        return forecast_room(*self._builder.room_alone(stop, self._party), FIGHTS, SEED)

    def _hoard(self, contents: Contents) -> Goods:
        """The unguarded treasure of its level. Monsters have twice as much."""
        level, library = self._stocking.level, self._library
        treasure_type, hoard = library.treasure_tables.unguarded_type(level), Goods()
        for _ in range(2 if contents == "monsters" else 1):
            more = roll_hoard(
                treasure_type, library, self._roller, basic=level <= HIGHEST_BASIC_LEVEL
            )
            hoard = combined(hoard, more, library)
        return hoard

    @cached_property
    def _kinds(self) -> Sequence[str]:
        """The ids of the creatures to choose among."""
        level, theme, library = self._stocking.level, self._stocking.theme, self._library

        def misfit(key: str) -> float:
            creature = library.get_document(key, Creature)
            return abs(CreatureNumbers(creature, library).hit_dice.dice - level)

        if theme:
            kinds = sorted(creatures_by_tag(self._workspace).get(theme, ()), key=misfit)
            kinds = kinds[:KINDS_OF_A_THEME]
            source = f"has the tag {quoted(theme)}"
        else:
            table, bestiary = in_use(self._tables.monster_table(level), library), Bestiary(library)
            foes = (foe for row in table.rows for foe in bestiary.foes_in(row.text))
            kinds = list(dict.fromkeys(foe.entry for foe in foes if foe.entry))
            source = f"is named in {quoted(table.name)}"
        if not kinds:
            raise WildshiftError(f"No creature of the library {source}.")
        return kinds

    def _with_wanderers(self, adventure: Adventure) -> Adventure:
        """Those who live in the rooms wander, in smaller numbers. A GM's own rows are kept."""
        if adventure.wandering.rows != _wanderers_of(self._adventure) and adventure.wandering.rows:
            return adventure
        return replace(
            adventure, wandering=replace(adventure.wandering, rows=_wanderers_of(adventure))
        )


def _in_place_of(old: Stop, new: Stop) -> Stop:
    return replace(new, key=old.key, optional=old.optional, wandering_table=old.wandering_table)


def _risk(odds: PartyForecast) -> float:
    return max(odds.death, DEFEAT_WEIGHT * (1 - odds.win))


def _wanderers_of(adventure: Adventure) -> tuple[Wanderer, ...]:
    lairs = (stop.own for stop in adventure.stops if stop.own)
    groups = {foe.entry: foe for lair in lairs for foe in lair.foes if foe.entry and foe.count > 1}
    few = (with_number(Member(entry=key), die(foe.count)) for key, foe in groups.items())
    return tuple(Wanderer(foes=(foe,)) for foe in few)[:WANDERING_KINDS]
