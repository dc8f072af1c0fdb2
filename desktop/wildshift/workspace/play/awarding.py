"""Awards in a library: who is there to receive one, which hoards are gone, and applying it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256

from msgspec import json, structs

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.awards import NO_SHARE, Award, Recipient, Settlement, paid, recipient_for
from wildshift.rules.encounter import Encounter, Party, is_dead
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.goods import Goods, combined
from wildshift.rules.journal import JournalEntry
from wildshift.workspace.play.journal import written_now
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.storage.library import Library
from wildshift.workspace.workspace import Workspace


@dataclass(frozen=True)
class Hoard:
    """An encounter's hoard, as it is when the party finds it."""

    name: str
    goods: Goods
    encounter: str
    """Whatever tells its encounter from others, which is its id if it has one."""

    @property
    def key(self) -> str:
        """The journal knows it by this. Rolling it again makes it a new hoard."""
        return sha256(json.encode((self.encounter, self.goods))).hexdigest()[:20]


def hoards(library: Library) -> dict[str, Hoard]:
    """Those of the library's encounters, by the encounter's id."""
    return {
        key: Hoard(encounter.name, encounter.hoard, key)
        for key, encounter in library.every(Encounter).items()
        if encounter.hoard != Goods()
    }


def handed_out(library: Library, hoard: Hoard) -> JournalEntry | None:
    """The journal's entry for the last time that this hoard was handed out."""
    key, entries = hoard.key, reversed(library.every(JournalEntry).values())
    return next((each for each in entries if each.award and key in each.award.hoards), None)


def with_hoard(award: Award, hoard: Hoard, library: Library) -> Award:
    if hoard.key in award.hoards:
        raise WildshiftError(f"The hoard of {quoted(hoard.name)} is in the loot already.")
    loot = combined(award.loot, hoard.goods, library)
    return structs.replace(award, loot=loot, hoards=(*award.hoards, hoard.key))


def party_award(library: Library, party_id: str) -> Award:
    """An empty award for a party's living members. The absent have no share at first."""
    recipients = []
    for member in library.get_document(party_id, Party).members:
        who = member.resolve(library)
        if not is_dead(who):
            recipient = recipient_for(member, who, member.entry, member.count)
            recipients.append(
                structs.replace(recipient, share=NO_SHARE) if member.absent else recipient
            )
    return Award(with_sheets_checked(recipients, library), party_id)


def with_sheets_checked(recipients: Iterable[Recipient], library: Library) -> tuple[Recipient, ...]:
    """Each keeps its source only if that character is still there, and is nobody else's."""
    checked: list[Recipient] = []
    for each in recipients:
        there = isinstance(library.find_document(each.source or ""), Character)
        repeated = any(other.source == each.source for other in checked)
        checked.append(each if there and not repeated else structs.replace(each, source=None))
    return tuple(checked)


def give_award(workspace: Workspace, award: Award, title: str = "") -> None:
    """Hand it out and write it in the journal, as one undo step."""
    library = workspace.library
    settlement = Settlement(award, library)
    if settlement.record is None:
        raise WildshiftError("There is nothing to hand out. Type in some XP or loot first.")
    written = written_now(library, title.strip() or "Award", award.party, award=settlement.record)
    (entry,) = workspace.new_entries([written])
    changes = with_settlement({entry.id: entry}, settlement, library)
    workspace.history.do("Award XP and loot", changes)
    workspace.remember_party(award.party)


def with_settlement(
    changes: dict[str, Entry], settlement: Settlement, library: Library
) -> dict[str, Entry]:
    """Changes that are about to be made, with the award's made on top of them."""
    changes = dict(changes)
    for payout in settlement.payouts:
        if source := payout.recipient.source:
            entry = changes.get(source) or library.get_entry(source)
            assert isinstance(entry.document, Character)
            changes[source] = replace(entry, document=paid(entry.document, payout, library))
    if settlement.award.party and settlement.party:
        entry = library.get_entry(settlement.award.party)
        changes[entry.id] = replace(entry, document=settlement.party_afterwards(settlement.party))
    return changes
