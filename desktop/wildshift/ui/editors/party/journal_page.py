"""A party's journal: its entries on the left, the latest first, and the chosen one on the right."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from wildshift.rules.encounter import Party
from wildshift.rules.figures import counted
from wildshift.rules.journal import JournalEntry
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, hint, panel, row
from wildshift.ui.widgets.sheet_view import SheetView
from wildshift.workspace.play import journal

LONGEST_BRIEF = 120


class JournalPage(QWidget):
    """Lists what has happened to a party, and shows one entry in full."""

    def __init__(self, form: Form, opened: OpenEntry[Party]) -> None:
        super().__init__()
        self._context, self._party_id = opened.context, opened.id
        self._entries: list[tuple[str, JournalEntry]] = []
        self._list, self._sheet = QListWidget(), SheetView()
        self._list.setAccessibleName("Journal")
        self._list.setUniformItemSizes(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._show_chosen)
        self._list.itemActivated.connect(self._open)
        form.watch(self._refresh)
        reading = row(self._list, self._sheet)
        reading.setStretch(0, 2)
        reading.setStretch(1, 3)
        trash = row(
            form.label(self._in_the_trash, ""),
            button("Move to the journal", self._move_from_the_trash),
            margin=8,
        )
        empty = hint("Nothing yet. Finished fights and awards are written here.")
        empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        buttons = row(
            button("Write an entry", self._write, "pencil-outline"),
            form.enabled_when(self._any, button("Open the entry", self._open, "open-in-app")),
            form.enabled_when(self._any, button("Export the journal…", self._export)),
            None,
        )
        layout = column(
            buttons, form.shown_when(self._in_the_trash, panel(trash, "notice")), margin=14
        )
        layout.addWidget(form.shown_when(lambda: not self._any(), empty), 1)
        layout.addWidget(form.shown_when(self._any, panel(reading)), 1)
        self.setLayout(layout)

    def _any(self) -> bool:
        return bool(self._entries)

    def _refresh(self) -> None:
        entries = journal.journal_of(self._context.library, self._party_id)
        if entries != self._entries:
            self._list.clear()
            self._entries = entries
            self._list.addItems([_two_lines(entry) for _, entry in entries])
            self._list.setCurrentRow(0)
        self._show_chosen()

    def _show_chosen(self) -> None:
        if 0 <= (place := self._list.currentRow()) < len(self._entries):
            self._sheet.show_document(self._entries[place][1], self._context.sheet_context, None)

    def _in_the_trash(self) -> str:
        fights = journal.fights_in_the_trash(self._context.library, self._party_id)
        return f"The trash holds {counted(len(fights), 'fight')} of this party's." if fights else ""

    def _move_from_the_trash(self) -> None:
        workspace = self._context.workspace
        self._context.attempt(lambda: journal.move_fights_from_the_trash(workspace, self._party_id))

    def _write(self) -> None:
        library = self._context.library
        self._context.add_blank(lambda: journal.written_now(library, "Notes", self._party_id))

    def _open(self) -> None:
        self._context.opening.emit(self._entries[self._list.currentRow()][0])

    def _export(self) -> None:
        from wildshift.ui.exporting.export_dialog import ExportDialog

        ExportDialog(self._context, [key for key, _ in reversed(self._entries)]).open()


def _two_lines(entry: JournalEntry) -> str:
    return "\n".join(
        " ".join(line[:LONGEST_BRIEF].split()) or " " for line in (entry.name, entry.in_brief)
    )
