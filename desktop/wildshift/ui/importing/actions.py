"""The ways into an import: the menu, the clipboard, and dropping on the window."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication

from wildshift.ui.desk import Desk
from wildshift.ui.importing.drops import DropCatcher

if TYPE_CHECKING:
    from wildshift.ui.importing.dialog import ImportDialog


def import_actions(desk: Desk) -> list[QAction]:
    def opened() -> "ImportDialog":
        from wildshift.ui.importing.dialog import ImportDialog

        dialog = ImportDialog(desk)
        dialog.open()
        return dialog

    def action(text: str, keys: str, run: Callable[[], object]) -> QAction:
        made = QAction(text, desk.window)
        made.setShortcut(QKeySequence(keys))
        made.triggered.connect(lambda: run())
        return made

    DropCatcher(desk.window).dropped.connect(lambda cargo: opened().take(cargo))
    return [
        action("Import…", "Ctrl+I", opened),
        action("Import files…", "Ctrl+Shift+I", lambda: opened().choose_files()),
        action(
            "Import from the clipboard",
            "Ctrl+V",
            lambda: opened().take_data(QApplication.clipboard().mimeData()),
        ),
    ]
