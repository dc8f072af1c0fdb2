"""Saving text as it is typed: on a pause, on leaving the field, and before any operation."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from wildshift.errors import WildshiftError
from wildshift.rules.document import LONGEST_LINE, LONGEST_TEXT
from wildshift.ui.context import AppContext
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import restyle

PAUSE_MILLISECONDS = 400
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class LibraryUndo(QObject):
    """An event filter that makes Ctrl+Z in a field use the library's history, not its own."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, _HISTORY_KEYS))
        )


class TypingSaver(LibraryUndo):
    """Saves a text field's contents as they are typed, and shows changes made elsewhere.

    Text that is refused stays in the field, marked as invalid, until it is corrected or the GM
    changes something else.
    """

    def __init__(
        self, field: QLineEdit | QPlainTextEdit, ref: Ref[str], context: AppContext
    ) -> None:
        super().__init__(field)
        self._field, self._ref, self._context = field, ref, context
        self._stored: str | None = None
        self._saving = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(lambda: self._save(quietly=True))
        context.flushing.connect(self._flush)
        context.succeeded.connect(self._forget_refused)
        field.installEventFilter(self)
        if isinstance(field, QLineEdit):
            field.textEdited.connect(lambda: self._pause.start())
            field.returnPressed.connect(self._finish)
        else:
            field.textChanged.connect(self._pause.start)

    def refresh(self) -> None:
        stored = self._ref.get()
        if stored == self._stored or self._pause.isActive():
            return
        self._stored = stored
        if isinstance(self._field, QLineEdit):
            self._field.setText(stored)
            self._field.setCursorPosition(len(stored) if self._field.hasFocus() else 0)
        else:
            self._field.setPlainText(stored)
        self._pause.stop()
        restyle(self._field, "invalid", False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and self._field.isVisible():
            self._finish()
        return super().eventFilter(watched, event)

    def _flush(self) -> None:
        if self._pause.isActive():
            self._save(quietly=False)

    def _finish(self) -> None:
        if self._pause.isActive() or self._field.property("invalid"):
            self._save(quietly=False)
        # Saving may have trimmed the text, or added a number to make a name unique.
        field, stored = self._field, self._stored or ""
        if (
            isinstance(field, QLineEdit)
            and not field.property("invalid")
            and field.text() != stored
        ):
            field.setText(stored)

    def _forget_refused(self) -> None:
        """Drop refused text after any other change, since rows may have moved under the field."""
        if self._field.property("invalid") and not self._saving and not self._pause.isActive():
            self._stored = None

    def _save(self, *, quietly: bool) -> None:
        field = self._field
        self._pause.stop()

        def write() -> None:
            line = isinstance(field, QLineEdit)
            text = field.text() if isinstance(field, QLineEdit) else field.toPlainText()
            if len(text) > (most := LONGEST_LINE if line else LONGEST_TEXT):
                raise WildshiftError(
                    f"{field.accessibleName()} can hold {most:,} characters, not {len(text):,}."
                )
            self._ref.set(text)
            self._stored = self._ref.get()

        self._saving = True
        saved = self._context.attempt(write, quietly=quietly)
        self._saving = False
        restyle(field, "invalid", not saved)
