"""The ways into an import: the menu, the clipboard, and dropping on the window."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from wildshift.ui.context import AppContext
from wildshift.ui.importing.drops import DropCatcher
from wildshift.ui.widgets.actions import action

if TYPE_CHECKING:
    from wildshift.ui.importing.dialog import ImportDialog


def open_import_dialog(context: AppContext) -> "ImportDialog":
    from wildshift.ui.importing.dialog import ImportDialog

    dialog = ImportDialog(context)
    dialog.open()
    return dialog


def import_actions(context: AppContext) -> list[QAction]:
    opened = partial(open_import_dialog, context)

    def paste() -> None:
        opened().take_data(QApplication.clipboard().mimeData())

    window = context.window
    DropCatcher(window).dropped.connect(lambda dropped: opened().take(dropped))
    return [
        action(window, "Import…", opened, "Ctrl+I"),
        action(window, "Import files…", lambda: opened().choose_files(), "Ctrl+Shift+I"),
        action(window, "Import from the clipboard", paste, "Ctrl+V"),
    ]
