"""Starting the application. The window shows first, and the slow imports come after."""

import builtins
import gc
import os
import signal
import sys
from pathlib import Path

from wildshift.ui import preflight
from wildshift.user_files.location import data_folder
from wildshift.user_files.preferences import Preferences

PAINT_PATIENCE = 300
"""Milliseconds. A window that opens minimised is never painted."""
SWITCH_INTERVAL = 0.0002
"""Seconds. At Python's default, the forecast thread starves the window of the interpreter."""


def run(library: Path | None, *, in_open_window: bool = False) -> int:
    """With `in_open_window`, a Wildshift that is already running is asked to open the library."""
    gc.disable()  # What starting up makes is there for good, so looking through it is wasted.
    preflight.check_display(os.environ)
    preflight.check_libraries()
    # PySide reads the source of every later import, for a feature that we don't use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from PySide6.QtCore import QEventLoop, QTimer, QtMsgType, qInstallMessageHandler

    from wildshift.ui.double_click import Application, NoteReader, hand_over
    from wildshift.ui.scaling import scaled
    from wildshift.ui.shell.window import MainWindow

    if library and in_open_window and hand_over(library):
        return 0

    def leave_before_abort(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print("wildshift:", preflight.explain_failure(message), file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(leave_before_abort)
    preferences = Preferences(data_folder() / "preferences.json")
    with scaled(preferences.chosen.text_size / 100):
        application = Application(["wildshift"])
    qInstallMessageHandler(None)
    application.setApplicationName("Wildshift")
    application.setDesktopFileName("wildshift")
    application.setQuitOnLastWindowClosed(False)
    window, first_paint = MainWindow(preferences), QEventLoop()
    window.painted.connect(first_paint.quit)
    window.show()
    QTimer.singleShot(PAINT_PATIENCE, first_paint.quit)
    first_paint.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    from wildshift.ui.library.error_dialog import ErrorReporter
    from wildshift.ui.shell.library_windows import LibraryWindows
    from wildshift.user_files.error_log import log_path

    sys.setswitchinterval(SWITCH_INTERVAL)
    windows = LibraryWindows(preferences, blank=window)
    windows.finished.connect(application.exit)
    windows.reopening.connect(_start_again)
    # Python hears of a signal only when it next runs, which a dialog alone never makes it do.
    pulse = QTimer(interval=500)
    pulse.timeout.connect(lambda: None)
    pulse.start()
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda *_: QTimer.singleShot(0, application.closeAllWindows))
    with ErrorReporter(log_path()).catching():
        windows.start(library)
        notes = NoteReader(windows)
        notes.opened.connect(windows.bring_up)
        gc.freeze()
        gc.enable()
        status = application.exec()
        notes.stop()
        windows.close()
    return status


def _start_again(library: Path) -> None:
    from PySide6.QtCore import QProcess

    module = [] if getattr(sys, "frozen", False) else ["-m", "wildshift"]
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    QProcess.startDetached(sys.executable, [*module, f"--library={library.absolute()}"])
