"""Number boxes, drop-downs and a type-to-find picker."""

import re
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QLineEdit,
    QSpinBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStylePainter,
)

from wildshift.ui.icons import icon
from wildshift.workspace import fold

BLANK = -(2**31)
MOST_MEASURED = 200
MOST_OFFERED = 300


class NumberBox(QSpinBox):
    """A spin box that can be empty.

    It accepts any typed number, so that one out of range gets a message instead of being clipped.
    """

    def __init__(self, name: str, low: int, high: int, blank: str | None = None) -> None:
        super().__init__()
        self._low, self._high, self._optional = low, high, blank is not None
        self._blank, self._derived = blank or "", 0
        self.setAccessibleName(name)
        self.setRange(BLANK, 2**31 - 1)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.show_derived(None)
        digits = max(len(str(low)), len(str(high)), len(blank or ""), 2)
        self.setFixedWidth(36 + 8 * digits)

    def number(self) -> int | None:
        return None if self.value() == BLANK else self.value()

    def show_number(self, number: int | None) -> None:
        if number != self.number():
            self.blockSignals(True)
            self.setValue(BLANK if number is None else number)
            self.blockSignals(False)

    def flush(self) -> None:
        """Commit a number that is still being typed."""
        if self.lineEdit().isModified():
            self.lineEdit().setModified(False)
            self.interpretText()

    def show_derived(self, number: int | None) -> None:
        """The number that an empty box stands for, shown faintly. Stepping starts from it."""
        self._derived = number or 0
        self.lineEdit().setPlaceholderText(self._blank if number is None else str(number))

    def textFromValue(self, value: int) -> str:
        return "" if value == BLANK else str(value)

    def valueFromText(self, text: str) -> int:
        return int(text) if text.strip("+-") else BLANK

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = (
            QValidator.State.Intermediate if text in ("", "+", "-") else QValidator.State.Invalid
        )
        if re.fullmatch(r"[+-]?[0-9]{1,9}", text) or (self._optional and not text):
            state = QValidator.State.Acceptable
        return state, text, position

    def stepBy(self, steps: int) -> None:
        self.interpretText()
        number = self.number()
        wanted = (self._derived if number is None else number) + steps
        self.setValue(min(max(wanted, self._low), self._high))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class DropDown(QComboBox):
    """A combo box whose options are values of any type, each with a label."""

    wanted = Signal()
    """Emitted just before the list opens or a key is handled, to fill in options late."""

    def __init__(self, name: str, options: Mapping[Any, str] | None = None) -> None:
        super().__init__()
        self._options: list[tuple[Any, str]] = []
        self._widest, self._styled = 0, False
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.offer(options or {})

    def offer(self, options: Mapping[Any, str]) -> None:
        if list(options.items()) != self._options:
            self._options = list(options.items())
            self.clear()
            self.addItems(list(options.values()))
            measured = islice(options.values(), MOST_MEASURED)
            self._widest = max(map(self.fontMetrics().horizontalAdvance, measured), default=0)
            self.setMinimumWidth(max(self.minimumWidth(), min(self._widest, 116) + 36))

    def chosen(self) -> Any:
        return self._options[self.currentIndex()][0]

    def choose(self, value: object) -> None:
        values = [each for each, _ in self._options]
        self.setCurrentIndex(values.index(value) if value in values else -1)

    def shown_text(self) -> str:
        """The choice, with an ellipsis if it is too long for the box."""
        field = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox,
            self._style_option(),
            QStyle.SubControl.SC_ComboBoxEditField,
            self,
        )
        ending = Qt.TextElideMode.ElideRight
        return self.fontMetrics().elidedText(self.currentText(), ending, field.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = self._style_option()
        option.currentText = self.shown_text()
        painter = QStylePainter(self)
        with painter:
            painter.setPen(self.palette().text().color())
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def _style_option(self) -> QStyleOptionComboBox:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        return option

    def showPopup(self) -> None:
        """The list is styled only on first use, since most drop-downs are never opened."""
        self.wanted.emit()
        if not self._styled:
            self._styled = True
            self.setItemDelegate(QStyledItemDelegate(self))
        self.view().setMinimumWidth(min(self._widest, 400) + 36)
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.wanted.emit()
        super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Picker(QLineEdit):
    """A field for adding something by name.

    Click for the whole list, or type part of a name. Enter takes the best match.
    """

    def __init__(
        self, name: str, options: Callable[[], Mapping[str, str]], picked: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._options, self._picked = options, picked
        self.counts, self.count = False, 1
        """If `counts` is set, typing "6 gob" finds goblins and sets `count` to 6."""
        self._offered: dict[str, str] = {}
        self._known: list[tuple[str, str, str]] | None = None
        """Each option's key, name and folded name. They are read again when the list opens."""
        self._model = QStringListModel(self)
        self._list = QCompleter(self._model, self)
        self._list.setWidget(self)
        self._list.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._list.setMaxVisibleItems(12)
        self._list.activated.connect(self._pick)
        if popup := self._list.popup():
            popup.setObjectName("choices")
            popup.setItemDelegate(QStyledItemDelegate(self))
        self.setAccessibleName(name)
        self.setPlaceholderText(f"{name}…")
        self.addAction(icon("plus"), QLineEdit.ActionPosition.LeadingPosition).triggered.connect(
            self._offer
        )
        self.textEdited.connect(self._offer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._offer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self._list.popup()
        showing = popup is not None and popup.isVisible()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if popup and showing:
                popup.hide()
                self._pick(popup.currentIndex().data() or next(iter(self._offered), ""))
        elif event.key() == Qt.Key.Key_Down and not showing:
            self._offer()
        else:
            super().keyPressEvent(event)

    def _offer(self) -> None:
        popup = self._list.popup()
        if self._known is None or not (popup and popup.isVisible()):
            self._known = [(key, name, fold(name)) for key, name in self._options().items()]
        typed = fold(self.text().strip())
        counted = re.fullmatch(r"([0-9]{1,6}) ?[x×]? (.*)", typed) if self.counts else None
        self.count, typed = (int(counted[1]), counted[2]) if counted else (1, typed)
        found = [each for each in self._known if typed in each[2]]
        found.sort(key=lambda each: not each[2].startswith(typed))
        self._offered = {}
        for key, name, _ in found[:MOST_OFFERED]:
            while name in self._offered:
                name += " "
            self._offered[name] = key
        rest = len(found) - MOST_OFFERED
        more = [f"Type to find {rest:,} more"] if rest > 0 else []
        self._model.setStringList([*self._offered, *more] or ["Nothing matches"])
        self._list.complete()

    def _pick(self, name: str) -> None:
        if key := self._offered.get(name):
            self._offered = {}
            self.clear()
            self._picked(key)
