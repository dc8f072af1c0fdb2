"""Takes one move after another, favouring those least tried.

Moves are made from a timer, so they go on inside a dialog or menu that blocks the move before.
"""

import random
import re
import signal
from collections import Counter
from functools import partial

from PySide6.QtCore import Qt, QThread, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QProgressDialog

import campaign
import checks
import hands
from moves import Move, Moves
from record import Record
from wildshift.dice import RandomRoller
from wildshift.rules.document import kind_of
from wildshift.ui.shell.entry_page import EntryPage
from wildshift.ui.shell.library_windows import LibraryWindows
from wildshift.ui.widgets.busy_dialog import is_waiting
from wildshift.user_files.preferences import Preferences
from wildshift.workspace.play.running import start_fight

STEPS_BEFORE_RETURNING = 200
"""A move may open some other library. This often, the one with everything in it is opened again."""
TICK_MILLISECONDS = 15
UNDO_CHANCE = CLOSE_CHANCE = RESIZE_CHANCE = 0.04
RETURN_CHANCE = 0.4
"""Of going back to the kind of entry that was asked for, when another is open."""
SIZES = ((1280, 720), (1366, 768), (1000, 600), (800, 500))
LONGEST_PAUSE = 3000
"""Milliseconds. A timer this short is waiting for typing to stop, so it is run out at once."""


class Driver:
    def __init__(self, scratch, options):
        self._options, self._scratch = options, scratch
        self._path = scratch / "campaign.wildshift"
        self._application = QApplication(["wildshift"])
        self._application.setQuitOnLastWindowClosed(False)
        self._record = Record(options.seed, options.verbose)
        self._chance = random.Random(options.seed)
        self._moves = Moves(self._chance, scratch / "files")
        self._tried, self._dialogs = Counter(), set()
        self._last_key, self._last_keys = None, set()
        self._moves_under_way = []
        """How deeply event loops were nested as each began."""
        self._windows = None

    def run(self):
        """Gives the exit status."""
        campaign.make_files(self._scratch / "files")
        campaign.make_library(self._path, self._options.seed)
        checks.check_libraries_as_they_close(self._record.fault)
        self._launch()
        for interruption in (signal.SIGINT, signal.SIGTERM):
            signal.signal(interruption, self._stop_early)
        QTimer.singleShot(0, self._tick)
        self._application.exec()
        self._windows.close()
        print(
            f"\nSeed {self._options.seed}: {self._record.steps} steps,",
            f"{self._record.faults} faults, {len(self._tried)} distinct actions,",
            f"{len(self._dialogs)} dialogs:",
            ", ".join(sorted(self._dialogs)),
        )
        return int(self._record.faults > 0)

    def _stop_early(self, *_):
        self._options.steps = 0

    def _launch(self):
        preferences = Preferences(self._scratch / "preferences.json")
        self._windows = LibraryWindows(preferences, RandomRoller(self._chance.getrandbits(32)))
        self._windows.finished.connect(self._launch, Qt.ConnectionType.QueuedConnection)
        self._windows.start(self._path)

    def _tick(self):
        QTimer.singleShot(TICK_MILLISECONDS, self._tick)
        depth = QThread.currentThread().loopLevel()
        if depth in self._moves_under_way or self._must_wait():
            return
        self._moves_under_way.append(depth)
        try:
            self._take_a_step()
        except Exception as error:
            self._record.exception(error)
        finally:
            self._moves_under_way.pop()

    def _must_wait(self):
        if is_waiting() or isinstance(QApplication.activeModalWidget(), QProgressDialog):
            return True
        window = self._windows.window
        if window is None or self._options.hasty:
            return False
        pauses = [each for each in window.findChildren(QTimer) if _is_pause(each)]
        for timer in pauses:
            timer.stop()
            timer.timeout.emit()
        return window.context.worker._job is not None

    def _take_a_step(self):
        blocking = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if self._record.steps >= self._options.steps:
            self._wind_up(blocking)
            return
        surface = blocking or self._any_window()
        if surface is None:
            return
        if not QApplication.activePopupWidget() and not surface.isActiveWindow():
            surface.activateWindow()
            QApplication.processEvents()
        if surface.windowType() != Qt.WindowType.Popup and surface is not self._windows.window:
            self._dialogs.add(type(surface).__name__)
        for fault in checks.faults_on(surface):
            self._record.fault(fault)
        move = self._pick(surface)
        self._record.step(f"{_place_of(move.widget)}: {move.verb} {move.control!r:.60}")
        if detail := move.make():
            self._record.add_detail(detail)

    def _wind_up(self, blocking):
        if isinstance(blocking, QDialog):
            blocking.reject()
        elif blocking:
            blocking.close()
        else:
            self._application.exit()

    def _any_window(self):
        """Usually the main one."""
        showing = [each for each in QApplication.topLevelWidgets() if _is_open_window(each)]
        showing.sort(key=lambda each: type(each).__name__)
        weights = [8 if each is self._windows.window else 1 for each in showing]
        return self._chance.choices(showing, weights)[0] if showing else None

    def _pick(self, surface):
        if surface is self._windows.window:
            if self._record.steps % STEPS_BEFORE_RETURNING == 0:
                return Move("open", "the campaign", surface, self._return_to_the_campaign)
            if self._has_strayed(surface) and self._chance.random() < RETURN_CHANCE:
                return Move("open", self._options.kind, surface, self._return_to_the_kind)
            if self._chance.random() < RESIZE_CHANCE:
                size = self._chance.choice(SIZES)
                return Move("resize to", str(size), surface, partial(surface.resize, *size))
            if self._chance.random() < UNDO_CHANCE:
                key = self._chance.choice((Qt.Key.Key_Z, Qt.Key.Key_Z, Qt.Key.Key_Y))
                return Move("Ctrl and", key.name, surface, partial(hands.press, key, hands.CONTROL))
        elif self._chance.random() < CLOSE_CHANCE:
            return Move("close", "the window", surface, surface.close)
        moves = {_key_of(move): move for move in self._moves.on(surface)}
        weights = [_interest(move) / (1 + self._tried[key]) ** 2 for key, move in moves.items()]
        (key,) = self._chance.choices(list(moves), weights)
        if not self._tried[key] and key not in self._last_keys and self._last_key:
            self._tried[self._last_key] = 0.1  # It led to something new, so it may do so again.
        self._tried[key] += 1
        self._last_key, self._last_keys = key, set(moves)
        return moves[key]

    def _return_to_the_campaign(self):
        self._windows.bring_up(self._path)

    def _has_strayed(self, window):
        entry = window.main_view.entry_host.entry()
        open_kind = kind_of(entry.document) if entry else None
        return self._options.kind not in (None, open_kind)

    def _return_to_the_kind(self):
        """Fights get finished, so a new one is started from an encounter."""
        window, kind = self._windows.window, self._options.kind
        context = window.context
        choices = sorted(context.library.names("encounter" if kind == "fight" else kind))
        if not choices:
            return
        chosen = self._chance.choice(choices)
        if kind == "fight":
            encounter = context.library.find_document(chosen)
            context.create(lambda: start_fight(context.workspace, encounter, context.dice, chosen))
        else:
            window.open(chosen)


