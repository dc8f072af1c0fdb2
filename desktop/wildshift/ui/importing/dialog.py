"""The import dialog. It reads on a thread of its own, and saves nothing until told to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QFileDialog

from wildshift.errors import WildshiftError
from wildshift.ui.context import AppContext
from wildshift.ui.importing.drops import DropCatcher, Dropped, paths_or_text
from wildshift.ui.importing.preview import TWIN_CHOICES, Preview, listed
from wildshift.ui.importing.source_view import LONGEST_EDITABLE
from wildshift.ui.widgets.basics import button, column, label, order_tabs, panel, row, tip
from wildshift.ui.widgets.busy_dialog import wait_for
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.inputs import DropDown
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.ui.worker import Worker
from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import ImportBatch, read_files, read_paste

TYPING_MILLISECONDS = 300
QUICKLY_CHECKED = 100
"""Checking the links of more exported entries than this would freeze the window."""
FILE_KINDS = (
    "Documents, workbooks and text "
    "(*.pdf *.docx *.html *.htm *.md *.txt *.xlsx *.ods *.csv *.tsv *.json *.toml);;All files (*)"
)


class ImportDialog(Dialog):
    """Takes a paste or files, previews what was read, and imports what the GM ticks."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.window)
        self._context, self._worker = context, Worker(self)
        self.plan: Import | None = None
        """None until the text as it now stands has been read."""
        self._edited, self._keyed = False, True
        self._dropped: Dropped = ""
        self._preview, self._job = Preview(context.game), JobBar(self._worker)
        self._pause = QTimer(self, singleShot=True, interval=TYPING_MILLISECONDS)
        self._summary, self._problem = label(role="hint"), label(wrap=True)
        self._summary.setAccessibleName("Summary")
        self._problem.setAccessibleName("Problem")
        self._banner = panel(row(self._problem, margin=8), "problem")
        self._twins = DropDown("All that are already here", TWIN_CHOICES)
        self._for_all = panel(row(label("All that are already here", "hint"), self._twins))
        self._import = button("Import", self._carry_out, "tray-arrow-down", primary=True)
        self._import.setToolTip(tip("Ctrl+Enter. One Undo takes it all back."))
        self._lay_out()
        self._connect()
        self.take("")

    def take(self, dropped: Dropped, *, keyed: bool = True) -> None:
        """Read these files or this text, in place of whatever was read before."""
        self._edited, self._keyed, self._dropped = False, keyed, dropped
        editable = isinstance(dropped, str) and len(dropped) <= LONGEST_EDITABLE
        self._preview.source.start(str(dropped) if editable else None)
        self._preview.source.setFocus()
        self._show(None)
        if isinstance(dropped, list):
            self._read(partial(read_files, dropped))
        elif dropped.strip():
            self._read(partial(read_paste, self._preview.source.toPlainText() or dropped))

    def take_data(self, data: QMimeData | None) -> None:
        self.take(paths_or_text(data))

    def choose_files(self) -> None:
        chooser = QFileDialog(self, "Import files", filter=FILE_KINDS)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.filesSelected.connect(self.take)
        chooser.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.take_data(QApplication.clipboard().mimeData())
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._pause.stop()
        self._worker.stop()
        super().done(result)

    def _lay_out(self) -> None:
        footer = row(
            button("Open files…", self.choose_files, "folder-open-outline"),
            button("Clear", lambda: self.take("")),
            self._summary,
            self._job,
            self._for_all,
            button("Cancel", self.reject),
            self._import,
            margin=8,
        )
        footer.setStretchFactor(self._job, 1)
        layout = column(self._preview, self._banner, footer, spacing=0)
        layout.setStretchFactor(self._preview, 1)
        self.setLayout(layout)
        self.setWindowTitle("Import")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(self._context.window.size() * 0.94)
        order_tabs(self)

    def _connect(self) -> None:
        DropCatcher(self).dropped.connect(self.take)
        self._preview.source.handed.connect(self.take)
        self._preview.source.typed.connect(self._wait_for_pause)
        self._preview.chosen.connect(self._sum_up)
        self._preview.edit_wanted.connect(self.take)
        self._preview.unkeyed.connect(lambda: self.take(self._dropped, keyed=False))
        self._pause.timeout.connect(self._read_again)
        self._job.done.connect(self._receive)
        self._job.failed.connect(self._say)
        self._job.stopped.connect(self._sum_up)
        self._twins.activated.connect(self._choose_for_all)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self._import.click)

    def _wait_for_pause(self) -> None:
        self.plan, self._edited = None, True
        self._job.cancel()
        self._import.setEnabled(False)
        self._pause.start()

    def _read_again(self) -> None:
        self._dropped = text = self._preview.source.toPlainText()
        if text.strip():
            self._read(partial(read_paste, text))
        else:
            self._show(None)

    def _read(self, work: Callable[..., ImportBatch]) -> None:
        # Readers report at every label, and the bar needs only whole percents.
        work = partial(work, keyed=self._keyed)
        self._job.run(lambda progress: work(lambda share: progress(round(share, 2))))
        self._summary.setText("Reading…")

    def _receive(self, batch: ImportBatch) -> None:
        plan = partial(Import, self._context.workspace, batch)
        slow = sum(imported.exported for imported in batch.imported_entries) > QUICKLY_CHECKED
        try:
            self._show(wait_for("Checking what was read…", plan) if slow else plan())
        except WildshiftError as error:
            self._say(str(error))

    def _show(self, plan: Import | None) -> None:
        self._pause.stop()
        self._job.cancel()
        earlier, self.plan = self._preview.plan, plan
        if plan and earlier and self._edited:
            plan.choose_as_in(earlier)
        self._preview.show_plan(plan, edited=self._edited)
        self._say(listed(plan.problems, 3) if plan else "")
        self._sum_up()

    def _say(self, problem: str) -> None:
        self._problem.setText(problem)
        self._banner.setVisible(bool(problem))

    def _sum_up(self) -> None:
        candidates = self.plan.candidates if self.plan else []
        twins = [each.choice for each in candidates if each.twin]
        counts = {
            "found": len(candidates),
            "to check": sum(bool(each.imported.guesses) for each in candidates),
            "already here": len(twins),
        }
        self._summary.setText(" · ".join(f"{n:,} {what}" for what, n in counts.items() if n))
        self._for_all.setVisible(len(twins) > 1)
        self._twins.choose(twins[0] if len(set(twins)) == 1 else None)
        wanted = sum(each.choice != "skip" for each in candidates)
        self._import.setText(f"Import {wanted:,}" if len(candidates) > 1 else "Import")
        self._import.setEnabled(wanted > 0)

    def _choose_for_all(self) -> None:
        if self.plan:
            self.plan.choose_for_twins(self._twins.chosen())
            self._preview.refresh()

    def _carry_out(self) -> None:
        plan, context = self.plan, self._context
        if plan is None:
            return
        made: list[str] = []
        context.failed.connect(self._say)
        saved = context.attempt(lambda: made.extend(each.id for each in plan.carry_out() if each))
        context.failed.disconnect(self._say)
        self._sum_up()
        if saved:
            self.accept()
            context.opening.emit(made[0])
