"""What the forecasts beside an encounter and an adventure share: keeping up with each edit."""

from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QScrollArea, QWidget

from wildshift.errors import WildshiftError
from wildshift.ui.widgets.basics import button, column, label, panel, row, scrolling
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.ui.worker import PreviewedWork, Worker


class LiveForecast(QWidget):
    """A forecast that starts again after each edit, and shows first figures while it runs."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._asked: object = None
        self.result: Any = None
        """None until the forecast of the entry as it now stands is in."""
        self._word, self._verdict = label("Playing…", "title"), label(wrap=True)
        self._verdict.setAccessibleName("Verdict")
        self._job = JobBar(worker)
        self._job.previewed.connect(self._show_preview)
        self._job.done.connect(self._show_result)
        self._job.failed.connect(self._show_obstacle)
        self._job.stopped.connect(self._show_stopped)
        self._again = button("Run again", self.refresh, "refresh")
        self._figures = column(spacing=6)
        self._details = panel(self._figures)
        self._details.hide()

    def question(self) -> tuple[object, PreviewedWork]:
        """All that the forecast depends on, and the work of making it."""
        raise NotImplementedError

    def show_figures(self, result: Any) -> None:
        raise NotImplementedError

    def result_changed(self) -> None:
        """Called when `result` is set or dropped, and at each refresh that finds it still good."""

    def body(self, *beside_the_title: QWidget, notice: QWidget | None = None) -> QScrollArea:
        """`notice` goes under the verdict, and is there even when no forecast can be made."""
        title = row(self._word, self._job, *beside_the_title)
        title.setStretch(1, 1)
        top = (title, self._verdict, notice) if notice else (title, self._verdict)
        return scrolling(*top, self._again, self._details, role="paper", margin=18)

    def refresh(self) -> None:
        self._again.hide()
        try:
            asked, work = self.question()
        except WildshiftError as error:
            self._job.cancel()
            self._show_obstacle(str(error))
            return
        if asked != self._asked:
            self._asked, self.result = asked, None
            self.result_changed()
            self._job.run_with_previews(work)
            if self._details.isHidden():
                self._word.setText("Playing…")
                self._verdict.clear()
        elif self.result:
            self._show_result(self.result)

    def _show_stopped(self) -> None:
        self._show_obstacle("The run was cancelled.")
        self._again.show()
        QTimer.singleShot(0, self, self._resume_after_dialog)

    def _resume_after_dialog(self) -> None:
        """A dialog such as Export may have taken the thread for its own odds as it opened."""
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QDialog):
            dialog.finished.connect(self.refresh, Qt.ConnectionType.QueuedConnection)

    def _show_obstacle(self, reason: str) -> None:
        self._asked = self.result = None
        self.result_changed()
        self._word.setText("No forecast")
        self._verdict.setText(reason)
        self._details.hide()
        self._again.hide()

    def _show_result(self, result: object) -> None:
        self.result = result
        self._show_preview(result)
        self.result_changed()

    def _show_preview(self, result: object) -> None:
        self.show_figures(result)
        self._details.show()
