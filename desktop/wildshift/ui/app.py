"""Starting the application."""

import os
import signal
import sys
from pathlib import Path

from wildshift.errors import WildshiftError
from wildshift.ui import preflight
from wildshift.workspace import Workspace

SWITCH_INTERVAL = 0.0002
"""Seconds. At Python's default, the forecast thread starves the window of the interpreter."""


def run(library: Path) -> int:
    preflight.check_display(os.environ)
    preflight.check_libraries()
    from PySide6.QtCore import Qt, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication, QMessageBox

    from wildshift.ui.window import MainWindow

    def leave_before_abort(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print("wildshift:", preflight.explain_failure(message), file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(leave_before_abort)
    application = QApplication(["wildshift"])
    qInstallMessageHandler(None)
    application.setApplicationName("Wildshift")
    sys.setswitchinterval(SWITCH_INTERVAL)
    try:
        workspace = Workspace(library)
    except WildshiftError as error:
        box = QMessageBox(QMessageBox.Icon.Warning, "Wildshift", str(error))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
        raise
    with workspace:
        window = MainWindow(workspace)
        for interruption in (signal.SIGINT, signal.SIGTERM):
            signal.signal(interruption, lambda *_: application.closeAllWindows())
        window.show()
        return application.exec()
