"""The picture at the top of a game's card."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from wildshift.rules.games import Game
from wildshift.rules.supers.look import Look
from wildshift_data import FOLDER

INK = QColor("#1d1733")
CORNER = 9
TITLE_HEIGHT = 52
LARGEST_FACE = 150
PAUSE_MILLISECONDS = 20


class Banner(QWidget):
    """A game's name over a landscape or a skyline. It is the same in both themes."""

    def __init__(self, game: Game, title: str, cast: Sequence[Look] = ()) -> None:
        super().__init__()
        self._cast = cast
        self._faces: list[QImage] = []
        self._game, self._title = game, title
        self._art = QSvgRenderer(str(FOLDER / "style" / f"banner-{game}.svg"), self)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._draw_a_face)
        self.setAccessibleName(title)
        self.setMinimumHeight(130)
        self.setMaximumHeight(230)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()).adjusted(0, 0, 0, CORNER), CORNER, CORNER)
        art = QRectF(self.rect())
        art.setSize(
            self._art.viewBoxF()
            .size()
            .scaled(art.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        art.moveBottomRight(QRectF(self.rect()).bottomRight())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(frame)
            self._art.render(painter, art)
            self._paint_faces(painter)
            if self._game == "fantasy":
                self._letter_like_a_rulebook(painter)
            else:
                self._letter_like_a_comic(painter)
        if len(self._faces) < len(self._cast) and not self._pause.isActive():
            self._pause.start()

    def _draw_a_face(self) -> None:
        """Portraits are slow to draw, so they come one at a time once the page is showing."""
        from wildshift.ui.portraits.drawing import portrait_image

        if len(self._faces) < len(self._cast):
            side = round(LARGEST_FACE * self.devicePixelRatioF())
            self._faces.append(portrait_image(self._cast[len(self._faces)], side))
            self.update()

    def _paint_faces(self, painter: QPainter) -> None:
        """As a comic's panels, a little askew, in a row that ends at the right."""
        count = max(1, len(self._cast))
        side = min(LARGEST_FACE, self.height() - TITLE_HEIGHT - 16, (self.width() - 24) / count - 8)
        panel = QRectF(-side / 2, -side / 2, side, side)
        for place, face in enumerate(self._faces):
            way = 1 if place % 2 else -1
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(
                self.width() - 8 - (count - place) * (side + 8) + side / 2,
                (self.height() + TITLE_HEIGHT - 6) / 2 + 3 * way,
            )
            painter.rotate(2.5 * way)
            painter.fillRect(panel.adjusted(1, 1, 6, 6), INK)
            painter.drawImage(panel, face)
            painter.setPen(QPen(INK, 3, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(panel)
            painter.restore()

    def _letter_like_a_rulebook(self, painter: QPainter) -> None:
        painter.fillPath(self._lettering("Vollkorn", 29), QColor("#fff4dc"))

    def _letter_like_a_comic(self, painter: QPainter) -> None:
        letters = self._lettering("Inter", 28)
        painter.translate(6, 6)
        painter.shear(-0.16, -0.04)
        outline = QPen(INK, 5, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(letters.translated(2, 3), outline)
        painter.strokePath(letters, outline)
        painter.fillPath(letters, QColor("white"))

    def _lettering(self, family: str, size: int) -> QPainterPath:
        font = QFont(family, weight=QFont.Weight.Bold)
        font.setPixelSize(size)
        letters = QPainterPath()
        letters.addText(18, 42, font, self._title)
        return letters
