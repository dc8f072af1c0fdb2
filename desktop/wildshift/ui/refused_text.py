"""Keeping track of typed text that couldn't be saved, so that it is never lost in silence."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from wildshift.ui.widgets.notice import Choices, Notice


class _Refusal(NamedTuple):
    """Why the text in one field wasn't saved."""

    field_name: str
    reason: str
    revert: Callable[[], object]
    """Puts the saved text back in the field."""


class RefusedText(QObject):
    """The fields of a window that hold text which the library has refused."""

    lost = Signal(str)
    """Refused text has gone without the GM being asked. Carries a message that says so."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._refusals: dict[QWidget, _Refusal] = {}
        self._stopped = False

    @property
    def reasons(self) -> list[str]:
        return [refusal.reason for refusal in self._refusals.values()]

    def add(self, field: QWidget, reason: str, revert: Callable[[], object]) -> None:
        if self._stopped:
            return
        if field not in self._refusals:
            field.destroyed.connect(lambda: self.report_lost(field))
        self._refusals[field] = _Refusal(field.accessibleName(), reason, revert)

    def remove(self, field: QWidget) -> None:
        self._refusals.pop(field, None)

    def stop(self) -> None:
        """Report nothing more, because the window is closing."""
        self._stopped = True
        self._refusals.clear()

    def report_lost(self, field: QWidget) -> None:
        """Tell the GM that this field's refused text is gone, if it had any."""
        if refusal := self._refusals.pop(field, None):
            self.lost.emit(f"What you typed in {refusal.field_name} wasn't saved. {refusal.reason}")

    def ask_to_discard(self, reasons: Sequence[str], then: Callable[[], object]) -> None:
        """Give the reasons, and call `then` if the GM chooses to discard the text."""
        choices: Choices = {
            "Correct it": self._show_first,
            "Discard it": partial(self._discard, then),
        }
        message = "\n".join(dict.fromkeys(reasons))
        Notice(self._window, "What you typed isn't saved", message, choices, leave="Stay").open()

    def _discard(self, then: Callable[[], object]) -> None:
        for refusal in list(self._refusals.values()):
            refusal.revert()
        self._refusals.clear()
        QTimer.singleShot(0, self, then)

    def _show_first(self) -> None:
        if field := next(iter(self._refusals), None):
            _bring_into_view(field)
            field.setFocus()


def _bring_into_view(field: QWidget) -> None:
    """Turn to the tab that holds a field, and scroll to it."""
    parent = field.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(field)
        elif isinstance(parent, QTabWidget):
            for index in range(parent.count()):
                page = parent.widget(index)
                if page and page.isAncestorOf(field):
                    parent.setCurrentIndex(index)
        parent = parent.parentWidget()
