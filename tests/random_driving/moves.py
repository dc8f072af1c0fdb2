"""Everything that a person could do next, in the window, dialog or menu that is in front."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QRadioButton,
    QSlider,
    QTabBar,
    QTextEdit,
    QTreeView,
    QWidget,
)

import hands
from odd_text import any_text
from wildshift.ui.importing.dialog import ImportDialog
from wildshift.ui.widgets.entry_tree import EntryTree

Key = Qt.Key
KEYS = (
    *(Key.Key_Return, Key.Key_Escape, Key.Key_Tab, Key.Key_Space, Key.Key_Delete),
    *(Key.Key_Up, Key.Key_Down, Key.Key_End, Key.Key_1, Key.Key_2, Key.Key_A),
    *(Key.Key_Left, Key.Key_Right, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Backspace),
)
NEW_NAMES = ("new", "Zoë's 🐉 copy", "a.b.txt")
MOST_ROWS = 250


@dataclass
class Move:
    """One thing to do. `make` may return a detail for the record, such as what it typed."""

    verb: str
    control: str
    widget: QWidget
    make: Callable[[], object]


class Moves:
    """Finds the moves on a surface. Each leaves its details, such as which row, to `chance`."""

    def __init__(self, chance, files):
        self._chance, self._files = chance, files

    def on(self, surface):
        if isinstance(surface, QFileDialog):
            yield Move("answer", surface.windowTitle(), surface, partial(self._answer, surface))
        elif isinstance(surface, QMenu):
            yield from self._menu_items(surface)
            yield Move("press", "Escape", surface, partial(hands.press, Key.Key_Escape))
        else:
            for widget in filter(QWidget.isEnabled, showing_on(surface)):
                yield from self._with(widget)
            yield Move("press", "keys", surface, self._press_any_keys)

    def _with(self, widget):
        name = widget.accessibleName()

        def move(verb, make, *arguments):
            return Move(verb, name or type(widget).__name__, widget, partial(make, *arguments))

        if isinstance(widget, QMenuBar):
            yield from self._menu_items(widget)
        elif isinstance(widget, QAbstractButton):
            box = QPoint(8, widget.height() // 2)
            point = box if isinstance(widget, QCheckBox | QRadioButton) else None
            name = name or widget.text()
            yield move("click", hands.click, widget, point)
        elif isinstance(widget, QTabBar):
            yield from self._tabs(widget)
        elif isinstance(widget, QComboBox):
            arrow = QPoint(widget.width() - 8, widget.height() // 2)
            yield move("open", hands.click, widget, arrow)
        elif _takes_text(widget):
            name = name or widget.parentWidget().accessibleName()
            yield move("type in", self._type, widget)
        elif isinstance(widget, QAbstractItemView):
            yield from self._rows(widget)
        elif name or isinstance(widget, QSlider):
            yield move("point at", self._point_at, widget)
        if widget.acceptDrops() and _is_ours(widget) and widget.window().findChild(EntryTree):
            yield move("drop an entry on", self._drop_entry, widget)

    def _menu_items(self, menu):
        for action in menu.actions():
            if action.isVisible() and action.isEnabled() and not action.isSeparator():
                click = partial(hands.click, menu, menu.actionGeometry(action).center())
                yield Move("choose", action.text(), menu, click)

    def _tabs(self, bar):
        for index in range(bar.count()):
            if bar.isTabVisible(index) and index != bar.currentIndex():
                click = partial(hands.click, bar, bar.tabRect(index).center())
                yield Move("turn to", bar.tabText(index), bar, click)

    def _rows(self, view):
        if isinstance(view, QHeaderView) or view.model() is None:
            return
        model, root = view.model(), view.rootIndex()
        if isinstance(view, EntryTree):
            for heading in (model.index(number, 0) for number in range(model.rowCount())):
                if not view.isRowHidden(heading.row(), root):
                    use = partial(self._use, view, heading)
                    yield Move("open one of", heading.data(), view, use)
        elif model.rowCount(root):
            yield Move("use a row of", view.accessibleName(), view, partial(self._use, view, root))

    def _use(self, view, parent):
        rows = [*rows_of(view, parent), *([parent] if parent.isValid() else [])]
        if not rows:
            return None
        row = self._chance.choice(rows)
        cell = row.siblingAtColumn(self._chance.randrange(9))
        cell = cell if cell.isValid() else row
        view.scrollTo(cell)
        area = view.visualRect(cell).intersected(view.viewport().rect())
        across = self._chance.choice((10, area.width() // 2))  # A tick box is at the left.
        point = QPoint(area.left() + across, area.center().y())
        adding = partial(hands.click, modifier=hands.CONTROL)
        ways = {"click": hands.click, "double-click": hands.double_click, "Ctrl+click": adding}
        ways |= {"right-click": hands.right_click, "hover": hands.hover}
        (way,) = self._chance.choices(list(ways), (10, 2, 1, 2, 1))
        detail = f"{way} {cell.data()!r:.60}"
        ways[way](view.viewport(), point)
        return detail

    def _type(self, field):
        text = any_text(self._chance, importing=isinstance(field.window(), ImportDialog))
        ending = self._chance.choice((Key.Key_Return, Key.Key_Return, Key.Key_Tab, None))
        hands.type_over(field, text)
        if ending:
            hands.press(ending)
        return f"{text!r:.60} {ending.name if ending else ''}"

    def _press_any_keys(self):
        keys = self._chance.choices(KEYS, k=self._chance.choice((1, 4)))
        for key in keys:
            hands.press(key)
        return " ".join(key.name for key in keys)

    def _point_at(self, widget):
        widget = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        across, down = self._chance.random(), self._chance.random()
        point = QPoint(int(widget.width() * across), int(widget.height() * down))
        self._chance.choice((hands.hover, hands.click))(widget, point)

    def _drop_entry(self, widget):
        tree = widget.window().findChild(EntryTree)
        rows = [each for each in rows_of(tree, QModelIndex()) if each.parent().isValid()]
        if not rows:
            return None
        row = self._chance.choice(rows)
        name, data = row.data(), tree.model().mimeData([row])
        hands.drop(widget, data)
        return name

    def _answer(self, chooser):
        """Only ever with a path among the scratch files. Its own lists are left alone."""
        if chooser.fileMode() == QFileDialog.FileMode.Directory:
            path = self._files
        elif chooser.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self._files / self._chance.choice(NEW_NAMES)
        else:
            wanted = chooser.selectedNameFilter()
            files = sorted(each for each in self._files.iterdir() if each.is_file())
            path = self._chance.choice([each for each in files if each.suffix in wanted] or files)
        if self._chance.random() < 0.2:
            chooser.reject()
            return "Cancel"
        field = chooser.findChild(QLineEdit, "fileNameEdit")
        field.setFocus()
        field.setText(str(path))
        chooser.accept()
        return path.name


def showing_on(surface):
    widgets = filter(QWidget.isVisible, (surface, *surface.findChildren(QWidget)))
    return [each for each in widgets if each.window() is surface]


def rows_of(view, parent):
    is_tree = isinstance(view, QTreeView)
    for number in range(min(view.model().rowCount(parent), MOST_ROWS)):
        if not (is_tree and view.isRowHidden(number, parent)):
            row = view.model().index(number, 0, parent)
            yield row
            if is_tree:
                yield from rows_of(view, row)


def _takes_text(widget):
    if isinstance(widget.parentWidget(), QAbstractSpinBox):
        return False
    is_field = isinstance(widget, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit)
    return is_field and not widget.isReadOnly()


def _is_ours(widget):
    return type(widget).__module__.startswith("wildshift.")
