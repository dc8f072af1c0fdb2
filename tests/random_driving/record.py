"""The steps taken and the faults met, and a watch for hangs."""

import faulthandler
import sys
import threading
import traceback
import warnings
from collections import deque

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

HANG_SECONDS = 240
"""Far more than any step needs, even on a slow and busy machine."""
HARMLESS_REMARKS = ("This plugin does not support", "Failed to create a precise timer")
"""Those that `pyproject.toml` has the tests ignore."""


class Record:
    """Prints each fault once, with the seed and the steps that led to it."""

    def __init__(self, seed, verbose):
        self._seed, self._verbose = seed, verbose
        self._latest = deque(maxlen=12)
        self._faults = set()
        self.steps = 0
        faulthandler.enable()
        warnings.simplefilter("error")
        sys.excepthook = lambda kind, error, trace: self.exception(error)
        sys.unraisablehook = threading.excepthook = lambda caught: self.exception(caught.exc_value)
        qInstallMessageHandler(self._hear_from_qt)

    @property
    def faults(self):
        return len(self._faults)

    def step(self, words):
        """A hang or a crash ends the process with every thread's stack. Use --verbose for those."""
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        self.steps += 1
        self._latest.append(f"{self.steps:>6}  {words}")
        if self._verbose:
            print(self._latest[-1], flush=True)

    def add_detail(self, detail):
        self._latest.append(f"{'':8}  {detail}")
        if self._verbose:
            print(self._latest[-1], flush=True)

    def fault(self, words, more=""):
        if words not in self._faults:
            self._faults.add(words)
            print(f"\nFAULT with seed {self._seed}: {words}", more, *self._latest, sep="\n")
            sys.stdout.flush()

    def exception(self, error):
        self.fault(repr(error), "".join(traceback.format_exception(error)))

    def _hear_from_qt(self, kind, context, message):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and (
            not any(each in message for each in HARMLESS_REMARKS)
        ):
            self.fault(f"Qt says: {message}", "".join(traceback.format_stack(limit=6)))
