"""The preview of an import: the text, the entries found in it, and their sheets."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSplitter

from wildshift.exchange.importers import Guess
from wildshift.exchange.sheets import Sheet, sheet_or_problem
from wildshift.exchange.sheets.model import Lines, filled
from wildshift.exchange.sheets.played import show_what_is_played
from wildshift.rules.games import Game
from wildshift.ui.importing.found_list import FoundList
from wildshift.ui.importing.key_view import KeyView
from wildshift.ui.importing.source_view import LONGEST_EDITABLE, SourceView
from wildshift.ui.widgets.basics import button, column, label, panel, row, tip
from wildshift.ui.widgets.inputs import DropDown
from wildshift.ui.widgets.sheet_view import SheetView
from wildshift.workspace.importing.pending import Candidate, Import

TWIN_CHOICES = {"skip": "Skip", "replace": "Replace", "keep-both": "Keep both"}
SORTS: dict[str, tuple[Game | None, str]] = {
    "Modules": ("fantasy", "A PDF, Word file, web page or notes with numbered rooms."),
    "Stat blocks": ("fantasy", "One or a whole bestiary, from a book, a workbook or Foundry."),
    "Villains": ("supers", "Truth & Justice write-ups, with their Qualities and Powers."),
    "Random tables": (None, "Numbered lines, Markdown, CSV or Foundry JSON."),
    "Our own files": (None, "Wildshift's own JSON, and encounter files in TOML."),
}
"""What can be imported, with the game that each is for."""


class Preview(QSplitter):
    """The import dialog's three panes: what was found, its text, and its sheet."""

    chosen = Signal()
    """The GM has changed whether or how an entry will be imported."""

    unkeyed = Signal()
    """What was taken for an adventure is only a list."""
    edit_wanted = Signal(str)
    """Carries a file's text, which the GM wants to correct as a paste."""

    def __init__(self, game: Game | None) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._game = game
        self.plan: Import | None = None
        self.source, self.found, self._sheet = SourceView(), FoundList(), SheetView()
        self._origin = label("The text", "caption")
        self._doubts = label(role="warning", wrap=True)
        self._doubts.setAccessibleName("Guesses")
        self._twin = DropDown("If it is already here", TWIN_CHOICES)
        self._twin_notice = panel(
            row(label("Your library already has this."), None, self._twin, margin=6), "notice"
        )
        self._doubts_notice = panel(column(self._doubts, margin=8), "problem")
        self._listing = panel(column(label("Found", "caption"), self.found, spacing=4, margin=8))
        self._key = KeyView()
        self._edit = button("Edit the text", self._ask_to_edit)
        self._edit.setToolTip(tip("For a room that was missed. It is read afresh as you type."))
        self._key_tools = panel(row(self._edit, button("Not an adventure", self.unkeyed.emit)))
        caption = row(label("As understood", "caption"), None, self._key_tools)
        understood = column(caption, self._twin_notice, spacing=4)
        understood.addWidget(self._doubts_notice)
        understood.addWidget(self._sheet, 1)
        understood.addWidget(self._key, 1)
        understood.setContentsMargins(8, 8, 8, 8)
        self.addWidget(self._listing)
        self.addWidget(panel(column(self._origin, self.source, spacing=4, margin=8)))
        self.addWidget(panel(understood))
        self.setSizes([2400, 4200, 5400])
        self.found.currentRowChanged.connect(lambda: self._show_current(scroll=True))
        self.found.ticked.connect(self.refresh)
        self._key.moved.connect(lambda: self._mark_room(scroll=True))
        self._key.corrected.connect(self._revise)
        self._twin.activated.connect(self._choose)
        self.show_plan(None)

    def show_plan(self, plan: Import | None, *, edited: bool = False) -> None:
        """With `edited`, the selected row and the scroll position are kept."""
        self.plan = plan
        self.found.fill(plan.candidates if plan else [], self.found.currentRow() if edited else 0)
        self._listing.setVisible(self.found.count() > 1)
        self._show_current(scroll=not edited)
        if self.found.count() > 1 and not edited:
            self.found.setFocus()

    def refresh(self) -> None:
        self.found.refresh()
        if candidate := self.found.current:
            self._twin.choose(candidate.choice)
        self.chosen.emit()

    def _revise(self) -> None:
        if self.plan and self.found.current:
            self.plan.revise(self.found.current)
        self._mark_room(scroll=False)
        self.refresh()

    def _ask_to_edit(self) -> None:
        if candidate := self.found.current:
            self.edit_wanted.emit(candidate.imported.source)

    def _mark_room(self, *, scroll: bool) -> None:
        """Tint the room in the text, and underline the words that its foes were read from."""
        if candidate := self.found.current:
            room, whole = self._key.room, candidate.imported
            foes = tuple(Guess("", "", foe.quote) for foe in room.foes if foe.kept)
            own, within = room.source, whole.source
            if self.source.isReadOnly():  # Its marks of bold are only in the way.
                own, within = own.replace("**", ""), within.replace("**", "")
            self.source.mark(replace(whole, source=own, guesses=foes), scroll=scroll, within=within)

    def _choose(self) -> None:
        if candidate := self.found.current:
            candidate.choice = self._twin.chosen()
        self.refresh()

    def _show_current(self, *, scroll: bool) -> None:
        candidate = self.found.current
        imported = candidate.imported if candidate else None
        self._twin_notice.setVisible(bool(candidate and candidate.twin))
        key = imported.key if imported else None
        # A room's own doubts are shown with the room.
        guesses = key.remarks if key else imported.guesses if imported else ()
        self._doubts_notice.setVisible(bool(guesses))
        self._sheet.setVisible(key is None)
        self._key.setVisible(key is not None)
        self._key_tools.setVisible(key is not None)
        file = Path(imported.file).name[:60] if imported else ""
        editable = "" if self.source.isReadOnly() else ", which you can correct here"
        self._origin.setText(f"From {file}" if file else f"The text{editable}")
        if candidate is None or self.plan is None:
            self.source.setExtraSelections([])
            self._sheet.show_sheet(_welcome(self._game))
            return
        self._twin.choose(candidate.choice)
        self._doubts.setText(listed([str(guess) for guess in guesses]))
        if key:
            is_short = len(candidate.imported.source) <= LONGEST_EDITABLE
            self._edit.setVisible(self.source.isReadOnly() and is_short)
            self._key.show_key(key, self.plan, keep_place=not scroll)
            self._mark_room(scroll=scroll)
            return
        self.source.mark(candidate.imported, scroll=scroll)
        self._sheet.show_sheet(_sheet_of(candidate, self.plan))


def _welcome(game: Game | None) -> Sheet:
    sorts = (
        (name, words) for name, (own, words) in SORTS.items() if own == game or None in (own, game)
    )
    sheet = Sheet("What can come in", "Paste it on the left, drop it here, or open files.")
    return sheet.add(Lines("", filled(*sorts)))


def listed(lines: list[str], most: int = 8) -> str:
    more = [f"…and {len(lines) - most:,} more."] if len(lines) > most else []
    return "\n".join(lines[:most] + more)


def _sheet_of(candidate: Candidate, plan: Import) -> Sheet:
    """Its sheet, without the warnings that are already listed above it as guesses."""
    sheet = sheet_or_problem(candidate.document, plan.sheet_context)
    said = {guess.message for guess in candidate.imported.guesses}
    sheet.warnings = [warning for warning in sheet.warnings if warning not in said]
    show_what_is_played(sheet, candidate.document)
    return sheet
