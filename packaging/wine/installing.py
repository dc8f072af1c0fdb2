"""Installing, upgrading and removing the app, and what each should leave behind."""

from pathlib import Path

from bundle.layout import NOTICES
from driving.app import expect
from driving.desktop import Failure, wait_for
from wildshift import __version__
from wine.installed import InstalledApp
from wine.work_folder import empty

LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Wildshift"
FILE_TYPES = (r"Software\Classes\.wildshift", r"Software\Classes\Wildshift.Library")
STOPPED = 2
"""The installer's status when it gives up."""


def install(app: InstalledApp, installer: Path) -> None:
    """For a user who has never had the app."""
    for folder in (app.folder, app.data, app.documents):
        empty(folder)
    app.wine.run(installer, "/S")
    expect(app.wine.run("reg", "query", LISTING, "/v", "DisplayVersion"), __version__)
    expect((app.folder / NOTICES).read_text(encoding="utf-8"), "Visual C++ runtime")
    for key in FILE_TYPES:  # Windows looks among the user's file types too, but Wine doesn't.
        app.wine.run("reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f")
    print("It installed.")


def refuse_while_open(app: InstalledApp, installer: Path) -> None:
    before = set(app.folder.rglob("*"))
    app.wine.run(installer, "/S", status=STOPPED)
    if set(app.folder.rglob("*")) != before:
        raise Failure("The installer removed files of the running app.")
    print("While the window was open, the installer stopped and removed nothing.")


def upgrade(app: InstalledApp, installer: Path, hero: str) -> None:
    """Over a copy that is made to look like an earlier version."""
    leftover = app.folder / "_internal/no-longer-needed.dll"
    leftover.touch()
    app.wine.run("reg", "add", LISTING, "/v", "DisplayVersion", "/d", "0.0.1", "/f")
    app.wine.run(installer, "/S")
    expect(app.wine.run("reg", "query", LISTING, "/v", "DisplayVersion"), __version__)
    if leftover.exists():
        raise Failure("The upgrade left a file of the earlier version.")
    expect(app.run("show", hero), hero)
    print(f"It upgraded, and still has {hero}.")


def uninstall(app: InstalledApp) -> None:
    library = app.data / "library.wildshift"
    before = library.read_bytes()
    app.wine.run(app.folder / "uninstall.exe", "/S")  # It carries on as a copy of itself.
    keys = (LISTING, *(rf"HKCU\{key}" for key in FILE_TYPES))
    wait_for("the app's registry keys to go", lambda: not any(_exists(app, key) for key in keys))
    if left := [path for path in (app.folder, app.menu_link) if path.exists()]:
        raise Failure(f"Uninstalling left {left}.")
    if library.read_bytes() != before:
        raise Failure("Uninstalling changed the library.")
    print("It was removed cleanly, and the library stayed.")


def _exists(app: InstalledApp, key: str) -> bool:
    query = app.wine.start("reg", "query", key)
    query.communicate()
    return query.returncode == 0
