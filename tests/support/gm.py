"""A game master at the window: finds things by their accessible names, and clicks and types."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QLineEdit,
    QScrollArea,
    QTabBar,
    QToolBar,
    QToolTip,
    QWidget,
)

import library_list
from wildshift.dice import RandomRoller
from wildshift.ui.editors.encounter.forecast_view import ForecastView
from wildshift.ui.editors.forecast_pane import ForecastPane
from wildshift.ui.shell.library_windows import LibraryWindows
from wildshift.user_files.location import data_folder
from wildshift.user_files.preferences import Preferences

LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


class GM:
    def __init__(self, qtbot, path, at_the_start_page=False):
        self.qtbot, self.path = qtbot, path
        self.launch()
        if self.window and self.window.page is None and not at_the_start_page:
            self._open_first_encounter()

    def _open_first_encounter(self):
        for encounter in self.workspace.library.shelf("encounter", 1):
            self.window.open(encounter.id)
        self.settle()

    def launch(self, resize=True):
        self.windows = LibraryWindows(
            Preferences(data_folder() / "preferences.json"), RandomRoller(1)
        )
        self.windows.start(self.path)
        self.settle(resize)

    def settle(self, resize=True):
        """Turn to the window, which is a new one after a change of library."""
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.window:
            if resize:
                self.window.resize(1280, 720)
            with self.qtbot.waitActive(self.window):
                self.window.activateWindow()

    def quit(self):
        self.windows.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def window(self):
        return self.windows.window

    @property
    def workspace(self):
        return self.window.context.workspace

    @property
    def document(self):
        return self.window.page.opened.document

    def wait_for_page(self):
        """A page's forecast is built once the rest of it has been painted."""
        QApplication.processEvents()
        if self.window and self.window.isEnabled() and not QApplication.activeModalWidget():
            panes = [each for each in self.window.findChildren(ForecastPane) if each.isVisible()]
            self.qtbot.waitUntil(lambda: all(each.layout() for each in panes))

    def every(self, name):
        self.wait_for_page()
        scope = QApplication.activeModalWidget() or self.window
        found = [
            w for w in scope.findChildren(QWidget) if w.accessibleName() == name and w.isVisible()
        ]
        return sorted(found, key=lambda widget: widget.mapToGlobal(QPoint()).y())

    def find(self, name, index=0):
        found = self.every(name)
        assert found, f"nothing called {name!r} is showing"
        widget = parent = found[index]
        while parent := parent.parentWidget():
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(widget)
        return widget

    def click(self, name, index=0):
        widget = self.find(name, index)
        assert widget.isEnabled(), f"{name!r} is disabled"
        box = QPoint(8, widget.height() // 2)
        self.qtbot.mouseClick(widget, LEFT, pos=box if isinstance(widget, QCheckBox) else QPoint())

    def type(self, name, text, index=0, then=Key.Key_Return):
        field = self.find(name, index)
        field.setFocus()
        self.qtbot.keyClick(field, Key.Key_A, CONTROL)
        self.qtbot.keyClick(field, Key.Key_Backspace)
        self.qtbot.keyClicks(field, str(text))
        if then:
            self.qtbot.keyClick(QApplication.activePopupWidget() or field, then)

    def choose(self, name, option, index=0):
        box = self.find(name, index)
        box.showPopup()
        view, item = box.view(), box.model().index(box.findText(option), 0)
        assert item.isValid(), f"{name!r} doesn't offer {option!r}"
        view.setCurrentIndex(item)
        self.qtbot.keyClick(view, Key.Key_Return)

    def tab(self, title):
        QApplication.processEvents()
        scope = QApplication.activeModalWidget() or self.window
        for bar in filter(QWidget.isVisible, scope.findChildren(QTabBar)):
            for index in range(bar.count()):
                if bar.tabText(index) == title:
                    return self.qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        raise AssertionError(f"no tab called {title!r}")

    def menu(self, opener, *path):
        """`opener` is a button, or a title in the menu bar such as "&File"."""
        titled = [each for each in self.window.menuBar().actions() if each.text() == opener]
        menu = (titled[0] if titled else self.find(opener)).menu()
        for text in path:
            menu.popup(self.window.pos())
            action = next(each for each in menu.actions() if each.text() == text)
            assert action.isEnabled(), f"{text!r} is disabled"
            if action.menu():
                menu.hide()
                menu = action.menu()
            else:
                self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())

    def choose_file(self, path):
        """Answer the file dialog that is showing."""
        QApplication.processEvents()
        chooser = QApplication.activeModalWidget()
        name = chooser.findChild(QLineEdit, "fileNameEdit")
        with self.qtbot.waitActive(chooser):
            chooser.activateWindow()
        name.setFocus()
        name.setText(str(path))
        self.qtbot.keyClick(name, Key.Key_Return)

    def tool(self, text):
        bar = self.window.findChild(QToolBar)
        action = next(each for each in bar.actions() if each.text() == text)
        self.qtbot.mouseClick(bar.widgetForAction(action), LEFT)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QApplication.processEvents()
        self.qtbot.keyClick(self.window.focusWidget() or self.window, key, modifier)

    def listed(self):
        """The library's entries, as (heading, name)."""
        return library_list.rows(self.find("Library"))

    def pick(self, name, modifier=Qt.KeyboardModifier.NoModifier):
        """Click a row of the library."""
        tree = self.find("Library")
        self.qtbot.mouseClick(tree.viewport(), LEFT, modifier, library_list.point_at(tree, name))

    def open(self, name):
        self.type("Search", name, then=None)
        self.pick(name)
        self.type("Search", "", then=None)

    def sheet(self):
        return " ".join(self.find("Sheet").toPlainText().split())

    def hover(self, text, index=0):
        """The tooltip over some text on the sheet."""
        sheet = self.find("Sheet")
        cursor = sheet.document().find(text)
        for _ in range(index):
            cursor = sheet.document().find(text, cursor)
        cursor.setPosition(cursor.selectionStart() + 1)
        sheet.setTextCursor(cursor)
        point = sheet.cursorRect(cursor).center()
        event = QHelpEvent(QHelpEvent.Type.ToolTip, point, sheet.mapToGlobal(point))
        QApplication.sendEvent(sheet.viewport(), event)
        return QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()

    def problem(self):
        return "".join(label.text() for label in self.every("Problem"))

    def forecast(self):
        self.wait_for_page()
        view = self.window.page.findChild(ForecastView)
        self.qtbot.waitUntil(lambda: view.result is not None)
        return view.result
