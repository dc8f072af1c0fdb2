"""The File menu's items for libraries and backups."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from wildshift.ui.context import AppContext
from wildshift.ui.library.backup_dialogs import RestoreDialog, check_library
from wildshift.ui.library.files import choose_library, choose_new_library, choose_place
from wildshift.ui.library_requests import OpenLibrary
from wildshift.ui.widgets.basics import no_mnemonic
from wildshift.ui.widgets.busy_dialog import wait_for
from wildshift.workspace import maintenance


def add_library_items(menu: QMenu, context: AppContext) -> None:
    window, library = context.window, context.library
    menu.addAction(
        "New library…", lambda: choose_new_library(window, library.path, partial(_new, context))
    )
    menu.addAction(
        "Open library…", lambda: choose_library(window, library.path, partial(_open, context))
    ).setShortcut(QKeySequence("Ctrl+O"))
    recent = menu.addMenu("Recent libraries")
    recent.aboutToShow.connect(partial(_list_recent, recent, context))
    menu.addSeparator()
    menu.addAction("Back up…", partial(_back_up, context))
    menu.addAction("Restore a backup…", lambda: RestoreDialog(context).open())
    menu.addAction("Check the library…", partial(check_library, context))


def _open(context: AppContext, path: Path) -> None:
    context.request(OpenLibrary(path))


def _new(context: AppContext, path: Path) -> None:
    if path.exists():
        context.failed.emit(f"{path} is already there. Open it, or choose another name.")
    else:
        _open(context, path)


def _list_recent(menu: QMenu, context: AppContext) -> None:
    menu.clear()
    for path in filter(Path.exists, map(Path, context.preferences.chosen.recent)):
        if path != context.library.path.absolute():
            text = no_mnemonic(f"{path.stem} – {path.parent}".replace("\t", " "))
            menu.addAction(text, partial(_open, context, path))
    if menu.isEmpty():
        menu.addAction("No others yet").setEnabled(False)


def _back_up(context: AppContext) -> None:
    library = context.library

    def save(destination: Path) -> None:
        back_up = partial(maintenance.back_up_to, library.path, destination)
        if context.attempt(lambda: wait_for("Backing up…", back_up)):
            context.succeeded.emit(f"Backed up to {destination}")

    start = Path.home() / maintenance.backup_name(library.path, library.clock())
    choose_place(context.window, "Back up", start, save)
