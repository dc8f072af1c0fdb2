"""Building a route: the stops of an adventure that are still to come, as the kernel plays them."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.errors import WildshiftError, quoted
from wildshift.forecast.figures import not_simulated
from wildshift.forecast.lineups.build import check_both_sides, line_up
from wildshift.forecast.lineups.conflicts import UNEXPLOITED_WEAKNESSES
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.forecast.lineups.traps import kernel_trap
from wildshift.kernel.adventure import Journey, Rest, Stage
from wildshift.kernel.fantasy.lineup import FantasyLineup
from wildshift.kernel.fantasy.rules import traps as kernel
from wildshift.kernel.games import Lineup, lines_of
from wildshift.kernel.lineup import PARTY
from wildshift.kernel.rooms import Room, Wanderers
from wildshift.rules.adventure import Adventure, Stop, Wanderer, Wandering
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Encounter, Members, Start, is_dead, sides
from wildshift.rules.games import game_of
from wildshift.rules.ruleset import RuleSet

ISSUE_IS_OVER = (
    "Every scene is done. A hero's Powers and Qualities tabs buy new ranks with MAX, "
    "and the team's page rolls the next issue."
)
NO_PARTY = "There is nobody to send. Choose a party."
LONGEST_QUOTE = 60


class UnplayableError(WildshiftError):
    """The adventure can't be forecast as it stands."""


@dataclass(frozen=True)
class Waypoint:
    """One stop of a route."""

    place: int
    """Among all of the adventure's stops, including those that are done."""
    key: str
    name: str
    stage: Stage
    optional: bool
    left_out: tuple[str, ...]
    table: int = 0
    """Which of the route's journeys has its wandering monsters."""


@dataclass(frozen=True)
class Route:
    """An adventure, ready to be played."""

    journeys: tuple[Journey, ...]
    """One for each wandering table. They are otherwise alike."""
    waypoints: tuple[Waypoint, ...]
    left_out: tuple[str, ...]
    """Of its wandering monsters, or of its scenes in general."""
    has_dead: bool
    """Some of the party were dead before it set out. They aren't played."""

    @property
    def rested(self) -> Lineup:
        """The party alone, at full health."""
        return self.journeys[0].rested


