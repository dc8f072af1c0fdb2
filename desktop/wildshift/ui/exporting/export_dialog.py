"""Export: a format, a preview, and a place to put it."""

import os
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit

from wildshift.errors import quoted
from wildshift.exchange.exporters.files import file_stem
from wildshift.exchange.print.model import Layout
from wildshift.rules.figures import counted
from wildshift.ui.context import AppContext
from wildshift.ui.exporting.destination import Destination
from wildshift.ui.portraits.files import exported_picture, portrait_files
from wildshift.ui.print.preview_dialog import PrintPreviewDialog
from wildshift.ui.print.progress_dialog import progress_dialog
from wildshift.ui.widgets.basics import captioned, column, hint
from wildshift.ui.widgets.inputs import DropDown
from wildshift.workspace.exporting.export import Export, Portraits, data_export, markdown_of
from wildshift.workspace.exporting.formats import FORMATS
from wildshift.workspace.exporting.pictures import Pictured, picture_export, pictured_in
from wildshift.workspace.exporting.printing import title_of

LONGEST_PREVIEW = 20_000
MOST_PICTURES, PICTURE_SIDE = 12, 136


class ExportDialog(PrintPreviewDialog):
    """The Export dialog. It opens on PDF with the path selected, ready for a name and Enter."""

    def __init__(self, context: AppContext, entry_ids: list[str]) -> None:
        super().__init__(context, entry_ids, "Export", "Export")
        self._data: Export | None = None
        """For a format that has no pages: the export as previewed, with its portraits empty."""
        self._pictured: dict[str, Pictured] = {}
        self._replacing: list[Path] = []
        offered = {key: each.name for key, each in FORMATS.items() if entry_ids or each.paged}
        self._format, self._about = DropDown("Format", offered), hint()
        self._format.activated.connect(lambda: self.start())
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName("Text to export")
        self._pictures = QListWidget()
        self._pictures.setViewMode(QListWidget.ViewMode.IconMode)
        self._pictures.setAccessibleName("Pictures to export")
        self._pictures.setIconSize(QSize(PICTURE_SIDE, PICTURE_SIDE))
        self._pictures.setMovement(QListWidget.Movement.Static)
        self._destination = Destination(context.library.setting("export folder"))
        self._destination.changed.connect(self._forget_question)
        self.arrange(
            column(self.pages, self._text, self._pictures),
            captioned(self._format),
            self._about,
            self.layout_field,
            self.paper_field,
            self._destination,
        )
        self.start()
        self._destination.setFocus()

    def prepare(self) -> None:
        form, workspace = self._format.chosen(), self.context.workspace
        self._data, self._pictured = None, {}
        self._forget_question()
        self._about.setText(FORMATS[form].about)
        self.layout_field.setVisible(FORMATS[form].paged)
        self.paper_field.setVisible(form == "pdf")
        self.pages.setVisible(form == "pdf")
        self._text.setVisible(form != "pdf" and not FORMATS[form].picture)
        self._pictures.setVisible(FORMATS[form].picture)
        layout: Layout = self.layout_choice.chosen() if FORMATS[form].paged else "sheets"
        if FORMATS[form].paged:
            super().prepare()
        else:
            self._pictures.clear()
            self._pictured = pictured_in(workspace, self.entry_ids, form)
            self._data = self._with_portraits(dict.fromkeys(self._pictured, b""))
        if FORMATS[form].picture:
            self._show_pictures(form)
        several = len(self._outline().files) > 1
        stem = file_stem(title_of(workspace, self.entry_ids, layout))
        if layout == "cards":
            stem += " cards"
        self._destination.suggest(stem, "" if several else FORMATS[form].suffix)

    def show_printout(self) -> None:
        if self._format.chosen() == "pdf":
            super().show_printout()
            return
        files = (self._data or self._export()).files if self._data or self.printout else {}
        text = "\n".join(
            f"── {name} ──\n{data.decode()}" if len(files) > 1 else data.decode()
            for name, data in files.items()
        )
        if len(text) > LONGEST_PREVIEW:
            text = text[:LONGEST_PREVIEW] + "\n…"
        self._text.setPlainText(text)

    def carry_out(self) -> None:
        output = self._destination.path()
        taken = [place for place in self._outline().places(output) if os.path.lexists(place)]
        if taken and taken != self._replacing:
            which = f"{quoted(taken[0].name)} is" if len(taken) == 1 else f"{len(taken)} files are"
            self.show_problem(f"{which} there already. Choose Replace, or give another name.")
            self._ask("Replace", taken)
            return
        written = self._export().write(output, self.context.workspace)
        folder, is_one_file = written[0].parent, len(self._outline().files) == 1
        self.remember("export folder", str(folder if is_one_file else folder.parent))
        self.accept()
        what = written[0] if len(written) == 1 else f"{counted(len(written), 'file')} to {folder}"
        self.context.succeeded.emit(f"Exported {what}")

    def _show_pictures(self, form: str) -> None:
        everyone = list(self._pictured.values())
        side = round(PICTURE_SIDE * self.devicePixelRatioF())
        for who in everyone[:MOST_PICTURES]:
            picture = QPixmap.fromImage(exported_picture(who, form, side))
            self._pictures.addItem(QListWidgetItem(picture, who.name))
        if more := everyone[MOST_PICTURES:]:
            self._pictures.addItem(f"and {len(more):,} more")

    def _outline(self) -> Export:
        """An export whose files have the right names, to check what would be replaced."""
        title = self.printout.title if self.printout else ""
        return self._data or Export.of(self._format.chosen(), (title, b""))

    def _with_portraits(self, portraits: Portraits) -> Export:
        form = self._format.chosen()
        if FORMATS[form].picture:
            return picture_export(self._pictured, portraits, form)
        return data_export(self.context.workspace, self.entry_ids, form, portraits)

    def _export(self) -> Export:
        form = self._format.chosen()
        if self._pictured:
            with progress_dialog(self, "Drawing the pictures…") as report:
                return self._with_portraits(portrait_files(self._pictured, form, report))
        if self._data:
            return self._data
        assert self.printout is not None
        if form != "pdf":
            return Export.of(form, (self.printout.title, markdown_of(self.printout)))
        paged = self.paged()
        with progress_dialog(self, "Making the PDF…") as report:
            return Export.of(form, (paged.title, paged.pdf(report)))

    def _ask(self, action: str, replacing: list[Path]) -> None:
        self._replacing = replacing
        self.finish.setText(action)
        self.finish.setAccessibleName(action)

    def _forget_question(self) -> None:
        if self.finish.isEnabled():
            self.show_problem("")
        self._ask("Export", [])
