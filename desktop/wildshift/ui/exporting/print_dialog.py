"""Print: the pages, and then the system's own choice of printer."""

from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from wildshift.errors import WildshiftError
from wildshift.exchange.writing.files import file_stem
from wildshift.rules.figures import counted
from wildshift.ui.desk import Desk
from wildshift.ui.exporting.pages.book import Book
from wildshift.ui.exporting.proof import ProofDialog
from wildshift.ui.widgets.basics import hint


class PrintDialog(ProofDialog):
    """The Print dialog: a preview, followed by the system's choice of printer."""

    def __init__(self, desk: Desk, entry_ids: list[str]) -> None:
        super().__init__(desk, entry_ids, "Print", "Print…")
        about = hint("You choose the printer and the pages next. For a PDF, use Export.")
        self.arrange(self.pages, self.layout_field, self.paper_field, about)
        self.start()
        self.layout_choice.setFocus()

    def carry_out(self) -> None:
        book = self.book()
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_stem(book.title))
        printer.setPageSize(book.paper)
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, len(book))
        accepted = chooser.exec()
        chooser.deleteLater()
        if accepted:
            self._print(book, printer)

    def _print(self, book: Book, printer: QPrinter) -> None:
        ranges = printer.pageRanges()
        pages = [n for n in range(len(book)) if ranges.isEmpty() or ranges.contains(n + 1)]
        if not pages:
            raise WildshiftError(f"None of those pages exists. The last is page {len(book)}.")
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            pages.reverse()
        printer.setFullPage(True)
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        book.print_on(printer, pages * copies)
        self.accept()
        self.desk.succeeded.emit(f"Printed {counted(len(pages), 'page')} of {book.title}.")
