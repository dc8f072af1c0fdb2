"""What counts as a fault, besides an exception or a warning."""

from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QFileDialog,
    QLabel,
    QMenu,
    QTabBar,
    QTextEdit,
    QToolTip,
)

from moves import rows_of, showing_on
from odd_text import MARKUP_AS_HTML, MARKUP_AS_SHORTCUT
from wildshift.workspace import maintenance
from wildshift.workspace.storage.library import Library


def faults_on(surface):
    """Text of the user's that is read as markup, or that pushes a window off the screen."""
    if isinstance(surface, QFileDialog):
        return
    for widget in showing_on(surface):
        where = f"{type(widget).__name__} {widget.accessibleName()!r:.40}"
        if any(MARKUP_AS_HTML in text for text in _rendered(widget)):
            yield f"{where} reads the user's text as HTML"
        if any(MARKUP_AS_SHORTCUT in text for text in _captions(widget)):
            yield f"{where} reads the user's ampersand as a shortcut"
    if MARKUP_AS_HTML in _as_tooltip(QToolTip.text()):
        yield "A tooltip reads the user's text as HTML"
    least, room = surface.minimumSize(), surface.screen().size()
    if least.width() > room.width() or least.height() > room.height():
        yield f"{type(surface).__name__} can't fit on the screen"


def check_libraries_as_they_close(report):
    """From now on, each library is opened again once closed, and must hold just what it did."""
    close = Library.close

    def close_and_check(library):
        before = _contents(library)
        close(library)
        again = Library(library.path)
        after = _contents(again)
        for entry_id in before.keys() | after.keys():
            if before.get(entry_id) != after.get(entry_id):
                report(f"{before.get(entry_id)!r:.300} reopened as {after.get(entry_id)!r:.300}")
        for problem in maintenance.check(again).problems:
            report(problem)
        close(again)

    Library.close = close_and_check


def _contents(library):
    return {
        entry.id: (entry, library.portrait_of(entry))
        for entry in library.snapshot(library.own_ids()).values()
    }


def _rendered(widget):
    yield _as_tooltip(widget.toolTip())
    if isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText:
        yield QTextDocumentFragment.fromHtml(widget.text()).toPlainText()
    elif isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.AutoText:
        yield _as_tooltip(widget.text())
    elif isinstance(widget, QTextEdit):
        yield widget.toPlainText()
    elif isinstance(widget, QMenu):
        yield from (_as_tooltip(each.toolTip()) for each in _with_tooltips(widget))
    elif isinstance(widget, QAbstractItemView) and widget.model():
        for row in islice(rows_of(widget, widget.rootIndex()), 10):
            yield _as_tooltip(row.data(Qt.ItemDataRole.ToolTipRole) or "")


def _with_tooltips(menu):
    return menu.actions() if menu.toolTipsVisible() else []


def _as_tooltip(text):
    is_html = text and GuiQt.mightBeRichText(text)
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_html else text


def _captions(widget):
    if isinstance(widget, QAbstractButton):
        return [widget.text()]
    if isinstance(widget, QMenu):
        return [action.text() for action in widget.actions()]
    if isinstance(widget, QTabBar):
        return [widget.tabText(index) for index in range(widget.count())]
    return []
