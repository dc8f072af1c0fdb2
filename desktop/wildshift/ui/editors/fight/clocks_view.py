"""A supers scene's clocks, for the GM: a line and a bar for each."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from wildshift.tracker.scene_clocks import SceneClock
from wildshift.ui.widgets.basics import column, label, panel, row

BAR_STEPS = 100


class ClocksView(QWidget):
    """It is hidden when there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Clocks")
        self._lines = column(spacing=4)
        self._lines.setContentsMargins(0, 0, 0, 4)
        self.setLayout(self._lines)
        self._shown: list[tuple[SceneClock, QWidget]] = []

    def show_clocks(self, clocks: Sequence[SceneClock]) -> None:
        self.setVisible(bool(clocks))
        if list(clocks) == [clock for clock, _ in self._shown]:
            return
        for _, line in self._shown:
            line.hide()
            line.deleteLater()
        self._shown = [(clock, _line(clock)) for clock in clocks]
        for _, line in self._shown:
            self._lines.addWidget(line)
        self.setAccessibleDescription("\n".join(map(str, clocks)))


def _line(clock: SceneClock) -> QWidget:
    details = label(clock.details, "warning" if clock.is_urgent else "hint")
    details.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
    words = row(label(clock.name, wrap=True), details)
    words.setStretch(0, 1)
    if clock.share is None:
        return panel(words)
    bar = QProgressBar(maximum=BAR_STEPS, value=round(clock.share * BAR_STEPS), textVisible=False)
    bar.setAccessibleName(clock.name)
    return panel(column(words, bar, spacing=1))