class RouteBuilder:
    """Builds an adventure's route for its own party, or for any other."""

    def __init__(self, adventure: Adventure, rules_id: str, catalog: Catalog) -> None:
        """`rules_id` is used where neither the adventure nor a room names a rule set."""
        self._adventure, self._rules_id, self._catalog = adventure, rules_id, catalog
        self._lineups: list[tuple[Encounter, Lineup]] = []

    def route(self, party: Members | None = None) -> Route:
        """Rests and wandering monsters use the rules of the first room."""
        try:
            return self._route(party)
        except WildshiftError as error:
            raise UnplayableError(str(error)) from None

    def room_alone(self, stop: Stop, party: Members) -> tuple[Lineup, Room]:
        """The party at full health, and one room that has foes or a trap."""
        room = self._room(stop, party)
        assert room
        return self._alone(party, None, "full"), room

    def _route(self, party: Members | None) -> Route:
        adventure = self._adventure
        members = adventure.party_members(self._catalog) if party is None else party
        here = [member.resolve(self._catalog) for member in members if not member.absent]
        if not here:
            raise WildshiftError(NO_PARTY)
        if all(map(is_dead, here)):
            raise WildshiftError("Everyone in the party is dead. Choose another party.")
        waypoints = tuple(self._waypoints(members))
        rooms = (adventure.stops[each.place].resolve(self._catalog) for each in waypoints)
        rules = next((room.rules for room in rooms if room), None)
        if not any(each.stage.room or each.stage.checks for each in waypoints):
            raise WildshiftError(self._why_nothing_is_played())
        used = {each.table for each in waypoints}
        journeys, left_out = [], []
        for place, table in enumerate(adventure.wandering_tables):
            rows = table.rows if table.chance and place in used else ()
            journey, unplayed = self._journey(replace(table, rows=rows), members, rules)
            journeys.append(journey)
            left_out += unplayed
            if table.rows and all(stop.wandering_table != place for stop in adventure.stops):
                left_out.append(f"Wandering, in no room: {adventure.areas[place]}")
        left_out += self._left_out_of_scenes(waypoints)
        return Route(tuple(journeys), waypoints, tuple(left_out), any(map(is_dead, here)))

    def _left_out_of_scenes(self, waypoints: Sequence[Waypoint]) -> Iterator[str]:
        """These are true of nearly every scene, so they are said once and mark none."""
        rooms = [each.stage.room for each in waypoints if each.stage.room]
        lines = [line for room in rooms for line in _left_out_of_any_scene(room)]
        yield from dict.fromkeys(line for line in lines if line != UNEXPLOITED_WEAKNESSES)
        if UNEXPLOITED_WEAKNESSES in lines:
            yield "Weaknesses that a scene doesn't exploit"
        stops = (self._adventure.stops[each.place].resolve(self._catalog) for each in waypoints)
        if any(each.setback for stop in stops if stop for each in stop.scene.objectives):
            yield "Setbacks from objectives yet to be played"

    def _journey(
        self, table: Wandering, party: Members, rules: str | None
    ) -> tuple[Journey, list[str]]:
        """With what it leaves out."""
        wanderers = [(row.weight, self._wanderers(row, party, rules)) for row in table.rows]
        journey = Journey(
            setting_out=self._alone(party, rules, self._adventure.start),
            rested=self._alone(party, rules, "full"),
            rests_when_worn=self._adventure.rests_when_worn,
            wanderers=Wanderers(tuple(wanderers)),
            wandering_chance=table.chance,
            wandering_die=table.out_of,
        )
        left_out = [line for _, room in wanderers if room for line in not_simulated(room.lineup)]
        if unknown := [_shortened(row.text) for row in table.rows if row.text and not row.foes]:
            left_out.append(f"Wandering, with no foes known: {', '.join(unknown)}")
        return journey, left_out

    def _waypoints(self, party: Members) -> Iterator[Waypoint]:
        adventure = self._adventure
        supers = game_of(adventure, self._catalog) == "supers"
        number = turns = 0
        for place, (key, stop) in enumerate(zip(adventure.keys, adventure.stops, strict=True)):
            if stop.done:
                continue
            checks, wandering = 0, adventure.wandering_tables[stop.wandering_table]
            wander = wandering.chance > 0 and any(row.foes for row in wandering.rows)
            if wander and not stop.rest and not stop.optional:
                checks, turns = divmod(turns + wandering.turns_a_room, wandering.every)
            name = stop.title(self._catalog, supers=supers)
            try:
                room = self._room(stop, party)
            except WildshiftError as error:
                raise WildshiftError(f"In {quoted(name)}: {error}") from None
            rest = Rest(stop.rest) if stop.rest else None
            leads_on = not stop.optional and bool(room or rest or checks)
            stage = Stage(number=number, rest=rest, checks=checks, room=room, leads_on=leads_on)
            left_out = [f"{key}. {name}: {words}" for words in _left_out(stop, room)]
            if room:
                said_once = _left_out_of_any_scene(room)
                left_out += [line for line in not_simulated(room.lineup) if line not in said_once]
            yield Waypoint(
                place, key, name, stage, stop.optional, tuple(left_out), stop.wandering_table
            )
            if leads_on:
                number += 1

    def _room(self, stop: Stop, party: Members) -> Room | None:
        encounter = stop.resolve(self._catalog)
        if encounter is None:
            return None
        lineup = self._with_party(encounter, party)
        traps = (
            tuple(map(kernel_trap, stop.played_traps)) if isinstance(lineup, FantasyLineup) else ()
        )
        if not traps and not _is_a_fight(lineup):
            return None
        return _with_numbers(lineup, encounter.foes if stop.rolls_numbers else (), traps)

    def _wanderers(self, row: Wanderer, party: Members, rules: str | None) -> Room | None:
        stop = row.stop
        assert stop.own
        return self._room(replace(stop, own=replace(stop.own, rules=rules)), party)

    def _with_party(self, encounter: Encounter, party: Members) -> Lineup:
        """A party is slow to work out, so where it can be, it is worked out once for all rooms."""
        encounter = replace(encounter, party=None, start="full")
        ours = self._alone(party, encounter.rules, "full")
        if isinstance(ours, FantasyLineup) and not encounter.allies:
            theirs = self._line_up(encounter)
            if isinstance(theirs, FantasyLineup) and not _adds_to_the_rules(theirs):
                profiles = ours.profiles + theirs.profiles
                return dataclasses.replace(theirs, rules=ours.rules, profiles=profiles)
        return self._line_up(replace(encounter, allies=party + encounter.allies))

    def _alone(self, party: Members, rules: str | None, start: Start) -> Lineup:
        return self._line_up(Encounter(name="Camp", allies=party, rules=rules, start=start))

    def _line_up(self, encounter: Encounter) -> Lineup:
        """One party goes from room to room, so a room's what-ifs are left out."""
        for known, lineup in self._lineups:
            if known == encounter:
                return lineup
        rules_id = self._adventure.rules or encounter.rules or self._rules_id
        rules = self._catalog.get_document(rules_id, RuleSet)
        lineup = line_up(sides(encounter, self._catalog), rules, self._catalog)
        self._lineups.append((encounter, lineup))
        return lineup

    def _why_nothing_is_played(self) -> str:
        if any(stop.done and not stop.rest for stop in self._adventure.stops):
            is_supers = game_of(self._adventure, self._catalog) == "supers"
            return ISSUE_IS_OVER if is_supers else "Every encounter is done."
        return "There is nothing to play yet. Add some foes."


