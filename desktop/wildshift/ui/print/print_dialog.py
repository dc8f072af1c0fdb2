"""Print: the pages, and then the system's own choice of printer."""

from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from wildshift.errors import WildshiftError
from wildshift.exchange.exporters.files import file_stem
from wildshift.rules.figures import counted
from wildshift.ui.context import AppContext
from wildshift.ui.print.pages.paged_document import PagedDocument
from wildshift.ui.print.preview_dialog import PrintPreviewDialog
from wildshift.ui.widgets.basics import hint


class PrintDialog(PrintPreviewDialog):
    """The Print dialog: a preview, followed by the system's choice of printer."""

    def __init__(self, context: AppContext, entry_ids: list[str]) -> None:
        super().__init__(context, entry_ids, "Print", "Print…")
        about = hint("You choose the printer and the pages next. For a PDF, use Export.")
        self.arrange(self.pages, self.layout_field, self.paper_field, about)
        self.start()
        self.layout_choice.setFocus()

    def carry_out(self) -> None:
        paged = self.paged()
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_stem(paged.title))
        printer.setPageSize(paged.paper)
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, len(paged))
        accepted = chooser.exec()
        chooser.deleteLater()
        if accepted:
            self._print(paged, printer)

    def _print(self, paged: PagedDocument, printer: QPrinter) -> None:
        ranges = printer.pageRanges()
        pages = [n for n in range(len(paged)) if ranges.isEmpty() or ranges.contains(n + 1)]
        if not pages:
            raise WildshiftError(f"None of those pages exists. The last is page {len(paged)}.")
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            pages.reverse()
        printer.setFullPage(True)
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        paged.print_on(printer, pages * copies)
        self.accept()
        self.context.succeeded.emit(f"Printed {counted(len(pages), 'page')} of {paged.title}.")
