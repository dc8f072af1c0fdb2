"""An adventure at the table: the fight in a room, its treasure, and wandering monsters."""

import dataclasses

from msgspec.structs import replace

from wildshift.dice import Roller, die
from wildshift.exchange.sheets.adventure import trap_in_full
from wildshift.rules.adventure import Adventure, Stop, Wanderer, Wandering
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.encounter import Encounter
from wildshift.rules.prep import roll_numbers
from wildshift.workspace.play.awarding import Hoard
from wildshift.workspace.workspace import Workspace


def encounter_to_run(
    adventure: Adventure, stop: Stop, catalog: Catalog, roller: Roller
) -> Encounter:
    """A room as the party finds it today, with its numbers rolled, and its text in the notes."""
    encounter = adventure.encounter_at(stop, catalog)
    assert encounter
    traps = (f"{trap.name}: {trap_in_full(trap)}" for trap in stop.traps)
    notes = "\n\n".join(filter(None, (encounter.notes, stop.notes, *traps)))
    encounter = replace(encounter, start="present", notes=notes[:LONGEST_TEXT])
    return roll_numbers(encounter, catalog, roller) if stop.rolls_numbers else encounter


def check_for_wanderers(wandering: Wandering, roller: Roller) -> Wanderer | None:
    """Make one check. Returns the row that comes, if any does."""
    if roller.roll(die(wandering.out_of), "Wandering monsters").total > wandering.chance:
        return None
    total = sum(row.weight for row in wandering.rows)
    roll = roller.roll(die(total), "What comes").total if total > 1 else 1
    for row in wandering.rows:
        roll -= row.weight
        if roll <= 0:
            return row
    return None


def hoard_at(adventure_id: str, adventure: Adventure, place: int, catalog: Catalog) -> Hoard:
    """A linked encounter's hoard is the same one wherever it is met."""
    stop = adventure.stops[place]
    room = stop.resolve(catalog)
    assert room
    known_as = stop.encounter or f"{adventure_id}/{stop.key}/{room.name}"
    return Hoard(room.name, room.hoard, known_as)


def move_to_library(workspace: Workspace, adventure_id: str, place: int) -> str:
    """Make a room's own encounter an entry that the room links to. Returns the entry's id."""
    entry = workspace.library.get_entry(adventure_id)
    adventure = workspace.library.get_document(adventure_id, Adventure)
    stops = list(adventure.stops)
    own = stops[place].own
    assert own
    (made,) = workspace.new_entries([replace(own, party=adventure.party)], entry.tags)
    stops[place] = replace(stops[place], own=None, encounter=made.id)
    linked = dataclasses.replace(entry, document=replace(adventure, stops=tuple(stops)))
    workspace.history.do(f"Move {own.name} to the library", {made.id: made, entry.id: linked})
    return made.id


def rest_due_before(adventure: Adventure, place: int) -> int | None:
    """The place of a rest that is all that remains between the last stop played and this one."""
    earlier = enumerate(adventure.stops[:place])
    route = [(at, stop) for at, stop in earlier if stop.done or not stop.optional]
    if len(route) < 2:
        return None
    (_, played), (at, last) = route[-2:]
    return at if played.done and last.rest and not last.done else None
