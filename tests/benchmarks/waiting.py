"""Prints what the GM waits for beside an encounter: `python tests/benchmarks/waiting.py`.

It asks the window for a million fights, and then for the usual number. Linux only.
"""

import gc
import os
import sys
import tempfile
import time
from itertools import pairwise
from multiprocessing import active_children
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from baseline import ogres_win_rate
from wildshift.rules.encounter import Encounter
from wildshift.ui.app import SWITCH_INTERVAL
from wildshift.ui.editors.encounter.forecast_view import ForecastView
from wildshift.ui.shell.library_windows import LibraryWindows
from wildshift.user_files.preferences import Preferences

BASELINE_FIGHTS = 10_000


def wait_for_result(view, clock=time.perf_counter):
    """Returns the times at which the window was free to answer a key, a millisecond apart."""
    loop, pulse, free_at = QEventLoop(), QTimer(interval=1), [clock()]

    def note():
        free_at.append(clock())
        if view.result is not None:
            loop.quit()

    pulse.timeout.connect(note)
    pulse.start()
    loop.exec()
    return free_at


def measure(view, key, baseline_seconds):
    def words(seconds):
        fights = seconds / baseline_seconds * BASELINE_FIGHTS
        return f"{seconds * 1000:,.0f} ms ({fights:,.0f} baseline fights)"

    shown_at = []
    view.show_figures = lambda result: (
        ForecastView.show_figures(view, result),
        shown_at.append(time.perf_counter()),
    )
    number, began = view.findChild(QComboBox), time.perf_counter()
    QTest.keyClick(number, key)
    free_at = wait_for_result(view)
    pauses = sorted(after - before for before, after in pairwise(free_at))
    print(f"{number.currentText()}: done in {words(free_at[-1] - began)}.")
    print(f"  First figures in {words(shown_at[0] - began)}.")
    print(f"  The window's longest pause was {words(pauses[-1])}.")


def megabytes(process_id):
    lines = Path(f"/proc/{process_id}/status").read_text().splitlines()
    return next(int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM"))


def main():
    began = time.perf_counter()
    ogres_win_rate(BASELINE_FIGHTS)
    baseline_seconds = time.perf_counter() - began
    sys.setswitchinterval(SWITCH_INTERVAL)
    application = QApplication(["waiting", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as folder:
        windows = LibraryWindows(Preferences())
        windows.start(Path(folder, "library.wildshift"))
        gc.freeze()  # As the app does, once it has started.
        library = windows.window.context.library
        windows.window.open(library.identify("The toll bridge", "encounter", Encounter))
        while not (view := windows.window.findChild(ForecastView)):
            application.processEvents()
        wait_for_result(view)
        measure(view, Qt.Key.Key_End, baseline_seconds)
        measure(view, Qt.Key.Key_Home, baseline_seconds)
        workers = [round(megabytes(each.pid)) for each in active_children()]
        print(f"Peak memory: {megabytes(os.getpid()):.0f} MB, and for each worker {workers}.")
        windows.close()


if __name__ == "__main__":
    main()
