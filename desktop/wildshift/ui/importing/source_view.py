"""The text that is being imported, with the block in question and its guesses marked."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from wildshift.ui.importing.drops import paths_or_text
from wildshift.ui.theme import colours
from wildshift.workspace.importing.reading import ImportedEntry

LONGEST_EDITABLE = 200_000
"""A longer text would make typing slow, so it is shown a block at a time, as files are."""


class SourceView(QPlainTextEdit):
    """Holds a paste whole, to be corrected. When read-only, it holds one block of a file."""

    typed = Signal()
    handed = Signal(object)
    """Files or text have been dropped or pasted, and should replace what is being read."""

    def __init__(self) -> None:
        super().__init__()
        self._quietly = False
        self.setAccessibleName("Text to import")
        self.setTabChangesFocus(True)
        self.setTabStopDistance(32)
        self.textChanged.connect(self._notice_typing)

    def start(self, text: str | None) -> None:
        """Hold a text to edit or, with None, get ready to show blocks."""
        self.setReadOnly(text is None)
        self.setPlaceholderText("" if text is None else "Paste here, or drop a file.")
        self._put(text or "")

    def mark(self, imported: ImportedEntry, *, scroll: bool, within: str = "") -> None:
        """`within` is a longer text to show it in, as a room is shown in its module."""
        shown = (
            within if 0 < len(within) <= LONGEST_EDITABLE else imported.source[:LONGEST_EDITABLE]
        )
        if self.isReadOnly() and shown != self.toPlainText():
            self._put(shown)
        text, palette = self.toPlainText(), colours()
        block = imported.place_in(text)
        tinted, doubted = QTextCharFormat(), QTextCharFormat()
        tinted.setBackground(QColor(palette.tint))
        doubted.setBackground(QColor(palette.alarm))
        doubted.setForeground(QColor(palette.warning))
        doubted.setFontUnderline(True)
        spans = [(block, tinted)] if 0 < len(block) < len(text.strip()) else []
        spans += ((guess.place_in(text, block), doubted) for guess in imported.guesses[:100])
        marks = [self._selection(text, span, look) for span, look in spans if span]
        self.setExtraSelections(marks)
        if scroll and block:
            top = self.document().findBlock(_units(text, block.start))
            self.verticalScrollBar().setValue(top.firstLineNumber())

    def insertFromMimeData(self, source: QMimeData) -> None:
        dropped = paths_or_text(source)
        if isinstance(dropped, list) or len(dropped) > LONGEST_EDITABLE or not self.toPlainText():
            self.handed.emit(dropped)
        else:
            super().insertFromMimeData(source)

    def _put(self, text: str) -> None:
        self._quietly = True
        self.setExtraSelections([])
        self.setPlainText(text)
        self._quietly = False

    def _notice_typing(self) -> None:
        if not self._quietly:
            self.typed.emit()

    def _selection(self, text: str, span: range, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self.document())
        cursor.setPosition(_units(text, span.start))
        cursor.setPosition(_units(text, span.stop), QTextCursor.MoveMode.KeepAnchor)
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, look
        return selection


def _units(text: str, position: int) -> int:
    """The text's length as Qt counts it, in UTF-16 units. An emoji is two."""
    return len(text[:position].encode("utf-16-le", "replace")) // 2
