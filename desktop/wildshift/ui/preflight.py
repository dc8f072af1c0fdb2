"""Finding out, before Qt can abort, whether this machine can show a window."""

import ctypes
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from wildshift.errors import WildshiftError

DEBIAN_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libx11-xcb1 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 "
    "libxcb-render-util0 libxcb-shape0 libxcb-xkb1"
)
FEDORA_PACKAGES = (
    "mesa-libEGL mesa-libGL fontconfig dbus-libs libxkbcommon-x11 xcb-util-cursor xcb-util-wm "
    "xcb-util-keysyms"
)
INSTALL = (
    f"On Debian or Ubuntu, run: sudo apt install {DEBIAN_PACKAGES}. "
    f"On Fedora: sudo dnf install {FEDORA_PACKAGES}."
)
NO_DISPLAY = (
    "Run Wildshift from a desktop, or install xvfb and use xvfb-run. "
    "The commands in wildshift --help need no display."
)


def check_display(environment: Mapping[str, str]) -> None:
    named = any(environment.get(key) for key in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if sys.platform == "linux" and not named:
        raise WildshiftError(f"There is no display to open the window on. {NO_DISPLAY}")


def check_libraries() -> None:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise WildshiftError(_missing(error)) from None


def explain_failure(qt_message: str) -> str:
    """Why Qt couldn't start. Its own message often blames the wrong library."""
    from PySide6.QtCore import QLibraryInfo

    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms/libqxcb.so")
    if not plugin.exists():
        return f"Qt couldn't start: {qt_message}"
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        return _missing(error)
    tried = (f"{key}={os.environ.get(key, '')}" for key in ("DISPLAY", "QT_QPA_PLATFORM"))
    return f"Can't connect to the display ({', '.join(tried)}). {NO_DISPLAY}"


def _missing(error: Exception) -> str:
    if library := re.search(r"lib[\w.+-]+\.so[\d.]*", str(error)):
        return f"The window needs the system library {library[0]}. {INSTALL}"
    return f"The window needs Qt, which didn't load ({error}). Install PySide6-Essentials."


if __name__ == "__main__":
    try:
        check_libraries()
    except WildshiftError as problem:
        sys.exit(str(problem))
