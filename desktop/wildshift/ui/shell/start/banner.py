"""The picture at the top of a game's card."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from wildshift.rules.games import Game
from wildshift_data import FOLDER

INK = QColor("#1d1733")
CORNER = 9


class Banner(QWidget):
    """A game's name over a landscape or a skyline. It is the same in both themes."""

    def __init__(self, game: Game, title: str) -> None:
        super().__init__()
        self._game, self._title = game, title
        self._art = QSvgRenderer(str(FOLDER / "style" / f"banner-{game}.svg"), self)
        self.setAccessibleName(title)
        self.setMinimumHeight(112)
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
            if self._game == "fantasy":
                self._letter_like_a_rulebook(painter)
            else:
                self._letter_like_a_comic(painter)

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
