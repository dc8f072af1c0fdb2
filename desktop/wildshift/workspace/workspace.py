"""The operations on a library. Each is one transaction and one undo step."""

import re
import uuid
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Self

from msgspec import structs

from wildshift.dice import Roller
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.document import LONGEST_LINE, Document, kind_of
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.fantasy.character import Character
from wildshift.rules.links import inline, links, relink
from wildshift.rules.ruleset import DEFAULT_RULES, RuleSet
from wildshift.rules.tables import Table
from wildshift.rules.templates import as_template, from_template
from wildshift.workspace.entry import Entry, tidy_tags
from wildshift.workspace.history import History
from wildshift.workspace.library import Library


class Workspace:
    def __init__(self, path: Path) -> None:
        self.library = Library(path)
        self.history = History(self.library)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.library.close()

    @property
    def rules_id(self) -> str:
        """The rule set chosen or, if it has gone, the one that it was copied from."""
        chosen = (self.library.setting("rules") or "").split()
        return next((each for each in chosen if self.library.find(each)), DEFAULT_RULES)

    @property
    def rules(self) -> RuleSet:
        return self.library.get(self.rules_id, RuleSet)

    def use_rules(self, rules_id: str) -> None:
        source = self.library.get(rules_id, RuleSet).copy_of
        self.library.set_setting("rules", f"{rules_id} {source or ''}")

    def add(self, *documents: Document, tags: Iterable[str] = ()) -> list[str]:
        """Add entries, numbering any whose name is taken, and return their ids."""
        entries = self._new_entries(documents, tidy_tags(tags))
        self.history.do(f"Add {_named(entries)}", {entry.id: entry for entry in entries})
        return [entry.id for entry in entries]

    def save(self, entry_id: str, document: Document) -> str:
        """Change an entry's document, and return the id that it is now under."""
        entry = self.library.entry(entry_id)
        original = entry.document
        if entry.shipped and document != original and document.template == original.template:
            # Whoever edits a built-in template wants a creature, unless they edit its rerolls.
            document = structs.replace(document, template=None)
        return self._edit(entry, replace(entry, document=document))

    def set_tags(self, entry_id: str, tags: Iterable[str]) -> str:
        entry = self.library.entry(entry_id)
        return self._edit(entry, replace(entry, tags=tidy_tags(tags)))

    def duplicate(self, entry_id: str) -> str:
        entry = self.library.entry(entry_id)
        return self.add(_copied(entry), tags=entry.tags)[0]

    def left_behind(self, copy_id: str) -> list[Entry]:
        """The entries that still use the built-in one that this is a copy of."""
        source = self.library.entry(copy_id).document.copy_of
        users = self.library.users_of(source) if source else []
        return [user for user in users if not user.trashed]

    def adopt(self, copy_id: str) -> None:
        """Put a copy in place of its built-in source, wherever that is used."""
        copy = self.library.entry(copy_id)
        changes = {
            user.id: replace(
                user, document=relink(user.document, copy.document.copy_of or "", copy_id)
            )
            for user in self.left_behind(copy_id)
        }
        self.history.do(f"Use {_named([copy])}", changes)

    def save_as_template(self, entry_id: str) -> str:
        entry = self.library.entry(entry_id)
        return self.add(as_template(entry.document), tags=entry.tags)[0]

    def new_from_template(self, entry_id: str, roller: Roller) -> str:
        entry = self.library.entry(entry_id)
        return self.add(from_template(entry.document, self.library, roller), tags=entry.tags)[0]

    def add_party(self, name: str, recruits: Sequence[Document]) -> str:
        """Add a party and its new members together."""
        entries = self._new_entries(recruits, ())
        party = Party(name=name, members=tuple(Member(entry=entry.id) for entry in entries))
        entries = self._new_entries([party], ()) + entries
        self.history.do(f"Add {_named(entries[:1])}", {entry.id: entry for entry in entries})
        return entries[0].id

    def add_to_party(self, party_id: str, character: Character) -> None:
        """Add a new character to the library and to a party."""
        entry, party = self.library.entry(party_id), self.library.get(party_id, Party)
        (recruit,) = self._new_entries([character], ())
        party = structs.replace(party, members=(*party.members, Member(entry=recruit.id)))
        changes = {party_id: replace(entry, document=party), recruit.id: recruit}
        self.history.do(f"Add {_named([recruit])}", changes)

    def own_table(self, rules_id: str, built_in: str) -> tuple[str, str]:
        """Make sure that a rule set plays with the user's own copy of a table.

        Returns the ids of both. A built-in rule set is copied too.
        """
        entry, rules = self.library.entry(rules_id), self.library.get(rules_id, RuleSet)
        if built_in in rules.tables:
            return rules_id, rules.tables[built_in]
        original = self.library.get(built_in, Table)
        (table,) = self._new_entries(
            [structs.replace(original, reconstructed=False, copy_of=built_in)], ()
        )
        rules = structs.replace(rules, tables=rules.tables | {built_in: table.id})
        entry = replace(entry, document=rules)
        if entry.shipped:
            (entry,) = self._new_entries([_copied(entry)], ())
        self.history.do(f"Replace {original.name}", {entry.id: entry, table.id: table})
        self._carry_rules_over(rules_id, entry.id)
        return entry.id, table.id

    def trash(self, entry_id: str) -> None:
        """A trashed entry leaves the lists, but encounters that use it still work."""
        entry = self.library.entry(entry_id)
        if entry.shipped:
            raise WildshiftError(f"{entry.document.name} is built in, and can't be deleted.")
        self.history.do(f"Delete {_named([entry])}", {entry_id: replace(entry, trashed=True)})

    def restore(self, entry_id: str) -> None:
        entry = self.library.entry(entry_id)
        self.history.do(f"Restore {_named([entry])}", {entry_id: replace(entry, trashed=False)})

    def purge(self, entry_ids: Collection[str]) -> None:
        """Remove entries altogether. Whatever uses one keeps a copy of its own."""
        doomed = [self.library.entry(entry_id) for entry_id in entry_ids]
        changes: dict[str, Entry | None] = dict.fromkeys(entry_ids)
        for user in (user for entry in doomed for user in self.library.users_of(entry.id)):
            if user.id not in changes:
                changes[user.id] = replace(user, document=_freed(user.document, doomed))
        self.history.do(f"Remove {_named(doomed)}", changes)

    def empty_trash(self) -> None:
        self.purge([summary.id for summary in self.library.search() if summary.trashed])

    def _edit(self, entry: Entry, edited: Entry) -> str:
        """Editing shipped content makes the user's own copy."""
        if entry.shipped and edited != entry:
            (copy_id,) = self.add(_copied(edited), tags=edited.tags)
            self._carry_rules_over(entry.id, copy_id)
            return copy_id
        self.history.do(f"Edit {_named([entry])}", {entry.id: edited})
        return entry.id

    def _carry_rules_over(self, old_id: str, new_id: str) -> None:
        """Whoever edits the rules in use means to play with the edit."""
        if old_id == self.rules_id != new_id:
            self.use_rules(new_id)

    def _new_entries(self, documents: Sequence[Document], tags: tuple[str, ...]) -> list[Entry]:
        kinds = {kind_of(document) for document in documents}
        taken = {name for kind in kinds for name in self.library.names(kind).values()}
        entries = []
        for document in documents:
            name = _unused(document.name, taken)
            taken.add(name)
            entries.append(Entry(str(uuid.uuid4()), structs.replace(document, name=name), tags))
        return entries


def _copied(entry: Entry) -> Document:
    return structs.replace(entry.document, copy_of=entry.id) if entry.shipped else entry.document


def _unused(name: str, taken: set[str]) -> str:
    if name not in taken:
        return name
    stem = re.sub(r" [0-9]+$", "", name)[: LONGEST_LINE - 10]
    return next(numbered for n in count(2) if (numbered := f"{stem} {n}") not in taken)


def _named(entries: Sequence[Entry]) -> str:
    return entries[0].document.name if len(entries) == 1 else f"{len(entries)} entries"


def _freed(document: Document, doomed: list[Entry]) -> Document:
    # Groups go first, since copying one in brings links to its members.
    for entry in sorted(doomed, key=lambda each: not isinstance(each.document, Encounter | Party)):
        document = inline(document, entry.id, entry.document)
    for entry in doomed:
        if entry.id in links(document):
            name = quoted(entry.document.name)
            raise WildshiftError(f"{name} can't be removed while {quoted(document.name)} uses it.")
    return document
