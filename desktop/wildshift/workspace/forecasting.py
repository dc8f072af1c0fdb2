"""From an encounter in the library or in a file to a lineup for the kernel."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from wildshift.combat.lineup import Lineup, line_up
from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.encounter_file import read_encounter
from wildshift.rules.encounter import Encounter, Member, sides
from wildshift.rules.ruleset import RuleSet
from wildshift.workspace.workspace import Workspace

SEED = 1
"""What the window forecasts with, so that an encounter shows the same odds each time."""


def find_encounter(workspace: Workspace, file_or_name: str) -> Encounter:
    library, path = workspace.library, Path(file_or_name)
    try:
        is_file = path.is_file()
    except OSError:
        is_file = False
    if is_file:
        return read_encounter(path, library)
    if path.suffix.lower() == ".toml":
        raise WildshiftError(f"There is no file {quoted(path.name)} in {path.parent.absolute()}.")
    return library.get(library.identify(file_or_name, "encounter", Encounter), Encounter)


def lineup_for(workspace: Workspace, encounter: Encounter, rules_id: str | None = None) -> Lineup:
    """Under the rule set given, or else the encounter's own, or else the library's."""
    library = workspace.library
    rules = library.get(rules_id or encounter.rules or workspace.rules_id, RuleSet)
    return line_up(sides(encounter, library), rules, library)


def creatures_by_tag(workspace: Workspace) -> dict[str, list[str]]:
    tagged: dict[str, list[str]] = {}
    for entry_id in workspace.library.names("creature"):
        for tag in workspace.library.entry(entry_id).tags:
            tagged.setdefault(tag, []).append(entry_id)
    return dict(sorted(tagged.items()))


def with_proposed_foes(encounter: Encounter, counts: Mapping[str, int]) -> Encounter:
    """The pinned foes, followed by these library entries."""
    pinned = (member for member in encounter.foes if member.pinned)
    proposed = (Member(entry=entry_id, count=count) for entry_id, count in counts.items())
    return replace(encounter, foes=(*pinned, *proposed))
