"""A sheet on screen, whose numbers explain themselves on hover or by keyboard."""

from dataclasses import asdict, replace
from urllib.parse import unquote

from PySide6.QtCore import QEvent, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import QColor, QHelpEvent, QImage, QPainter
from PySide6.QtWidgets import QTextBrowser, QToolTip

from wildshift.exchange.sheets import Sheet, SheetContext, sheet_or_problem
from wildshift.exchange.sheets.html import to_html
from wildshift.rules.document import Document
from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import tip
from wildshift.ui.widgets.dice_view import paint_die

PORTRAIT_SIZE = 120


class SheetView(QTextBrowser):
    """Shows a sheet, with each number's reasons as its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self._html = ""
        self._portrait: bytes | None = None
        self.setAccessibleName("Sheet")
        self.setOpenLinks(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(18)
        self.anchorClicked.connect(self._explain_link)

    def show_document(
        self, document: Document, context: SheetContext, portrait: bytes | None
    ) -> None:
        self.show_sheet(replace(sheet_or_problem(document, context), portrait=portrait))

    def show_sheet(self, sheet: Sheet) -> None:
        html = to_html(sheet, asdict(colours()))
        if (html, sheet.portrait) != (self._html, self._portrait):
            self._html, self._portrait = html, sheet.portrait
            position = self.verticalScrollBar().value()
            self.document().clear()
            self.setHtml(html)
            self.verticalScrollBar().setValue(position)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), _reasons(self.anchorAt(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Draw the sheet's own pictures. Nothing is ever read from a file or the network."""
        address, scale = QUrl(name), self.devicePixelRatioF()
        if address.scheme() == "portrait":
            portrait = portrait_image(self._portrait, int(PORTRAIT_SIZE * scale))
            portrait.setDevicePixelRatio(scale)
            return _clear_image(1, 1, 1) if portrait.isNull() else portrait
        width, height = (18, 18) if address.scheme() == "die" else (56, 14)
        image = _clear_image(width, height, scale)
        with QPainter(image) as painter:
            if address.scheme() == "die":
                paint_die(painter, QRectF(0, 0, width, height), 6, int(address.path()))
            elif address.scheme() == "bars":
                _paint_bars(painter, [*map(int, address.path().split(","))], width, height)
        return image

    def _explain_link(self, address: QUrl) -> None:
        place = self.viewport().mapToGlobal(self.cursorRect().bottomLeft())
        encoded = address.toString(QUrl.ComponentFormattingOption.FullyEncoded)
        QToolTip.showText(place, _reasons(encoded), self)


class FittedSheet(SheetView):
    """Part of a sheet among other widgets. It is as tall as its text, and never scrolls."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.document().setDocumentMargin(0)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def _fit(self, size: QSizeF) -> None:
        self.setFixedHeight(int(size.height()) + 2)


def portrait_image(portrait: bytes | None, size: int) -> QImage:
    """A portrait scaled to fit a square of `size` pixels, or a null image if there is none."""
    image = QImage.fromData(portrait or b"")
    fitted = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return image if image.isNull() else image.scaled(size, size, *fitted)


def _clear_image(width: int, height: int, scale: float) -> QImage:
    image = QImage(int(width * scale), int(height * scale), QImage.Format.Format_ARGB32)
    image.setDevicePixelRatio(scale)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _reasons(address: str) -> str:
    return tip(unquote(address.removeprefix("why:")))


def _paint_bars(painter: QPainter, heights: list[int], width: int, height: int) -> None:
    pitch = min(5, width // len(heights))
    left = (width - pitch * len(heights)) // 2
    for index, percent in enumerate(heights):
        tall = max(1, height * percent // 100)
        painter.fillRect(
            left + index * pitch, height - tall, pitch - 1, tall, QColor(colours().edge)
        )
