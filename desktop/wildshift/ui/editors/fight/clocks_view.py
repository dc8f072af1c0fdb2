"""A supers scene's clocks, for the GM: a line and a bar for each."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from wildshift.tracker.scene_clocks import SceneClock
from wildshift.ui.widgets.basics import column, label, panel, row, tip
from wildshift.ui.widgets.elided_label import ElidedLabel

BAR_STEPS = 100
ROOMY = 360
"""Any narrower, and a long name is cut short, since wrapping it would crowd out the order."""


class ClocksView(QWidget):
    """It is hidden when there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Clocks")
        self._lines = column(spacing=4)
        self._lines.setContentsMargins(0, 0, 0, 4)
        self.setLayout(self._lines)
        self._shown: list[tuple[SceneClock, QWidget]] = []
        self._wraps = True

    def show_clocks(self, clocks: Sequence[SceneClock]) -> None:
        self.setVisible(bool(clocks))
        if list(clocks) != [clock for clock, _ in self._shown]:
            self._build(clocks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._wraps != (wraps := self.width() >= ROOMY):
            self._wraps = wraps
            self._build([clock for clock, _ in self._shown])

    def _build(self, clocks: Sequence[SceneClock]) -> None:
        for _, line in self._shown:
            line.hide()
            line.deleteLater()
        self._shown = [(clock, _line(clock, wraps=self._wraps)) for clock in clocks]
        for _, line in self._shown:
            self._lines.addWidget(line)
            line.show()
        self.setAccessibleDescription("\n".join(map(str, clocks)))


def _line(clock: SceneClock, *, wraps: bool) -> QWidget:
    details = label(clock.details, "warning" if clock.is_urgent else "hint")
    details.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
    name = label(clock.name, wrap=True) if wraps else ElidedLabel(clock.name)
    name.setToolTip(tip(clock.name))
    words = row(name, details)
    words.setStretch(0, 1)
    if clock.share is None:
        return panel(words)
    bar = QProgressBar(maximum=BAR_STEPS, value=round(clock.share * BAR_STEPS), textVisible=False)
    bar.setAccessibleName(clock.name)
    return panel(column(words, bar, spacing=1))
