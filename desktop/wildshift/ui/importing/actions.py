"""The ways into an import: the menu, and dropping on the window."""

from PySide6.QtGui import QAction

from wildshift.ui.desk import Desk


def import_actions(desk: Desk) -> list[QAction]:
    return []
