"""What printing and exporting share: a choice of layout and paper, and the resulting pages."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from wildshift.errors import WildshiftError
from wildshift.exchange.print.model import LAYOUTS, PAPERS, Printout
from wildshift.ui.context import AppContext
from wildshift.ui.print.page_preview import PagePreview
from wildshift.ui.print.pages.paged_document import PagedDocument
from wildshift.ui.print.progress_dialog import progress_dialog
from wildshift.ui.widgets.basics import Item, button, captioned, column, hint, label, panel, row
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.inputs import DropDown
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.workspace.exporting.printing import prepare_printout

MOST_PREVIEWED = 90
"""How many sheets or cards the preview shows. Laying out more would hold up the dialog."""
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO")


class PrintPreviewDialog(Dialog):
    """The base of the Print and Export dialogs: a preview beside a choice of layout and paper.

    Pages show at once, and again when the background thread has worked out their odds.
    """

    def __init__(self, context: AppContext, entry_ids: list[str], title: str, finish: str) -> None:
        super().__init__(context.window)
        self.context, self.entry_ids = context, entry_ids
        self.printout: Printout | None = None
        self._forecasting = self._finish_requested = False
        layouts = LAYOUTS if entry_ids else {"reference": LAYOUTS["reference"]}
        self.layout_choice, self.paper = DropDown("Layout", layouts), DropDown("Paper", PAPERS)
        self.paper.choose(_usual_paper(context))
        self.layout_choice.activated.connect(lambda: self.start())
        self.paper.activated.connect(self._change_paper)
        self.layout_field = panel(captioned(self.layout_choice))
        self._save_ink = QCheckBox("Save ink: no colour behind names or portraits")
        self._save_ink.setAccessibleName("Save ink")
        self._save_ink.setChecked(context.library.setting("save ink") == "yes")
        self._save_ink.clicked.connect(self._change_ink)
        self.paper_field = panel(column(captioned(self.paper), self._save_ink))
        self.pages = PagePreview()
        self._progress, self._problem = hint(), label("", "warning", wrap=True)
        self._progress.setAccessibleName("Odds")
        self._problem.setAccessibleName("Problem")
        self._job = JobBar(context.worker)
        self._job.done.connect(self._show_with_odds)
        self._job.failed.connect(self._go_without_odds)
        self._job.stopped.connect(self._go_without_odds)
        self.finish: QPushButton = button(finish, self._finish_when_ready, primary=True)
        self.finish.setDefault(True)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(860, min(640, context.window.height() - 30))

    def arrange(self, preview: Item, *fields: Item) -> None:
        buttons = row(None, button("Cancel", self.reject), self.finish)
        side: QWidget = panel(
            column(*fields, self._problem, None, self._progress, self._job, buttons, spacing=10)
        )
        side.setFixedWidth(340)
        self.setLayout(row(preview, side, spacing=16, margin=14))

    def start(self) -> None:
        """Rebuild the preview from the current choices."""
        self._stop()
        self.printout = None
        self.finish.setEnabled(self.attempt(self.prepare))
        self.show_printout()

    def prepare(self) -> None:
        pending = prepare_printout(
            self.context.workspace, self.entry_ids, self.layout_choice.chosen()
        )
        self.printout = pending.printout
        if pending.odds:
            self._forecasting = True
            self._progress.setText("Playing out the odds…")
            self._job.run(pending.finish)

    def show_printout(self) -> None:
        if self.printout is None:
            self.pages.show_document(None)
            return
        shown = replace(self.printout, sections=self.printout.sections[:MOST_PREVIEWED])
        whole = len(shown.sections) == len(self.printout.sections)
        self._save_ink.setVisible(any(each.sheet.has_covers for each in self.printout.sections))
        paged = PagedDocument(shown, self.paper.chosen(), save_ink=self._save_ink.isChecked())
        self.pages.show_document(paged, whole=whole)

    def paged(self) -> PagedDocument:
        assert self.printout is not None
        with progress_dialog(self, "Setting the pages…") as report:
            return PagedDocument(
                self.printout, self.paper.chosen(), report, save_ink=self._save_ink.isChecked()
            )

    def carry_out(self) -> None:
        """Print or export. The printout, if there is one, is complete."""
        raise NotImplementedError

    def attempt(self, step: Callable[[], object]) -> bool:
        self.show_problem("")
        try:
            step()
        except WildshiftError as error:
            self.show_problem(str(error))
            return False
        return True

    def show_problem(self, problem: str) -> None:
        self._problem.setText(problem)

    def remember(self, key: str, value: str) -> None:
        """Save a choice if possible. A read-only library can still be printed from."""
        with suppress(WildshiftError):
            self.context.library.set_setting(key, value)

    def done(self, result: int) -> None:
        self._stop()
        super().done(result)
        self.context.changed.emit()  # restarts any forecast that this dialog interrupted

    def _stop(self) -> None:
        self._forecasting = self._finish_requested = False
        self._progress.clear()
        self._job.cancel()

    def _change_paper(self) -> None:
        self.remember("paper", self.paper.chosen())
        self.show_printout()

    def _change_ink(self) -> None:
        self.remember("save ink", "yes" if self._save_ink.isChecked() else "no")
        self.show_printout()

    def _finish_when_ready(self) -> None:
        self._finish_requested = self._forecasting
        if not self._forecasting:
            self.attempt(self.carry_out)

    def _show_with_odds(self, printout: Printout) -> None:
        self.printout, self._forecasting = printout, False
        self._progress.clear()
        self.show_printout()
        if self._finish_requested:
            self._finish_when_ready()

    def _go_without_odds(self, reason: str = "") -> None:
        if self._forecasting:
            self._forecasting = self._finish_requested = False
            self._progress.setText(f"The odds are left out. {reason}".strip())


def _usual_paper(context: AppContext) -> str:
    saved, country = context.library.setting("paper"), QLocale.system().name().partition("_")[2]
    return saved if saved in PAPERS else "letter" if country in _LETTER_COUNTRIES else "a4"
