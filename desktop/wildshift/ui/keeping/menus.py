"""The File menu's items for libraries and backups."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from wildshift.ui.desk import Desk
from wildshift.ui.keeping.backup_dialogs import RestoreDialog, check_library
from wildshift.ui.keeping.files import choose_library, choose_new_library, choose_place
from wildshift.ui.library_requests import OpenLibrary
from wildshift.ui.widgets.basics import no_mnemonic
from wildshift.ui.widgets.busy_dialog import wait_for
from wildshift.workspace import safekeeping


def add_library_items(menu: QMenu, desk: Desk) -> None:
    window, library = desk.window, desk.library
    menu.addAction(
        "New library…", lambda: choose_new_library(window, library.path, partial(_new, desk))
    )
    menu.addAction(
        "Open library…", lambda: choose_library(window, library.path, partial(_open, desk))
    ).setShortcut(QKeySequence("Ctrl+O"))
    recent = menu.addMenu("Recent libraries")
    recent.aboutToShow.connect(partial(_list_recent, recent, desk))
    menu.addSeparator()
    menu.addAction("Back up…", partial(_back_up, desk))
    menu.addAction("Restore a backup…", lambda: RestoreDialog(desk).open())
    menu.addAction("Check the library…", partial(check_library, desk))


def _open(desk: Desk, path: Path) -> None:
    desk.request(OpenLibrary(path))


def _new(desk: Desk, path: Path) -> None:
    if path.exists():
        desk.failed.emit(f"{path} is already there. Open it, or choose another name.")
    else:
        _open(desk, path)


def _list_recent(menu: QMenu, desk: Desk) -> None:
    menu.clear()
    for path in filter(Path.exists, map(Path, desk.preferences.chosen.recent)):
        if path != desk.library.path.absolute():
            text = no_mnemonic(f"{path.stem} – {path.parent}".replace("\t", " "))
            menu.addAction(text, partial(_open, desk, path))
    if menu.isEmpty():
        menu.addAction("No others yet").setEnabled(False)


def _back_up(desk: Desk) -> None:
    library = desk.library

    def save(destination: Path) -> None:
        back_up = partial(safekeeping.back_up_to, library.path, destination)
        if desk.attempt(lambda: wait_for("Backing up…", back_up)):
            desk.succeeded.emit(f"Backed up to {destination}")

    start = Path.home() / safekeeping.backup_name(library.path, library.clock())
    choose_place(desk.window, "Back up", start, save)
