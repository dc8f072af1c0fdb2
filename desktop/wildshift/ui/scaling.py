"""The text size. It is Qt's own scale factor, so every control and drawing grows with its text."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6 import QtGui
from PySide6.QtCore import QRect, QSize, Qt, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QWidget

SCALE = "QT_SCALE_FACTOR"
FRAME = QSize(4, 32)
"""Room for the title bar, whose size isn't known until a window shows."""

# Qt has no public way to change its scale once it has started, but its library exports one.
# These are that library, and the names that compilers give to QHighDpiScaling::setGlobalFactor.
if sys.platform == "win32":
    QT_GUI, SET_FACTOR = "Qt6Gui.dll", "?setGlobalFactor@QHighDpiScaling@@SAXN@Z"
else:
    QT_GUI, SET_FACTOR = QtGui.__file__, "_ZN15QHighDpiScaling15setGlobalFactorEd"


@contextmanager
def scaled(factor: float) -> Iterator[None]:
    """An application that is made inside this starts at `factor` times the desktop's own scale."""
    desktops = os.environ.get(SCALE, "")
    os.environ[SCALE] = str(factor * _desktop_scale())
    try:
        yield
    finally:
        os.environ[SCALE] = desktops
        if not desktops:
            del os.environ[SCALE]


def rescale(factor: float) -> bool:
    """Change the scale of the windows that are open. Says whether this release of Qt can."""
    try:
        set_factor = ctypes.CDLL(QT_GUI)[SET_FACTOR]
    except (OSError, AttributeError):
        return False
    active, windows = QApplication.activeWindow(), QApplication.topLevelWidgets()
    showing = {
        each: (each.windowState(), _size_to_keep(each)) for each in windows if each.isVisible()
    }
    for window in windows:
        window.hide()
        window.destroy()  # only the desktop's window, and none of the widgets in it
    handler = qInstallMessageHandler(lambda *_: None)  # Qt expects to have no windows yet.
    set_factor(ctypes.c_double(factor * _desktop_scale()))
    qInstallMessageHandler(handler)
    for window, (state, size) in showing.items():
        _show_again(window, state, size)
    if active:
        active.activateWindow()
    return True


def room_for(window: QWidget) -> QSize:
    """The largest that a window can be on its screen."""
    return window.screen().availableSize() - FRAME


def _size_to_keep(window: QWidget) -> QSize:
    """A window that fills the screen will still do so when its text is smaller."""
    fills_the_screen = window.width() >= room_for(window).width()
    return window.maximumSize() if fills_the_screen else window.size()


def _show_again(window: QWidget, state: Qt.WindowState, size: QSize) -> None:
    """A window grows with its text, for as long as the screen has room."""
    window.setWindowState(Qt.WindowState.WindowNoState)
    place = QRect(window.pos(), size.boundedTo(room_for(window)) + FRAME)
    place.moveCenter(window.screen().availableGeometry().center())
    window.resize(place.size() - FRAME)
    window.move(place.topLeft())
    window.setWindowState(state)
    window.setVisible(True)


def _desktop_scale() -> float:
    try:
        return float(os.environ.get(SCALE, ""))
    except ValueError:
        return 1
