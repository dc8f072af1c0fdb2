"""From an encounter in the library or in a file to a lineup for the kernel."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.encounter_file import read_encounter
from wildshift.forecast.lineups.build import line_up
from wildshift.forecast.routes import Route, RouteBuilder
from wildshift.kernel.games import Lineup
from wildshift.rules.adventure import Adventure
from wildshift.rules.document import Document
from wildshift.rules.encounter import Encounter, Member, supposed_sides
from wildshift.rules.fight import Fight
from wildshift.rules.ruleset import RuleSet
from wildshift.workspace.workspace import Workspace

SEED = 1
"""What the window forecasts with, so that an encounter shows the same odds each time."""


def find_playable(workspace: Workspace, file_or_name: str) -> Encounter | Adventure | Fight:
    library, path = workspace.library, Path(file_or_name)
    try:
        is_file = path.is_file()
    except OSError:
        is_file = False
    if is_file:
        return read_encounter(path, library)
    if path.suffix.lower() == ".toml":
        raise WildshiftError(f"There is no file {quoted(path.name)} in {path.parent.absolute()}.")
    kinds = (Encounter, Adventure, Fight)
    found = library.get_document(library.identify(file_or_name, "encounter", *kinds), Document)
    assert isinstance(found, kinds)
    return found


def rules_for(workspace: Workspace, encounter: Encounter, rules_id: str | None = None) -> RuleSet:
    """The rule set given, or else the encounter's own, or else the library's."""
    return workspace.library.get_document(
        rules_id or encounter.rules or workspace.rules_id, RuleSet
    )


def lineup_for(workspace: Workspace, encounter: Encounter, rules_id: str | None = None) -> Lineup:
    library, rules = workspace.library, rules_for(workspace, encounter, rules_id)
    return line_up(supposed_sides(encounter, library), rules, library)


def route_for(workspace: Workspace, adventure: Adventure) -> Route:
    return RouteBuilder(adventure, workspace.rules_id, workspace.library).route()


def creatures_by_tag(workspace: Workspace) -> dict[str, list[str]]:
    tagged: dict[str, list[str]] = {}
    for entry_id, tags in workspace.library.tags_by_entry("creature").items():
        for tag in tags:
            tagged.setdefault(tag, []).append(entry_id)
    return dict(sorted(tagged.items()))


def with_proposed_foes(encounter: Encounter, counts: Mapping[str, int]) -> Encounter:
    """The pinned foes, followed by these library entries."""
    pinned = (member for member in encounter.foes if member.pinned)
    proposed = (Member(entry=entry_id, count=count) for entry_id, count in counts.items())
    return replace(encounter, foes=(*pinned, *proposed))
