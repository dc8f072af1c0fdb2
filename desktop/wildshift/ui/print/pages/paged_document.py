"""A printout divided into pages."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from wildshift import __version__
from wildshift.errors import WildshiftError
from wildshift.exchange.print.model import Paper, Printout
from wildshift.progress import Progress, no_progress
from wildshift.ui.print.pages.cards import card_pages
from wildshift.ui.print.pages.sheets import sheet_pages

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

T = TypeVar("T")


class PagedDocument:
    """A printout laid out on pages, which it can paint to a PDF, a printer or the screen."""

    def __init__(
        self,
        printout: Printout,
        paper: Paper,
        report: Progress = no_progress,
        *,
        save_ink: bool = False,
    ) -> None:
        self.title = printout.title
        self.paper = QPageSize(_SIZES[paper])
        self.size = self.paper.sizePoints().toSizeF()
        size = self.size.width(), self.size.height()
        sections = _with_progress(printout.sections, report)
        if save_ink:
            sections = (each.saving_ink() for each in sections)
        if printout.cards:
            self._pages = card_pages((section.sheet for section in sections), *size)
        else:
            self._pages = sheet_pages(sections, *size)

    def __len__(self) -> int:
        return len(self._pages)

    def paint(self, page: int, painter: QPainter, area: QRectF) -> None:
        """One page, as large as the area allows."""
        scale = min(area.width() / self.size.width(), area.height() / self.size.height())
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.translate(area.topLeft())
        painter.scale(scale, scale)
        self._pages[page].paint(painter)
        painter.restore()

    def print_on(self, device: QPagedPaintDevice, pages: Iterable[int]) -> None:
        """Paint pages on a device. Its origin must be the paper's corner: pages include margins."""
        painter = QPainter()
        if not painter.begin(device):
            raise WildshiftError("The printer didn't take the job. Check that it is set up.")
        try:
            for turn, page in enumerate(pages):
                if turn:
                    device.newPage()
                self.paint(page, painter, QRectF(0, 0, device.width(), device.height()))
        finally:
            painter.end()

    def pdf(self, report: Progress = no_progress) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setCreator(f"Wildshift {__version__}")
        writer.setPageSize(self.paper)
        writer.setPageMargins(QMarginsF())
        self.print_on(writer, _with_progress(range(len(self)), report))
        return bytes(buffer.data().data())


def _with_progress(items: Sequence[T], report: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        report(done / len(items))
        yield item
