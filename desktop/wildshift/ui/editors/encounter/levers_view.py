"""What would change an encounter's odds. It is worked out after the main figures."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from wildshift.errors import WildshiftError
from wildshift.forecast.levers import MOST_LEVERS, Explanation, explain
from wildshift.forecast.retainers import PartyForecast
from wildshift.progress import Progress
from wildshift.rules.encounter import Encounter
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import (
    button,
    column,
    heading,
    hint,
    label,
    panel,
    row,
    small_button,
)
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.workspace.forecasts.changes import variants_job, with_change
from wildshift.workspace.forecasts.lever_reports import NO_LEVERS, effect_words
from wildshift.workspace.forecasts.lineups import SEED

SHOWN_AT_FIRST = 3
ROW_HEIGHT = 38
RETRY_MILLISECONDS = 200


class LeversView(QWidget):
    """Lists the changes that move a forecast most, each with a button that makes it."""

    styles_known = Signal()

    def __init__(self, opened: OpenEntry[Encounter]) -> None:
        super().__init__()
        self._opened = opened
        self._result: PartyForecast | None = None
        self._running = False
        self.explanation: Explanation | None = None
        """None until the styles are in. It has no levers until `finished`."""
        self.finished = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._start)
        self._job = JobBar(opened.context.worker)
        self._job.previewed.connect(self._take_styles)
        self._job.done.connect(self._take_levers)
        self._job.failed.connect(self._give_up)
        self._job.stopped.connect(partial(self._give_up, "The comparison was cancelled."))
        self._note = hint()
        self._note.setAccessibleName("What would change it")
        self._again = button("Compare again", self._start, "refresh")
        self._more = small_button("Show more changes", self._show_levers, "chevron-down")
        self._more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._more.setCheckable(True)
        self._rows = [_LeverRow(self._apply) for _ in range(MOST_LEVERS)]
        title = row(heading("What would change it"), self._job, self._more)
        title.setStretch(1, 1)
        # The room is kept while the list is empty, so that what is below it doesn't jump.
        room = panel(column(self._note, self._again, *self._rows, None, spacing=0))
        room.setMinimumHeight(SHOWN_AT_FIRST * ROW_HEIGHT)
        self.setLayout(column(title, room, spacing=2))
        self.forget()

    def forget(self) -> None:
        """The forecast that it explained is out of date."""
        self._job.cancel()
        self._result = self.explanation = None
        self.finished = False
        self._say("Once the forecast is in, changes are tried on the same dice.")

    def explain(self, result: PartyForecast) -> None:
        """Start, unless the work is done or under way."""
        self._result = result
        self._start()

    def _start(self) -> None:
        result = self._result
        if result is None or self.finished or self._running or not self.window().isEnabled():
            return
        if QApplication.activeModalWidget():  # Starting now would cancel a job of the dialog's.
            self._retry.start()
            return
        try:
            build = variants_job(self._opened.context.workspace, self._opened.document)
        except WildshiftError as error:
            self._give_up(str(error))
            return

        def work(progress: Progress, preview: Callable[[Explanation], None]) -> Explanation:
            return explain(build(progress), result, SEED, progress, preview)

        self._job.run_with_previews(work)
        self._running = True
        self._say("Trying changes on the same dice…")

    def _take_styles(self, explanation: Explanation) -> None:
        self.explanation = explanation
        self.styles_known.emit()

    def _take_levers(self, explanation: Explanation) -> None:
        self.explanation, self.finished, self._running = explanation, True, False
        self._say("" if explanation.levers else NO_LEVERS)

    def _give_up(self, reason: str) -> None:
        self._running = False
        self._say(reason)
        self._again.show()

    def _say(self, words: str) -> None:
        self._note.setText(words)
        self._note.setVisible(bool(words))
        self._again.hide()
        self._show_levers()

    def _show_levers(self) -> None:
        levers = self.explanation.levers if self.explanation else []
        self._more.setVisible(len(levers) > SHOWN_AT_FIRST)
        self._more.setText(f"{len(levers) - SHOWN_AT_FIRST} more")
        shown = levers if self._more.isChecked() else levers[:SHOWN_AT_FIRST]
        for place, line in enumerate(self._rows):
            line.setVisible(place < len(shown))
        for line, lever in zip(self._rows, shown, strict=False):
            assert self._result is not None
            line.show_lever(lever.change, effect_words(self._result, lever))

    def _apply(self, change: str) -> None:
        library = self._opened.context.library
        self._opened.change(lambda encounter: with_change(encounter, change, library))


class _LeverRow(QFrame):
    """One change, its effect, and the button that makes it."""

    def __init__(self, apply: Callable[[str], None]) -> None:
        super().__init__()
        self._change, self._effect = label("", "strong", wrap=True), label("", "caption", wrap=True)
        self._button = button("Apply", lambda: apply(self._change.text()))
        layout = row(column(self._change, self._effect, spacing=0), self._button)
        layout.setStretch(0, 1)
        layout.setContentsMargins(0, 2, 0, 2)
        self.setLayout(layout)
        self.setMinimumHeight(ROW_HEIGHT)

    def show_lever(self, change: str, effect: str) -> None:
        self._change.setText(change)
        self._effect.setText(effect)
        self._button.setAccessibleName(f"Apply: {change}")
        self._button.setAccessibleDescription(effect)
