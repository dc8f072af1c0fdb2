"""Starting the application."""

import os
import signal
import sys
from pathlib import Path

from wildshift.ui import preflight
from wildshift.workspace.error_log import log_path
from wildshift.workspace.location import data_folder
from wildshift.workspace.preferences import Preferences

SWITCH_INTERVAL = 0.0002
"""Seconds. At Python's default, the forecast thread starves the window of the interpreter."""


def run(library: Path | None) -> int:
    preflight.check_display(os.environ)
    preflight.check_libraries()
    from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    from wildshift.ui.keeping.campaigns import Campaigns
    from wildshift.ui.keeping.error_dialog import ErrorReporter

    def leave_before_abort(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print("wildshift:", preflight.explain_failure(message), file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(leave_before_abort)
    application = QApplication(["wildshift"])
    qInstallMessageHandler(None)
    application.setApplicationName("Wildshift")
    sys.setswitchinterval(SWITCH_INTERVAL)
    application.setQuitOnLastWindowClosed(False)
    campaigns = Campaigns(Preferences(data_folder() / "preferences.json"))
    campaigns.finished.connect(application.exit)
    # Python hears of a signal only when it next runs, which a dialog alone never makes it do.
    pulse = QTimer(interval=500)
    pulse.timeout.connect(lambda: None)
    pulse.start()
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda *_: QTimer.singleShot(0, application.closeAllWindows))
    with ErrorReporter(log_path()).catching():
        campaigns.start(library)
        status = application.exec()
        campaigns.close()
    return status
