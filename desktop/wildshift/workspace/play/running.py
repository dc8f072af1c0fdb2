"""Fights at the table: starting one, applying its results, and resting."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import structs

from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.rules.adventure import Adventure
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.encounter import Encounter, Members, sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.recovery import rest
from wildshift.rules.fight import Fight
from wildshift.rules.supers.hero import Super
from wildshift.tracker.aftermath import Result, applied
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker
from wildshift.workspace.forecasts.lineups import rules_for
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.workspace import Workspace


def begin_fight(workspace: Workspace, encounter: Encounter, roller: Roller) -> Tracker:
    library, rules = workspace.library, rules_for(workspace, encounter)
    referee = TableReferee([], roller)
    return Tracker.begin(encounter.name, sides(encounter, library), rules, library, referee)


def start_fight(
    workspace: Workspace, encounter: Encounter, roller: Roller, source: str, stop: int | None = None
) -> str:
    """Start a fight from an encounter. The fight gets a copy of the encounter's notes."""
    parts = {
        "": encounter.notes,
        "Reaction: ": encounter.reaction,
        "Treasure: ": encounter.treasure,
    }
    notes = "\n\n".join(title + text for title, text in parts.items() if text)
    fight = begin_fight(workspace, encounter, roller).fight
    return workspace.add(
        structs.replace(fight, notes=notes[:LONGEST_TEXT], source=source, stop=stop)
    )[0]


def rest_party(workspace: Workspace, members: Members, nights: int, roller: Roller) -> None:
    """Rest each of the library's characters who is present, as one undo step."""
    library = workspace.library
    entries = [library.get_entry(each.entry) for each in members if each.entry and not each.absent]
    rested = {
        entry.id: replace(entry, document=rest(entry.document, nights, workspace.rules, roller))
        for entry in entries
        if isinstance(entry.document, Character) and not entry.shipped
    }
    workspace.history.do("Rest the party", rested)


def finish_fight(
    workspace: Workspace, fight_id: str, results: Sequence[Result], parts: Collection[str]
) -> None:
    """Apply results to the party, and put the fight in the trash, as one undo step."""
    library = workspace.library
    entry, fight = library.get_entry(fight_id), library.get_document(fight_id, Fight)
    if fight.settled and results:
        raise WildshiftError("The results of this fight have been applied already.")
    fight = structs.replace(fight, settled=fight.settled or bool(results and parts))
    changes = {fight_id: replace(entry, document=fight, trashed=True)}
    for result in results:
        member = library.get_entry(result.source)
        if isinstance(member.document, Character | Super):
            changes[member.id] = replace(member, document=applied(member.document, result, parts))
    if fight.settled:
        changes |= _ticked_off(workspace, fight)
    workspace.history.do(f"Finish {fight.name}", changes)


def _ticked_off(workspace: Workspace, fight: Fight) -> dict[str, Entry]:
    """The fight's adventure with its stop marked done, unless that stop has since changed."""
    entry = workspace.library.find_entry(fight.source or "")
    if entry is None or not isinstance(entry.document, Adventure):
        return {}
    stops = tuple(
        structs.replace(stop, done=True)
        if place == fight.stop and fight.name.startswith(stop.title(workspace.library))
        else stop
        for place, stop in enumerate(entry.document.stops)
    )
    return {entry.id: replace(entry, document=structs.replace(entry.document, stops=stops))}
