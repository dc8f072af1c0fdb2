"""Rolling an issue for a team, and keeping it in the library with its villains."""

from collections.abc import Collection
from dataclasses import dataclass
from dataclasses import replace as replace_entry

from msgspec.structs import replace

from wildshift.dice import Roller
from wildshift.progress import Progress, no_progress
from wildshift.rules.adventure import Adventure
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document
from wildshift.rules.encounter import Member, Party
from wildshift.rules.issues import rolling
from wildshift.rules.issues.scenes import villains_of
from wildshift.rules.links import links
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.hero import CHARTS, Hero, Period, Villain
from wildshift.rules.teams import roll_team
from wildshift.workspace.play.issue_balance import balanced
from wildshift.workspace.play.rolling import blank_super, for_this_table, period_of
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.workspace import Workspace


@dataclass(frozen=True)
class RolledIssue:
    """An issue that isn't in the library yet. It holds its own villains, and any new team."""

    adventure: Adventure
    new_team: Party | None

    def documents(self, catalog: Catalog) -> list[Document]:
        """Everything that was made, in the order in which it is kept."""
        assert self.adventure.issue
        made: list[Document] = [self.adventure, *villains_of(self.adventure.issue, catalog)]
        if self.new_team:
            made += [self.new_team, *(each.resolve(catalog) for each in self.new_team.members)]
        return made


def last_team(workspace: Workspace) -> str | None:
    """The team of supers that was last used, unless it has no hero."""
    library, last = workspace.library, workspace.last_party_in("supers")
    members = library.get_document(last, Party).members if last else ()
    return last if any(isinstance(each.resolve(library), Hero) for each in members) else None


def roll_issue(
    workspace: Workspace,
    team_id: str | None,
    roller: Roller,
    progress: Progress = no_progress,
    period: Period | None = None,
) -> RolledIssue:
    """With no team given, one is rolled."""
    casting, period = Casting(workspace.library, roller), period or period_of(workspace)
    hero, villain = (
        replace(for_this_table(blank_super(kind, CHARTS["genre"]), workspace), period=period)
        for kind in ("hero", "villain")
    )
    assert isinstance(villain, Villain)
    team = None if team_id else roll_team(hero, casting)
    start = Adventure(name="New issue", party=team_id, own_party=team.members if team else ())
    adventure = rolling.new_issue(start, villain, casting)
    return RolledIssue(
        balanced(adventure, list(rolling.SCENE_PARTS), workspace, casting, progress), team
    )


def keep_issue(workspace: Workspace, rolled: RolledIssue) -> list[str]:
    """Add the adventure, its villains, and any new team and its members. Return those ids."""
    adventure, entries = _with_villains_as_entries(rolled.adventure, workspace)
    if rolled.new_team:
        team = workspace.party_entries(rolled.new_team)
        adventure, entries = replace(adventure, party=team[0].id, own_party=()), entries + team
    entries = workspace.new_entries([adventure]) + entries
    workspace.add_together(entries)
    return [entry.id for entry in entries]


def reroll_issue(
    workspace: Workspace,
    entry_id: str,
    parts: Collection[str],
    roller: Roller,
    progress: Progress = no_progress,
) -> None:
    """Scenes that change are balanced again. Villains that nothing uses now go to the trash."""
    library = workspace.library
    entry, old = library.get_entry(entry_id), library.get_document(entry_id, Adventure)
    casting = Casting(library, roller)
    new = rolling.rerolled(old, parts, casting)
    changed = [
        part
        for part in rolling.SCENE_PARTS
        if (now := rolling.scene_of(new, part)) and not now.is_kept
        if not (was := rolling.scene_of(old, part)) or was.own != now.own or part in parts
    ]
    new, villains = _with_villains_as_entries(
        balanced(new, changed, workspace, casting, progress), workspace
    )
    entries = [replace_entry(entry, document=new), *villains, *_new_scheme(old, new, workspace)]
    for dropped in links(old) - links(new):
        users = {each.id for each in library.users_of(dropped)}
        if users == {entry_id} and isinstance(library.find_document(dropped), Villain):
            entries.append(replace_entry(library.get_entry(dropped), trashed=True))
    workspace.history.do(f"Reroll {old.name}", {each.id: each for each in entries})


def _new_scheme(old: Adventure, new: Adventure, workspace: Workspace) -> list[Entry]:
    """A master who stays has the new scheme put on their own sheet."""
    assert old.issue
    assert new.issue
    master_id = old.issue.cast[0].entry
    if not master_id or master_id != new.issue.cast[0].entry or old.issue.plot == new.issue.plot:
        return []
    master = replace(villains_of(old.issue, workspace.library)[0], scheme=new.issue.plot.scheme)
    return [replace_entry(workspace.library.get_entry(master_id), document=master)]


def _with_villains_as_entries(
    adventure: Adventure, workspace: Workspace
) -> tuple[Adventure, list[Entry]]:
    """New entries for the villains that are still its own, and the adventure linked to them."""
    assert adventure.issue
    own: list[Document] = [member.own for member in adventure.issue.cast if member.own]
    entries = workspace.new_entries(own)
    cast = tuple(
        Member(entry=entries[own.index(member.own)].id) if member.own else member
        for member in adventure.issue.cast
    )
    return rolling.recast(adventure, cast, workspace.library), entries
