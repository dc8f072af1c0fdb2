"""The place beside an editor where its forecast goes."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame

from wildshift.ui.editors.live_forecast import LiveForecast
from wildshift.ui.forms.form import Form
from wildshift.ui.widgets.basics import column

RETRY_MILLISECONDS = 100


class ForecastPane(QFrame):
    """Builds its forecast once the page is painted, so the editor needn't wait for the kernel."""

    def __init__(self, form: Form, build: Callable[[], LiveForecast]) -> None:
        super().__init__()
        self._build = build
        self._forecast: LiveForecast | None = None
        self.setProperty("role", "paper")
        form.watch(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._forecast is None:
            QTimer.singleShot(0, self, self._fill)

    def _fill(self) -> None:
        if self._forecast or not self.isVisible() or not self.window().isEnabled():
            return
        if QApplication.activeModalWidget():  # Starting now would cancel a job of the dialog's.
            QTimer.singleShot(RETRY_MILLISECONDS, self, self._fill)
            return
        self._forecast = self._build()
        self.setLayout(column(self._forecast))
        self._forecast.show()
        self._refresh()

    def _refresh(self) -> None:
        if self._forecast:
            self._forecast.refresh()
