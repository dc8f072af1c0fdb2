"""The File menu's items for libraries and backups."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from wildshift.ui.desk import Desk
from wildshift.ui.keeping.backup_dialogs import CheckDialog, RestoreDialog
from wildshift.ui.keeping.files import choose_library, choose_new_library, choose_place
from wildshift.ui.widgets.basics import no_mnemonic
from wildshift.ui.widgets.notice import busy
from wildshift.workspace import safekeeping


def add_library_items(menu: QMenu, desk: Desk) -> None:
    window, path = desk.window, desk.library.path
    menu.addAction("New library…", lambda: choose_new_library(window, path, partial(_new, desk)))
    menu.addAction(
        "Open library…", lambda: choose_library(window, path, desk.switching.emit)
    ).setShortcut(QKeySequence("Ctrl+O"))
    recent = menu.addMenu("Recent libraries")
    recent.aboutToShow.connect(partial(_list_recent, recent, desk))
    menu.addSeparator()
    menu.addAction("Back up…", partial(_back_up, desk))
    menu.addAction("Restore a backup…", lambda: RestoreDialog(desk).open())
    menu.addAction("Check the library…", lambda: CheckDialog(desk).open())


def _new(desk: Desk, path: Path) -> None:
    if path.exists():
        desk.failed.emit(f"{path} is already there. Open it, or choose another name.")
    else:
        desk.switching.emit(path)


def _list_recent(menu: QMenu, desk: Desk) -> None:
    menu.clear()
    for path in filter(Path.exists, map(Path, desk.preferences.chosen.recent)):
        if path != desk.library.path.absolute():
            text = no_mnemonic(f"{path.stem} – {path.parent}".replace("\t", " "))
            menu.addAction(text, partial(desk.switching.emit, path))
    if menu.isEmpty():
        menu.addAction("No others yet").setEnabled(False)


def _back_up(desk: Desk) -> None:
    library = desk.library

    def save(destination: Path) -> None:
        with busy():
            safekeeping.back_up_to(library.path, destination)
        desk.workspace.history.news = f"Backed up to {destination}"

    start = Path.home() / safekeeping.backup_name(library.path, library.clock())
    choose_place(desk.window, "Back up", start, lambda path: desk.attempt(partial(save, path)))