def _is_pause(timer):
    return timer.isActive() and timer.isSingleShot() and timer.interval() <= LONGEST_PAUSE


def _is_open_window(widget):
    is_tooltip = widget.windowType() == Qt.WindowType.ToolTip
    return widget.isVisible() and widget.isEnabled() and not is_tooltip


def _interest(move):
    """A page has far more in it than the frame around it, and pointing seldom changes anything.

    Pressing keys is one move, but it stands for many.
    """
    if move.verb in ("point at", "drop an entry on"):
        return 0.5
    if move.control == "keys":
        return 30
    return 5 if isinstance(_owner(move.widget), EntryPage) else 1


def _key_of(move):
    """Rows that differ only in a number, or after their first words, count as one control."""
    words = re.findall(r"[A-Za-z]+", move.control.replace("&", ""))
    return _place_of(move.widget), move.verb, " ".join(words[:3])


def _place_of(widget):
    owner = _owner(widget)
    return type(owner.opened.document if isinstance(owner, EntryPage) else owner).__name__


def _owner(widget):
    """The page, dialog or window that a widget is on, or that its menu came from."""
    while widget.parentWidget() and not isinstance(widget, EntryPage):
        if widget.isWindow() and widget.windowType() != Qt.WindowType.Popup:
            break
        widget = widget.parentWidget()
    return widget
