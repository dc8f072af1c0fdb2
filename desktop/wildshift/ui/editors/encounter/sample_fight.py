"""One fight of a forecast, blow by blow, for a GM who wants to see what the odds are made of."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from wildshift.combat.lineup import Lineup
from wildshift.combat.single import one_fight
from wildshift.exchange.sheets.model import Prose, Sheet
from wildshift.rules.figures import counted
from wildshift.ui.widgets.basics import button, column, row
from wildshift.ui.widgets.sheet_view import SheetView

TITLES = {"win": "The party wins", "loss": "The party loses", "unfinished": "Nobody wins"}


class SampleFightDialog(QDialog):
    def __init__(self, lineup: Lineup, parent: QWidget) -> None:
        super().__init__(parent)
        self._lineup, self._log = lineup, SheetView()
        another = button("Play another", self._play, "dice-multiple")
        self.setLayout(
            column(self._log, row(another, None, button("Close", self.accept)), margin=12)
        )
        self.setWindowTitle("A sample fight")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(680, 600)
        self._play()

    def _play(self) -> None:
        story = one_fight(self._lineup)
        subtitle = f"{counted(story.rounds, 'round')} under {self._lineup.rules.name}"
        rounds = (part.partition("\n") for part in "\n".join(story.log).split("\nRound "))
        blocks = (Prose(f"Round {n.removeprefix('Round ')}", text) for n, _, text in rounds)
        self._log.show_sheet(Sheet(TITLES[story.result], subtitle).add(*blocks))
        self._log.verticalScrollBar().setValue(0)
