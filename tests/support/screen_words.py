"""Every word that a screen shows, or would show on a hover or in an opened list."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QTreeView,
    QWidget,
)


def words_on(screen):
    """Accessible names are left out, since some are the handles that tests find a field by."""
    shown = [each for each in screen.findChildren(QWidget) if each.isVisible()]
    return {line for widget in shown for text in _texts(widget) for line in text.splitlines()}


def words_in_menu(menu):
    menu.aboutToShow.emit()
    found = set()
    for action in menu.actions():
        if action.isVisible():
            found |= {action.text()} | (words_in_menu(action.menu()) if action.menu() else set())
    return found


def _texts(widget):
    yield QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
    yield widget.accessibleDescription()
    if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
        yield widget.text()
    if isinstance(widget, QLineEdit | QPlainTextEdit):
        yield widget.placeholderText()
    if isinstance(widget, QTextEdit | QPlainTextEdit):
        yield widget.toPlainText()
    if isinstance(widget, QTabBar):
        yield from (widget.tabText(n) for n in range(widget.count()) if widget.isTabVisible(n))
    if isinstance(widget, QComboBox):
        if hasattr(widget, "wanted"):
            widget.wanted.emit()
        yield from map(widget.itemText, range(widget.count()))
    if isinstance(widget, QAbstractItemView) and widget.model():
        yield from _rows(widget, QModelIndex())


def _rows(view, parent):
    is_tree = isinstance(view, QTreeView)
    for number in range(view.model().rowCount(parent)):
        if not (is_tree and view.isRowHidden(number, parent)):
            index = view.model().index(number, 0, parent)
            yield str(index.data() or "")
            if is_tree and view.isExpanded(index):
                yield from _rows(view, index)
