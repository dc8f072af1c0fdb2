"""The operations on a library. Each is one transaction and one undo step."""

import re
import time
import uuid
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from msgspec import structs

from wildshift.dice import Roller
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.adventure import party_of
from wildshift.rules.document import LONGEST_LINE, Document, kind_of
from wildshift.rules.encounter import CombatantDocument, Encounter, Member, Party
from wildshift.rules.games import Game
from wildshift.rules.joining import usual_rank
from wildshift.rules.links import inline, links, relink
from wildshift.rules.ruleset import DEFAULT_RULES, RuleSet
from wildshift.rules.tables import Table
from wildshift.rules.templates import as_template, from_template
from wildshift.workspace.history import History
from wildshift.workspace.storage.entry import Damaged, Entry, tidy_tags
from wildshift.workspace.storage.library import Library
from wildshift.workspace.storage.unsaved import UnsavedChanges
from wildshift_db import Clock


class Workspace:
    """An open library, with its undo history and the operations that change it."""

    def __init__(self, path: Path, clock: Clock = time.time) -> None:
        self.library = Library(path, clock)
        self.history = History(self.library)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.library.close()

    @property
    def rules_id(self) -> str:
        """The rule set chosen or, if it has gone, the one that it was copied from."""
        chosen = (self.library.setting("rules") or "").split()
        return next((each for each in chosen if self.library.find_entry(each)), DEFAULT_RULES)

    @property
    def rules(self) -> RuleSet:
        return self.library.get_document(self.rules_id, RuleSet)

    def use_rules(self, rules_id: str) -> None:
        if rules_id != self.rules_id:
            label = f"Play by {self.library.get_document(rules_id, RuleSet).name}"
            self.history.change_setting(label, "rules", self._rules_setting(rules_id))

    @property
    def last_party(self) -> str | None:
        return self.last_party_in(None)

    def last_party_in(self, game: Game | None) -> str | None:
        """The game's party that was last used or, failing that, the newest encounter's."""
        library = self.library
        parties = library.names_in("party", game)
        newest = next(reversed(library.names("encounter")), "")
        likely = (library.setting("party"), party_of(library.find_document(newest)), *parties)
        return next((each for each in likely if each in parties), None)

    def remember_party(self, party_id: str | None) -> None:
        """Note that a party is being used. It is only a convenience, so it never fails."""
        with suppress(WildshiftError):
            if party_id and party_id != self.library.setting("party"):
                self.library.set_setting("party", party_id)

    def add(self, *documents: Document, tags: Iterable[str] = ()) -> list[str]:
        """Add entries, numbering any whose name is taken, and return their ids."""
        return self._add(self.new_entries(documents, tidy_tags(tags)))

    def save(self, entry_id: str, document: Document) -> str:
        """Change an entry's document, and return the id that it is now under."""
        entry = self.library.get_entry(entry_id)
        original = entry.document
        if entry.shipped and document != original and document.template == original.template:
            # The copy of a built-in template is a plain entry, unless its rerolls were edited.
            document = structs.replace(document, template=None)
        saved_id = self._edit(entry, replace(entry, document=document))
        if party_of(document) != party_of(original):
            self.remember_party(party_of(document))
        return saved_id

    def set_tags(self, entry_id: str, tags: Iterable[str]) -> str:
        entry = self.library.get_entry(entry_id)
        return self._edit(entry, replace(entry, tags=tidy_tags(tags)))

    def set_portrait(self, entry_id: str, image: bytes | None) -> str:
        entry = self.library.get_entry(entry_id)
        portrait = None if image is None else self.library.keep_portrait(image)
        return self._edit(entry, replace(entry, portrait=portrait))

    def bring_back(self, version: Entry) -> None:
        """Make an earlier version the present one. This also mends a damaged entry."""
        library = self.library
        gone = [each for each in links(version.document) if not library.find_even_damaged(each)]
        document = _with_copies_of(version.document, [self._last_seen(each) for each in gone])
        self.history.do(
            f"Bring back {_named([version])}", {version.id: replace(version, document=document)}
        )

    def duplicate(self, entry_id: str) -> str:
        entry = self.library.get_entry(entry_id)
        return self._add_like(entry, _copied(entry))

    def left_behind(self, copy_id: str) -> list[Entry]:
        """The entries that still use the built-in one that this is a copy of."""
        source = self.library.get_entry(copy_id).document.copy_of
        users = self.library.users_of(source) if source else []
        return [user for user in users if not user.trashed]

    def adopt(self, copy_id: str) -> None:
        """Put a copy in place of its built-in source, wherever that is used."""
        copy = self.library.get_entry(copy_id)
        changes = {
            user.id: replace(
                user, document=relink(user.document, copy.document.copy_of or "", copy_id)
            )
            for user in self.left_behind(copy_id)
        }
        self.history.do(f"Use {_named([copy])}", changes)

    def save_as_template(self, entry_id: str) -> str:
        entry = self.library.get_entry(entry_id)
        return self._add_like(entry, as_template(entry.document))

    def new_from_template(self, entry_id: str, roller: Roller) -> str:
        entry = self.library.get_entry(entry_id)
        return self._add_like(entry, from_template(entry.document, self.library, roller))

    def add_with_members(self, party: Party, tags: tuple[str, ...] = ()) -> str:
        """Add a party that holds its own members, and make each an entry of its own."""
        return self.add_together(self.party_entries(party, tags))

    def party_entries(self, party: Party, tags: tuple[str, ...] = ()) -> list[Entry]:
        """A new entry for a party that holds its own members, followed by one for each."""
        entries = self.new_entries([each.resolve(self.library) for each in party.members], tags)
        members = tuple(
            structs.replace(member, entry=entry.id, own=None)
            for member, entry in zip(party.members, entries, strict=True)
        )
        return self.new_entries([structs.replace(party, members=members)], tags) + entries

    def add_together(self, entries: Sequence[Entry]) -> str:
        """Add a new entry along with those that it needs, and return its id."""
        self.history.do(f"Add {_named(entries[:1])}", {entry.id: entry for entry in entries})
        return entries[0].id

    def add_to_party(self, party_id: str, character: CombatantDocument) -> None:
        """Add a new character or super to the library and to a party."""
        entry, party = self.library.get_entry(party_id), self.library.get_document(party_id, Party)
        (recruit,) = self.new_entries([character])
        member = Member(entry=recruit.id, rank=usual_rank(character, self.library))
        party = structs.replace(party, members=(*party.members, member))
        changes = {party_id: replace(entry, document=party), recruit.id: recruit}
        self.history.do(f"Add {_named([recruit])}", changes)
        self.remember_party(party_id)

    def own_table(self, rules_id: str, built_in: str) -> tuple[str, str]:
        """Make sure that a rule set plays with the user's own copy of a table.

        Returns the ids of both. A built-in rule set is copied too.
        """
        entry, rules = (
            self.library.get_entry(rules_id),
            self.library.get_document(rules_id, RuleSet),
        )
        if built_in in rules.tables:
            return rules_id, rules.tables[built_in]
        original = self.library.get_document(built_in, Table)
        (table,) = self.new_entries(
            [structs.replace(original, reconstructed=False, copy_of=built_in)]
        )
        rules = structs.replace(rules, tables=rules.tables | {built_in: table.id})
        entry = replace(entry, document=rules)
        if entry.shipped:
            (entry,) = self.new_entries([_copied(entry)])
        self.history.do(f"Replace {original.name}", {entry.id: entry, table.id: table})
        self.carry_rules_over(rules_id, entry.id)
        return entry.id, table.id

    def trash(self, *entry_ids: str) -> None:
        """Move entries to the trash. Encounters that use them still work."""
        entries = [self.library.get_entry(entry_id) for entry_id in entry_ids]
        for entry in entries:
            if entry.shipped:
                raise WildshiftError(f"{entry.document.name} is built in, and can't be deleted.")
        changes = {entry.id: replace(entry, trashed=True) for entry in entries}
        self.history.do(f"Delete {_named(entries)}", changes)

    def restore(self, entry_id: str) -> None:
        entry = self.library.get_entry(entry_id)
        self.history.do(f"Restore {_named([entry])}", {entry_id: replace(entry, trashed=False)})

    def purge(self, entry_ids: Collection[str]) -> None:
        """Remove entries altogether. Whatever uses one keeps a copy of its own."""
        found = self.library.snapshot(entry_ids)
        doomed = [
            entry if entry and not isinstance(entry, Damaged) else self._last_seen(entry_id)
            for entry_id, entry in found.items()
        ]
        changes = self.library.wait_if_many(len(doomed), lambda: self._without(doomed))
        self.history.do(f"Remove {_named(doomed)}", changes)

    def empty_trash(self) -> None:
        self.purge([summary.id for summary in self.library.search() if summary.trashed])

    def take_unsaved(self, changes: UnsavedChanges) -> None:
        """Apply to this library the changes that couldn't be saved in another."""
        self.history.do("Keep unsaved changes", self.library.adopt_unsaved(changes))

    def carry_rules_over(self, old_id: str, new_id: str) -> None:
        """If the last operation made a copy of the rule set in use, use the copy from now on."""
        if old_id == self.rules_id != new_id:
            self.history.add_setting_to_last_step("rules", self._rules_setting(new_id))

    def new_entries(self, documents: Sequence[Document], tags: tuple[str, ...] = ()) -> list[Entry]:
        """Entries that are ready to be added, each with a new id and an unused name."""
        kinds = {kind_of(document) for document in documents}
        taken = {name for kind in kinds for name in self.library.names(kind).values()}
        # A template has the plain name but isn't one of its kind, so those count from 1.
        numbers = {each.name: 0 for each in self.library.templates()}
        entries = []
        for document in documents:
            name = _unused(document.name, taken, numbers)
            taken.add(name)
            entries.append(Entry(str(uuid.uuid4()), structs.replace(document, name=name), tags))
        return entries

    def _add(self, entries: Sequence[Entry]) -> list[str]:
        self.history.do(f"Add {_named(entries)}", {entry.id: entry for entry in entries})
        return [entry.id for entry in entries]

    def _add_like(self, model: Entry, document: Document) -> str:
        """Add a document with another entry's tags and portrait."""
        (entry,) = self.new_entries([document], model.tags)
        return self._add([replace(entry, portrait=model.portrait)])[0]

    def _without(self, doomed: list[Entry]) -> dict[str, Entry | None]:
        """The changes that remove these entries, and give copies to whatever uses them."""
        changes: dict[str, Entry | None] = {entry.id: None for entry in doomed}
        for user in (user for entry in doomed for user in self.library.users_of(entry.id)):
            if user.id not in changes:
                changes[user.id] = replace(user, document=_with_copies_of(user.document, doomed))
        return changes

    def _last_seen(self, entry_id: str) -> Entry:
        """An entry or, if it is damaged or gone, its latest version that can be read."""
        entry = self.library.find_even_damaged(entry_id)
        if entry is None or isinstance(entry, Damaged):
            entry = next((each.entry for each in self.library.versions(entry_id)), entry)
        if entry is None:
            raise WildshiftError("That needs an entry which has been removed for good.")
        return entry

    def _edit(self, entry: Entry, edited: Entry) -> str:
        """Save an edit and return the entry's id. A built-in entry is copied, so its id is new."""
        if entry.shipped and edited != entry:
            copy_id = self._add_like(edited, _copied(edited))
            self.carry_rules_over(entry.id, copy_id)
            return copy_id
        self.history.do(f"Edit {_named([entry])}", {entry.id: edited})
        return entry.id

    def _rules_setting(self, rules_id: str) -> str:
        return f"{rules_id} {self.library.get_document(rules_id, RuleSet).copy_of or ''}"


def _copied(entry: Entry) -> Document:
    return structs.replace(entry.document, copy_of=entry.id) if entry.shipped else entry.document


def _unused(name: str, taken: set[str], numbers: dict[str, int]) -> str:
    """The name, numbered if it is taken. `numbers` has the last number tried for each stem."""
    stem = re.sub(r" [0-9]+$", "", name)[: LONGEST_LINE - 10]
    while name in taken:
        numbers[stem] = numbers.get(stem, 1) + 1
        name = f"{stem} {numbers[stem]}"
    return name


def _named(entries: Sequence[Entry]) -> str:
    return entries[0].document.name if len(entries) == 1 else f"{len(entries):,} entries"


def _with_copies_of(document: Document, doomed: list[Entry]) -> Document:
    """The document with its own copy of each of these entries, in place of the link to it."""
    # Groups go first, since copying one in brings links to its members.
    for entry in sorted(doomed, key=lambda each: not isinstance(each.document, Encounter | Party)):
        document = inline(document, entry.id, entry.document)
    remaining = links(document)
    for entry in doomed:
        if entry.id in remaining:
            name = quoted(entry.document.name)
            raise WildshiftError(f"{name} can't be removed while {quoted(document.name)} uses it.")
    return document
