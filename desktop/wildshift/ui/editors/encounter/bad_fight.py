"""One of a forecast's own fights that went wrong, blow by blow."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor

from wildshift.forecast.bad_fights import BadFight, Trouble, find_bad_fight
from wildshift.forecast.balance import Goal
from wildshift.forecast.retainers import PartyForecast
from wildshift.progress import Progress
from wildshift.rules.encounter import Encounter
from wildshift.tracker.stories import Story, replay
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, hint, label, row
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.ui.widgets.log_view import LogView
from wildshift.workspace.forecasts.lineups import SEED, lineup_for

MOST_NAMED = 8


class BadFightDialog(Dialog):
    """Shows the logs of the forecast's fights that had some trouble, one after another."""

    def __init__(
        self, opened: OpenEntry[Encounter], result: PartyForecast, trouble: Trouble
    ) -> None:
        super().__init__(opened.context.window)
        self._lineup = lineup_for(opened.context.workspace, opened.document)
        self._fights, self._trouble, self._next = result.fights, trouble, 0
        self._event = Goal(trouble, 0, result.supers).event
        self._bad_fights = round(getattr(result, trouble) * result.fights)
        self._ending, self._about, self._log = label("Looking…", "heading"), hint(), LogView()
        self._ending.setAccessibleName("Ending")
        self._about.setAccessibleName("Which fight")
        self._job = JobBar(opened.context.worker)
        self._job.done.connect(self._show)
        self._job.failed.connect(self._about.setText)
        self._job.stopped.connect(lambda: self._about.setText("The search was cancelled."))
        another = button("Show another", self._search, "dice-multiple")
        buttons = row(another, self._job, button("Close", self.accept))
        buttons.setStretch(1, 1)
        self.setLayout(column(self._ending, self._about, self._log, buttons, margin=12))
        self.setWindowTitle("How it goes wrong")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(720, 600)
        self._search()

    def _search(self) -> None:
        lineup, fights, trouble, first = self._lineup, self._fights, self._trouble, self._next

        def work(progress: Progress) -> tuple[BadFight, Story]:
            found = find_bad_fight(lineup, SEED, fights, trouble, first, progress)
            return found, replay(lineup, SEED, found.number)

        self._job.run(work)

    def _show(self, outcome: tuple[BadFight, Story]) -> None:
        found, story = outcome
        self._next = found.number + 1
        self._ending.setText(story.ending)
        self._about.setText(
            f"{_the_dead(found.dead)}This is fight {found.number + 1:,} of the forecast's "
            f"{self._fights:,}, and {self._event} in {self._bad_fights:,} of them."
        )
        self._log.show_log(story.log)
        self._log.moveCursor(QTextCursor.MoveOperation.Start)


def _the_dead(names: list[str]) -> str:
    if not names:
        return ""
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return f"Dead: {', '.join(names[:MOST_NAMED])}{more}. "
