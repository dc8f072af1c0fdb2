"""The changes to a supers scene that are tried, to see which would move its odds."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wildshift.rules.encounter import MOST_IN_A_CROWD, Crowd, Encounter, Sides
from wildshift.rules.figures import counted
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.scene import MOST_ROUNDS

HEAD_START = 3
A_CROWD = 200
MOST_WEAKNESSES = 8


def scene_changes(encounter: Encounter, present: Sides) -> Iterator[tuple[str, Encounter]]:
    """The words for each change, and the encounter once it is made."""
    scene = encounter.scene

    def with_scene(**changes: Any) -> Encounter:
        return replace(encounter, scene=replace(scene, **changes))

    if scene.head_start:
        yield "No head start", with_scene(head_start=0)
    else:
        yield f"A head start of {counted(HEAD_START, 'round')}", with_scene(head_start=HEAD_START)
    for objective in scene.objectives:
        if objective.rounds and objective.rounds < MOST_ROUNDS:
            later = replace(objective, rounds=objective.rounds + 1)
            objectives = tuple(later if each is objective else each for each in scene.objectives)
            yield f"One more round for “{objective.name}”", with_scene(objectives=objectives)
    for hazard in scene.hazards:
        others = tuple(each for each in scene.hazards if each is not hazard)
        yield f"Without “{hazard.name}”", with_scene(hazards=others)
    for owner, weakness in _weaknesses(present)[:MOST_WEAKNESSES]:
        if weakness in scene.exploits:
            rest = tuple(each for each in scene.exploits if each != weakness)
            yield f"Sparing {owner}'s Weakness ({weakness})", with_scene(exploits=rest)
        else:
            more = (*scene.exploits, weakness)
            yield f"Exploiting {owner}'s Weakness ({weakness})", with_scene(exploits=more)
    yield from _crowds(encounter)


def _weaknesses(present: Sides) -> list[tuple[str, str]]:
    """Everyone's first, since they all bite alike. The foes come first."""
    everyone = (who for _, who in present.foes + present.party if isinstance(who, Super))
    return [(who.name, who.weaknesses[0]) for who in everyone if who.weaknesses]


def _crowds(encounter: Encounter) -> Iterator[tuple[str, Encounter]]:
    crowd = encounter.crowd
    if crowd.size:
        yield "With the crowd cleared away", replace(encounter, crowd=Crowd())
    larger = min(max(A_CROWD, 4 * crowd.size), MOST_IN_A_CROWD)
    yield f"In a crowd of {larger:,}", replace(encounter, crowd=replace(crowd, size=larger))
