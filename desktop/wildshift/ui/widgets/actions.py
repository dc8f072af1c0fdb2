"""Commands for menus and tool bars."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from wildshift.ui.icons import icon


def action(
    owner: QObject, text: str, run: Callable[[], object], keys: str = "", symbol: str = ""
) -> QAction:
    made = QAction(text, owner)
    made.setShortcut(QKeySequence(keys))
    if symbol:
        made.setIcon(icon(symbol))
    made.triggered.connect(lambda: run())
    return made


def add_one_of(
    menu: QMenu, options: Mapping[Any, str], chosen: object, choose: Callable[[Any], object]
) -> list[QAction]:
    group = QActionGroup(menu)
    for value, name in options.items():
        action = group.addAction(menu.addAction(name, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)
    return group.actions()


def live_menu(title: str, owner: QWidget, fill: Callable[[QMenu], object]) -> QMenu:
    """A menu that is filled each time it opens, since it depends on what is in the library."""
    menu = QMenu(title, owner)

    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    menu.addAction("…")  # macOS leaves out an empty menu
    return menu
