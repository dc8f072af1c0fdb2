"""One fight of a forecast, blow by blow, for a GM who wants to see what the odds are made of."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog

from wildshift.rules.encounter import Encounter
from wildshift.ui.desk import OpenEntry
from wildshift.ui.widgets.basics import button, column, label, row
from wildshift.ui.widgets.log_view import LogView
from wildshift.workspace.play.running import play_whole


class SampleFightDialog(QDialog):
    def __init__(self, opened: OpenEntry[Encounter]) -> None:
        super().__init__(opened.desk.window)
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
        desk = self._opened.desk
        story = play_whole(desk.workspace, self._opened.document, desk.dice)
        self._ending.setText(story.ending)
        self._log.show_log(story.log)
        self._log.moveCursor(QTextCursor.MoveOperation.Start)
