"""A sheet on screen, whose numbers explain themselves on hover or by keyboard."""

from dataclasses import asdict, replace
from urllib.parse import unquote

from PySide6.QtCore import QEvent, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import QColor, QFont, QHelpEvent, QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import QTextBrowser, QToolTip

from wildshift.exchange.sheets import Sheet, SheetContext, sheet_or_problem
from wildshift.exchange.sheets.html import to_html
from wildshift.rules.document import Document
from wildshift.ui.portraits.livery import livery_of
from wildshift.ui.portraits.pictures import fitted_picture, square_picture
from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import tip
from wildshift.ui.widgets.dice_view import paint_die

PORTRAIT_SIZE, COVER_SIZE = 120, 150
BESIDE_THE_NAME = COVER_SIZE + 28
"""The portrait, with the frames and padding of the cover."""
SMALLEST_NAME = 18
LETTER_WIDTH = 0.54
"""Of a wide letter in a super's name, as a fraction of its size."""
RANK_BOX = 22


class SheetView(QTextBrowser):
    """Shows a sheet, with each number's reasons as its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self._html, self._laid_out_for = "", 0
        self._sheet = Sheet("", "")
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
        self._laid_out_for = self.width()
        livery = asdict(livery_of(sheet.cover.look)) if sheet.cover else None
        html = to_html(sheet, asdict(colours()), livery, self._name_size(sheet.title))
        shown = self._sheet
        if (html, sheet.portrait, sheet.cover) != (self._html, shown.portrait, shown.cover):
            self._html, self._sheet = html, sheet
            position = self.verticalScrollBar().value()
            self.document().clear()
            self.setHtml(html)
            self.verticalScrollBar().setValue(position)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A scroll bar that comes or goes also calls this, from inside Qt's change of the text.

        Changing the text again there would crash, so only the whole widget's width counts.
        """
        super().resizeEvent(event)
        if self._sheet.cover and self.width() != self._laid_out_for:
            self.show_sheet(self._sheet)

    def _name_size(self, name: str) -> int:
        """A super's name is as large as fits beside the portrait, with no word broken."""
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        room = width - 2 * self.document().documentMargin() - BESIDE_THE_NAME
        longest_word = max(map(len, name.split()), default=1)
        largest = 36 if len(name) < 16 else 28 if len(name) < 40 else SMALLEST_NAME
        return max(SMALLEST_NAME, min(largest, int(room / longest_word / LETTER_WIDTH)))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), _reasons(self.anchorAt(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Draw the sheet's own pictures. Nothing is ever read from a file or the network."""
        address, scale = QUrl(name), self.devicePixelRatioF()
        if address.scheme() == "portrait":
            return self._portrait(scale)
        if address.scheme() == "track":
            lost, *steps = address.path().split(",")
            return _track(steps, int(lost), scale)
        width, height = (18, 18) if address.scheme() == "die" else (56, 14)
        image = _clear_image(width, height, scale)
        with QPainter(image) as painter:
            if address.scheme() == "die":
                paint_die(painter, QRectF(0, 0, width, height), 6, int(address.path()))
            elif address.scheme() == "bars":
                _paint_bars(painter, [*map(int, address.path().split(","))], width, height)
        return image

    def _portrait(self, scale: float) -> QImage:
        own, cover = self._sheet.portrait, self._sheet.cover
        if cover:
            portrait = square_picture(own, cover.look, int(COVER_SIZE * scale)).copy()
        else:
            portrait = fitted_picture(own, int(PORTRAIT_SIZE * scale))
        portrait.setDevicePixelRatio(scale)
        return _clear_image(1, 1, 1) if portrait.isNull() else portrait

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


def _track(steps: list[str], lost: int, scale: float) -> QImage:
    """A box for each rank of an ability, crossed out if it is lost."""
    image, theme, font = _clear_image(RANK_BOX * len(steps), 18, scale), colours(), QFont("Inter")
    font.setPixelSize(10)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font)
        for place, step in enumerate(steps):
            box = QRectF(place * RANK_BOX + 1.5, 2.5, RANK_BOX - 2, 15)
            painter.setPen(QColor(theme.rim))
            painter.drawRect(box)
            painter.setPen(QColor(theme.warning if place < lost else theme.text))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "✕" if place < lost else step)
    return image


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
