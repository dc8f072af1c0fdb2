"""Writing and reading the journal."""

from wildshift.kernel.lineup import PARTY
from wildshift.rules.encounter import Party
from wildshift.rules.fight import Fight
from wildshift.rules.journal import AwardRecord, FightRecord, JournalEntry, dated_name
from wildshift.tracker.aftermath import fight_record
from wildshift.tracker.tracker import Tracker
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.storage.library import Library
from wildshift.workspace.storage.listing import TRASH
from wildshift.workspace.workspace import Workspace

MOST_IN_THE_TRASH = 5_000


def written_now(
    library: Library,
    title: str,
    party: str | None,
    *,
    notes: str = "",
    fight: FightRecord | None = None,
    award: AwardRecord | None = None,
) -> JournalEntry:
    when = library.clock()
    return JournalEntry(
        name=dated_name(title, when), notes=notes, party=party, when=when, fight=fight, award=award
    )


def journal_of(library: Library, party_id: str) -> list[tuple[str, JournalEntry]]:
    """A party's entries with their ids, the latest first."""
    entries = [each for each in library.every(JournalEntry).items() if each[1].party == party_id]
    return sorted(entries, key=lambda each: each[1].when or 0)[::-1]


def fights_in_the_trash(library: Library, party_id: str) -> list[Entry]:
    """Those in which a member of this party fought. Earlier releases left finished fights there."""
    members = {each.entry for each in library.get_document(party_id, Party).members if each.entry}
    ids = (each.id for each in library.shelf(TRASH, MOST_IN_THE_TRASH) if each.kind == "fight")
    return [
        entry
        for entry in filter(None, map(library.find_entry, ids))
        if isinstance(entry.document, Fight)
        and any(line.side == PARTY and line.source in members for line in entry.document.now.roster)
    ]


def move_fights_from_the_trash(workspace: Workspace, party_id: str) -> None:
    """Put them in the party's journal. They have no date, and nothing is applied again."""
    library, changes, written = workspace.library, dict[str, Entry | None](), []
    for entry in fights_in_the_trash(library, party_id):
        fight = library.get_document(entry.id, Fight)
        record = fight_record(fight, Tracker(fight, library).look())
        written.append(
            JournalEntry(name=fight.name, notes=fight.notes, party=party_id, fight=record)
        )
        changes[entry.id] = None
    changes |= {entry.id: entry for entry in workspace.new_entries(written)}
    workspace.history.do("Move fights to the journal", changes)
