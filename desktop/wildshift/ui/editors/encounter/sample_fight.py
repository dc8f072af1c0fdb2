"""One fight of a forecast, blow by blow, for a GM who wants to see what the odds are made of."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor

from wildshift.forecast.encounter import DEFAULT_FIGHTS
from wildshift.rules.encounter import Encounter
from wildshift.tracker.stories import replay
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, label, row
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.log_view import LogView
from wildshift.workspace.forecasts.lineups import SEED, lineup_for


class SampleFightDialog(Dialog):
    """Shows the log of one of the forecast's own fights, picked at random."""

    def __init__(self, opened: OpenEntry[Encounter]) -> None:
        super().__init__(opened.context.window)
        self._opened, self._log, self._ending = opened, LogView(), label("", "heading")
        self._ending.setAccessibleName("Ending")
        another = button("Play another", self._play, "dice-multiple")
        buttons = row(another, None, button("Close", self.accept))
        self.setLayout(column(self._ending, self._log, buttons, margin=12))
        self.setWindowTitle("A sample fight")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(720, 600)
        self._play()

    def _play(self) -> None:
        context = self._opened.context
        number = context.dice.pick(range(DEFAULT_FIGHTS), "Sample fight")
        story = replay(lineup_for(context.workspace, self._opened.document), SEED, number)
        self._ending.setText(story.ending)
        self._log.show_log(story.log)
        self._log.moveCursor(QTextCursor.MoveOperation.Start)
