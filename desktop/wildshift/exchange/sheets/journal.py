"""The sheet of a journal entry."""

from wildshift.exchange.sheets.model import Block, Cell, Lines, Prose, Sheet, filled
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Party
from wildshift.rules.games import game_of
from wildshift.rules.journal import AwardRecord, JournalEntry, ShareRecord


def journal_sheet(entry: JournalEntry, catalog: Catalog) -> Sheet:
    party = catalog.get_document(entry.party, Party).name if entry.party else ""
    side = "Team" if game_of(entry, catalog) == "supers" else "Party"
    facts = filled(("Date", entry.date), (side, party))
    if fight := entry.fight:
        fallen = ", ".join(fight.fallen) or "Nobody"
        facts += filled(("Outcome", fight.outcome), *(("Objective", it) for it in fight.objectives))
        facts += filled(("Foes", fight.foes), ("Fell", fallen))
    return Sheet(entry.name, "Journal").add(
        Lines("", facts),
        *(_award(entry.award) if entry.award else ()),
        Prose("Notes", entry.notes, role="notes"),
        Prose("Log", "\n".join(entry.fight.log) if entry.fight else ""),
    )


def _award(award: AwardRecord) -> list[Block]:
    xp = [("XP", Cell(f"{award.xp:,}", aside=award.working))] if award.xp else []
    shares = [(each.name, _share(each)) for each in award.shares]
    return [
        Lines("XP and loot", xp + filled(("Loot", award.loot)) + shares),
        Prose("", "\n".join(award.remarks)),
    ]


def _share(share: ShareRecord) -> Cell:
    xp = f"{share.xp:,} XP ({share.working})" if share.working else ""
    return Cell("; ".join(filter(None, (xp, share.goods))))
