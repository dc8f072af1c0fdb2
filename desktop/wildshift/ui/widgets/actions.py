"""Commands for menus and tool bars."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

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
