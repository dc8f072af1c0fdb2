"""From library entries to a printout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from msgspec import structs

from wildshift.dice import RandomRoller, Roller
from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.print.combatants import brief_sheet, sheet_to_play
from wildshift.exchange.print.model import Layout, Printout, PrintSection
from wildshift.exchange.print.packet import packet
from wildshift.exchange.print.reference import rules_reference
from wildshift.exchange.print.rosters import party_section
from wildshift.exchange.print.run_sheet import member_sheet, run_section, with_encounter_rules
from wildshift.exchange.print.tables import table_sheet
from wildshift.exchange.sheets import Sheet, SheetContext, sheet_of
from wildshift.progress import Progress, no_progress, part_of
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.document import Document
from wildshift.rules.encounter import Encounter, Member, Party, sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Super
from wildshift.rules.tables import Table
from wildshift.workspace.exporting.printed_odds import OddsJob, odds_for
from wildshift.workspace.workspace import Workspace


@dataclass(frozen=True)
class PendingPrintout:
    """A printout, and the forecasts that `finish` runs to add its odds."""

    printout: Printout
    odds: dict[int, OddsJob]
    """The forecasts to run, by the index of the first section that each adds to."""

    def finish(self, progress: Progress = no_progress) -> Printout:
        sections = list(self.printout.sections)
        for turn, (first, odds) in enumerate(self.odds.items()):
            report = part_of(progress, turn / len(self.odds), (turn + 1) / len(self.odds))
            for place, findings in enumerate(odds(report), first):
                section = sections[place]
                sections[place] = replace(section, sheet=findings.added_to(section.sheet))
        return replace(self.printout, sections=sections)


def prepare_printout(
    workspace: Workspace, entry_ids: Sequence[str], layout: Layout, seed: int | None = None
) -> PendingPrintout:
    """Make the sheets for these entries, leaving their odds for later.

    With no `seed`, an encounter's unrolled hit points come out the same on every printing.
    """
    maker, title = _SheetMaker(workspace, seed), title_of(workspace, entry_ids, layout)
    if layout == "reference":
        return PendingPrintout(Printout(title, [*maker.sections(None, workspace.rules)]), {})
    sections: list[PrintSection] = []
    odds: dict[int, OddsJob] = {}
    for key in dict.fromkeys(entry_ids):
        document = workspace.library.get_entry(key).document
        if layout == "cards":
            sections += map(PrintSection, maker.cards(key, document))
            continue
        if isinstance(document, Encounter | Adventure):
            odds[len(sections)] = odds_for(workspace, document)
        sections += maker.sections(key, document)
    if not sections:
        raise WildshiftError(f"There is nobody in {quoted(title)} to put on a card.")
    return PendingPrintout(Printout(title, sections, cards=layout == "cards"), odds)


def title_of(workspace: Workspace, entry_ids: Sequence[str], layout: Layout = "sheets") -> str:
    if layout == "reference":
        return f"{workspace.rules.name} rules"
    if not entry_ids:
        raise WildshiftError("There is nothing to export. Choose an entry first.")
    first, others = workspace.library.get_entry(entry_ids[0]).document.name, len(set(entry_ids)) - 1
    return f"{first} and {others:,} more" if others else first


class _SheetMaker:
    """Makes the printed sheets or cards for each kind of document.

    A `key` is the document's id, or None for a copy that is part of another entry.
    """

    def __init__(self, workspace: Workspace, seed: int | None) -> None:
        self._workspace, self._seed = workspace, seed
        self._context = SheetContext(
            workspace.rules, workspace.library, own_picture=workspace.library.portrait
        )

    def sections(self, key: str | None, document: Document) -> Iterator[PrintSection]:
        context = self._context
        match document:
            case Character() | Super():
                sheet = self._with_portrait(key, sheet_to_play(document, context))
                write_in = (
                    "New Story Hooks" if isinstance(document, Super) else "Treasure and finds"
                )
                yield PrintSection(sheet, "one-page", (write_in, "At the table"))
            case Party():
                yield party_section(document, context)
                for member in document.members:
                    yield from self.sections(member.entry, member.resolve(context.catalog))
            case Encounter():
                yield run_section(document, context, self._dice(key))
            case Adventure():
                yield from packet(document, context, self._dice_at, self._portrait(key))
            case RuleSet():
                yield PrintSection(rules_reference(replace(context, rules=document)), "one-page")
            case Table():
                yield PrintSection(table_sheet(document))
            case _:
                sheet = sheet_of(document, replace(context, rolls_needed=True))
                yield PrintSection(self._with_portrait(key, sheet))

    def cards(self, key: str | None, document: Document) -> Iterator[Sheet]:
        catalog = self._context.catalog
        match document:
            case Party():
                for member in document.members:
                    yield from self.cards(member.entry, member.resolve(catalog))
            case Encounter():
                yield from self._foes(document, self._dice(key))
            case Adventure():
                yield from self._foes_throughout(document)
            case _:
                yield self._with_portrait(key, brief_sheet(document, self._context))

    def _foes(self, encounter: Encounter, roller: Roller) -> Iterator[Sheet]:
        context = with_encounter_rules(encounter, self._context)
        for member, who in sides(encounter, context.catalog).foes:
            yield self._with_portrait(member.entry, member_sheet(member, who, context, roller))

    def _foes_throughout(self, adventure: Adventure) -> list[Sheet]:
        """Villains who come back unchanged have one card, for the most that appear at once."""
        catalog = self._context.catalog
        found = ((stop, adventure.encounter_at(stop, catalog)) for stop in adventure.stops)
        rooms = [(stop, room) for stop, room in found if room]
        everyone = [foe for _, room in rooms for foe in room.foes if not foe.absent]
        cards: list[Sheet] = []
        for stop, room in rooms:
            foes = tuple(
                _most_numerous(foe, everyone) if isinstance(foe.resolve(catalog), Super) else foe
                for foe in room.foes
                if not foe.absent
            )
            for card in self._foes(structs.replace(room, foes=foes), self._dice_at(stop)):
                if card.cover is None or card not in cards:
                    cards.append(card)
        return cards

    def _with_portrait(self, key: str | None, sheet: Sheet) -> Sheet:
        return replace(sheet, portrait=self._portrait(key)) if key else sheet

    def _portrait(self, key: str | None) -> bytes | None:
        return self._workspace.library.portrait(key) if key else None

    def _dice(self, key: str | None) -> Roller:
        return RandomRoller(crc32(f"{key} {self._seed}".encode()))

    def _dice_at(self, stop: Stop) -> Roller:
        """The dice for a stop, which roll the same as when its encounter is printed alone."""
        return self._dice(stop.encounter or stop.title(self._context.catalog))


def _most_numerous(foe: Member, everyone: Sequence[Member]) -> Member:
    """Of the lines that differ from this one only in number, the largest."""
    alike = (each for each in everyone if structs.replace(each, count=foe.count) == foe)
    return max(alike, key=lambda each: each.count)