def _is_a_fight(lineup: Lineup) -> bool:
    try:
        check_both_sides(lineup)
    except WildshiftError:
        return False
    return True


def _adds_to_the_rules(foes: FantasyLineup) -> bool:
    return bool(foes.rules.wild_lists or foes.rules.servants)


def _with_numbers(lineup: Lineup, foes: Members, traps: tuple[kernel.Trap, ...]) -> Room:
    """The foes who are present are the lineup's last lines."""
    present = [foe for foe in foes if not foe.absent]
    lines = enumerate(present, start=len(lineup.profiles) - len(present))
    appearing = tuple((line, to_kernel(foe.appearing)) for line, foe in lines if foe.appearing)
    return Room(lineup, appearing, traps)


def _left_out_of_any_scene(room: Room) -> list[str]:
    """What isn't simulated of the heroes themselves, and of Weaknesses."""
    if isinstance(room.lineup, FantasyLineup):
        return []
    heroes = tuple(f"{each.name}: " for each in lines_of(room.lineup) if each.side == PARTY)
    lines = not_simulated(room.lineup)
    return [line for line in lines if line.startswith(heroes) or line == UNEXPLOITED_WEAKNESSES]


def _left_out(stop: Stop, room: Room | None) -> Iterator[str]:
    for trap in stop.traps:
        if not trap.is_played:
            yield f"{trap.name} ({_shortened(trap.unplayed) or 'known only by its words'})"
        elif room is None or not room.traps:
            yield f"{trap.name} (traps aren't played for supers)"
        elif trap.unplayed:
            yield f"{trap.name} ({_shortened(trap.unplayed)})"
    yield from map(_shortened, filter(None, stop.unplayed))


def _shortened(text: str) -> str:
    text = " ".join(text.split()).rstrip(".")
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE].rsplit(' ', 1)[0]}…"
