"""A field for typing a list of things, which suggests names for the last of them."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QStyledItemDelegate

from wildshift.ui.icons import icon

MOST_SUGGESTED = 50
_LAST_NAME = re.compile(r"(?P<before>(?:.*[,;])? *(?:[0-9]+ ?[x×]? )?)(?P<name>.*)", re.DOTALL)


class ListField(QLineEdit):
    """Enter takes the text as it stands, unless a suggestion has been picked with the arrows."""

    def __init__(
        self, name: str, names: Callable[[], Iterable[str]], entered: Callable[[str, bool], bool]
    ) -> None:
        """`entered` returns whether it took the text.

        It is also told whether the GM insists, by pressing Enter on text that it has refused.
        """
        super().__init__()
        self._names, self._entered = names, entered
        self._refused = ""
        self._model = QStringListModel(self)
        self._list = QCompleter(self._model, self)
        self._list.setWidget(self)
        self._list.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self._list.activated.connect(self._complete)
        popup = self._list.popup()
        assert popup is not None
        self._popup = popup
        popup.setObjectName("choices")
        popup.setItemDelegate(QStyledItemDelegate(self))
        self.setAccessibleName(name)
        self.addAction(icon("plus"), QLineEdit.ActionPosition.LeadingPosition)
        self.textEdited.connect(self._suggest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        if self._popup.isVisible() and self._popup.currentIndex().isValid():
            self._complete(self._popup.currentIndex().data())
        self._popup.hide()
        self._submit(insists=self.text() == self._refused)

    def submit(self) -> None:
        self._submit(insists=False)

    def _submit(self, *, insists: bool) -> None:
        if not self.text().strip():
            return
        self._refused = self.text()
        if self._entered(self.text(), insists):
            self._refused = ""
            self.clear()

    def _split(self) -> tuple[str, str]:
        """The text before the last name, with its count, and then that name."""
        found = _LAST_NAME.fullmatch(self.text())
        assert found is not None
        return found["before"], found["name"]

    def _suggest(self) -> None:
        typed = self._split()[1].strip().casefold()
        found = [name for name in self._names() if typed in name.casefold()] if typed else []
        found.sort(key=lambda name: (not name.casefold().startswith(typed), name))
        self._model.setStringList(found[:MOST_SUGGESTED])
        self._list.complete()

    def _complete(self, name: str) -> None:
        self.setText(self._split()[0] + name)
