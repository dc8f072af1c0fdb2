"""Balancing an encounter to a chosen risk: by one foe's count, a boss's strength, or new foes."""

from PySide6.QtCore import Qt

from wildshift.errors import WildshiftError, check_range
from wildshift.forecast.balance import MEASURES, SUPERS_MEASURES, Goal
from wildshift.forecast.speed import slow_kernel_note
from wildshift.rules.encounter import Encounter, sides
from wildshift.rules.supers.tuning import is_unique
from wildshift.ui.editors.encounter.boss_page import BossPage
from wildshift.ui.editors.encounter.count_page import CountPage
from wildshift.ui.editors.encounter.proposals_page import ProposalsPage
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, hint, label, row, tabs
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.inputs import DropDown, NumberBox
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.workspace.forecasts.lineups import rules_for

PAGE_TITLES = ("How many of one foe", "Propose encounters", "Scale a boss")


class BalanceDialog(Dialog):
    """Finds foes for the risk that a GM wants. Each change starts the search again."""

    def __init__(self, opened: OpenEntry[Encounter]) -> None:
        super().__init__(opened.context.window)
        self._chance = NumberBox("Chance wanted", 1, 99)
        self._chance.setValue(10)
        present = sides(opened.document, opened.context.library)
        self._supers = supers = present.supers
        self._measure = DropDown("Risk", SUPERS_MEASURES if supers else MEASURES)
        self._measure.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToContents)
        rules = rules_for(opened.context.workspace, opened.document)
        is_alone = sum(member.count for member, _ in present.party) == 1
        if not supers and (is_alone or rules.at_zero == "unconscious"):
            self._measure.choose("loss")  # Such fights are often lost with nobody dead.
        elif not supers and all(member.henchman for member, _ in present.party):
            self._measure.choose("any_death")
        self._job = JobBar(opened.context.worker)
        self._pages = (
            CountPage(opened, self._search, self.accept),
            ProposalsPage(opened, self._search, self.accept),
            BossPage(opened, self._search, self.accept),
        )
        self._tabs = tabs(dict(zip(PAGE_TITLES, self._pages, strict=True)))
        self._tabs.setTabVisible(1, not supers)
        self._tabs.setCurrentIndex(0 if opened.document.foes or supers else 1)
        is_a_duel = is_alone and sum(member.count for member, _ in present.foes) == 1
        if any(is_unique(who) for _, who in present.foes) or (is_a_duel and not supers):
            self._tabs.setTabVisible(0, not all(is_unique(who) for _, who in present.foes))
            self._tabs.setCurrentIndex(2)
        self._job.done.connect(self._show)
        self._job.failed.connect(self._say)
        self._job.stopped.connect(self._say_cancelled)
        for changed in (
            self._chance.valueChanged,
            self._measure.activated,
            self._tabs.currentChanged,
        ):
            changed.connect(self._search)
        goal = row(
            label("Aim for about a"), self._chance, label("% chance that"), self._measure, None
        )
        footer = row(self._job, button("Close", self.reject))
        notes = [hint(note)] if (note := slow_kernel_note()) else []
        self.setLayout(column(goal, self._tabs, *notes, footer, margin=14))
        self.setWindowTitle("Balance the encounter")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(720, 560)
        self._search()

    @property
    def _page(self) -> CountPage | ProposalsPage | BossPage:
        return self._pages[self._tabs.currentIndex()]

    def _search(self) -> None:
        self._job.cancel()
        try:
            check_range("The chance", self._chance.value(), 1, 99)
            goal = Goal(self._measure.chosen(), self._chance.value() / 100, self._supers)
            work = self._page.prepare(goal)
        except WildshiftError as error:
            self._say(str(error))
        else:
            self._say("Searching…")
            self._job.run(work)

    def _show(self, result: object) -> None:
        self._page.show_result(result)

    def _say(self, words: str) -> None:
        self._page.say(words)

    def _say_cancelled(self) -> None:
        self._say("The search was cancelled. Change anything to start it again.")
