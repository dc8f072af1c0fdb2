"""Carrying a failed objective over to a later scene of its adventure."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Encounter
from wildshift.rules.fight import Fight
from wildshift.rules.supers.scene import Setback
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.storage.library import Library


def can_carry_over(library: Library, fight: Fight, setback: Setback) -> bool:
    """Whether the later scene is still to be played. A scene that is run again carries nothing."""
    adventure = library.find_document(fight.source or "")
    if not isinstance(adventure, Adventure) or fight.stop is None:
        return False
    is_a_replay = any(stop.done for stop in adventure.stops[fight.stop : fight.stop + 1])
    return not is_a_replay and _place_of(setback, adventure) is not None


def with_setbacks(
    changes: dict[str, Entry], adventure_id: str, setbacks: Sequence[Setback], library: Library
) -> dict[str, Entry]:
    """The changed entries, and also the adventure or the linked scenes that are made harder."""
    changes = dict(changes)
    for setback in setbacks:
        entry = changes.get(adventure_id) or library.get_entry(adventure_id)
        adventure = entry.document
        assert isinstance(adventure, Adventure)
        place = _place_of(setback, adventure)
        if place is None:
            continue
        stops = list(adventure.stops)
        if linked := stops[place].encounter:
            entry = changes.get(linked) or library.get_entry(linked)
            assert isinstance(entry.document, Encounter)
            changes[linked] = dataclasses.replace(entry, document=_harder(entry.document, setback))
        elif own := stops[place].own:
            stops[place] = replace(stops[place], own=_harder(own, setback))
            harder = replace(adventure, stops=tuple(stops))
            changes[adventure_id] = dataclasses.replace(entry, document=harder)
    return changes


def _place_of(setback: Setback, adventure: Adventure) -> int | None:
    for place, (key, stop) in enumerate(zip(adventure.keys, adventure.stops, strict=True)):
        if key == setback.scene and not (stop.done or stop.rest):
            return place
    return None


def _harder(encounter: Encounter, setback: Setback) -> Encounter:
    return replace(encounter, scene=encounter.scene.after(setback))
