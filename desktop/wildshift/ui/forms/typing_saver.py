"""Saving text as it is typed: on a pause, on leaving the field, and before any operation."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from wildshift.errors import WildshiftError
from wildshift.rules.document import LONGEST_LINE, LONGEST_TEXT
from wildshift.ui.context import AppContext
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import restyle
from wildshift.ui.widgets.busy_dialog import is_waiting

PAUSE_MILLISECONDS = 400
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_MOVING_ON = (
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
    Qt.FocusReason.MouseFocusReason,
)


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

    Text that is refused stays in the field, marked as invalid, and is listed in the window's
    `RefusedText`. A field `in_row` loses it at the next change, which may have moved the rows.
    """

    def __init__(
        self, field: QLineEdit | QPlainTextEdit, ref: Ref[str], context: AppContext, *, in_row: bool
    ) -> None:
        super().__init__(field)
        self._field, self._ref, self._context = field, ref, context
        self._in_row = in_row
        self._longest = LONGEST_LINE if isinstance(field, QLineEdit) else LONGEST_TEXT
        self._stored: str | None = None
        self._saving = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._save_after_pause)
        context.flushing.connect(self._flush)
        context.succeeded.connect(self._after_another_change)
        field.installEventFilter(self)
        if isinstance(field, QLineEdit):
            field.textEdited.connect(lambda: self._pause.start())
            field.returnPressed.connect(self._finish)
        else:
            field.textChanged.connect(self._pause.start)

    def refresh(self) -> None:
        stored = self._ref.get()
        if stored != self._stored and not self._pause.isActive():
            self._stored = stored
            self._context.refused_text.report_lost(self._field)
            self._show_stored()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus() and self._field.isVisible():
            self._finish()
            if isinstance(self._field, QLineEdit) and event.reason() in _MOVING_ON:
                self._field.setCursorPosition(0)  # so that long text shows its start
        # Refused text isn't in the library's history, so only the field can undo it.
        return super().eventFilter(watched, event) and not self._is_refused()

    def _text(self) -> str:
        field = self._field
        return field.text() if isinstance(field, QLineEdit) else field.toPlainText()

    def _is_refused(self) -> bool:
        return bool(self._field.property("invalid"))

    def _show_stored(self) -> None:
        field, stored = self._field, self._stored or ""
        if isinstance(field, QLineEdit):
            field.setText(stored)
            field.setCursorPosition(len(stored) if field.hasFocus() else 0)
        else:
            field.setPlainText(stored)
        self._pause.stop()
        restyle(field, "invalid", False)

    def _save_after_pause(self) -> None:
        """Half-typed text is often invalid, so only text that is too long gets a message yet."""
        self._save(quietly=len(self._text()) <= self._longest)

    def _flush(self) -> None:
        if self._pause.isActive():
            self._save(quietly=False)

    def _finish(self) -> None:
        if is_waiting():
            return
        if self._pause.isActive() or self._is_refused():
            self._save(quietly=False)
        # Saving may have trimmed the text, or added a number to make a name unique.
        field, stored = self._field, self._stored or ""
        if isinstance(field, QLineEdit) and not self._is_refused() and field.text() != stored:
            field.setText(stored)

    def _after_another_change(self) -> None:
        if not self._is_refused() or self._saving or self._pause.isActive():
            return
        if self._in_row or not self._text().strip():
            self._context.refused_text.report_lost(self._field)
            self._show_stored()

    def _save(self, *, quietly: bool) -> None:
        if is_waiting():  # The library is busy, so try again after another pause.
            self._pause.start()
            return
        self._pause.stop()
        self._saving = True
        saved = self._context.attempt(self._write, quietly=quietly)
        self._saving = False
        restyle(self._field, "invalid", not saved)

    def _write(self) -> None:
        field, text, refused_text = self._field, self._text(), self._context.refused_text
        refused_text.remove(field)
        try:
            self._check_length(text)
            self._ref.set(text)
        except WildshiftError as error:
            if text.strip():  # An empty field has nothing to lose.
                refused_text.add(field, str(error), self._show_stored)
            raise
        self._stored = self._ref.get()

    def _check_length(self, text: str) -> None:
        if len(text) > self._longest:
            name = self._field.accessibleName()
            raise WildshiftError(
                f"{name} can hold {self._longest:,} characters, not {len(text):,}."
            )
