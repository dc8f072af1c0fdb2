"""Portraits in a fight: an own picture, a super's portrait, or a silhouette."""

from functools import cache
from zlib import crc32

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPainterPath, QRadialGradient

from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.players_cards import LOOKS, PlayersCard, look_in
from wildshift.ui.portraits.drawing import portrait_image
from wildshift.ui.portraits.pictures import cropped, face_picture
from wildshift.workspace.storage.library import Library
from wildshift_data import FOLDER

BLOOD = QColor("#c8322f")
DRAWN_SIDE = 480
"""Portraits are drawn once at this size, and not again whenever the window is resized."""
FACE_PIXELS = 48
PARTY_HUES, FOE_HUES = range(150, 290), range(95)


def paint_portrait(painter: QPainter, box: QRectF, card: PlayersCard, picture: QImage) -> None:
    """In a square `box`. Its edges redden as the combatant is hurt, and it is grey once out."""
    side = max(1, round(box.width() * painter.device().devicePixelRatioF()))
    if not picture.isNull():
        image = cropped(picture, side)
    elif card.look:
        image = cropped(portrait_image(card.look, DRAWN_SIDE), side)
    else:
        image = _drawing(card, side)
    if not card.standing:
        image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    frame = QPainterPath()
    frame.addRoundedRect(box, box.width() / 9, box.width() / 9)
    painter.save()
    painter.setClipPath(frame)
    painter.setOpacity(1 if card.standing else 0.45)
    painter.drawImage(box, image)
    if card.standing:
        painter.fillRect(box, _wounds(box, len(LOOKS) - card.hearts))
    painter.restore()


def faces_in(fight: LiveFight, library: Library) -> dict[str, QImage]:
    """A small picture of each hero's and villain's face, by label."""
    return {
        label: face_picture(
            library.portrait(fight.entrant_of(label).source or ""), look, FACE_PIXELS
        )
        for label in fight.everyone
        if (look := look_in(fight, label))
    }


def _drawing(card: PlayersCard, side: int) -> QImage:
    """A silhouette against a glow, whose colour comes from the name: cool for friends."""
    hues = PARTY_HUES if card.friendly else FOE_HUES
    hue = hues[crc32(card.kind.encode()) % len(hues)]
    glow = QRadialGradient(QPointF(side / 2, side * 0.4), side * 0.75)
    glow.setColorAt(0, QColor.fromHsl(hue, 140, 185))
    glow.setColorAt(1, QColor.fromHsl(hue, 110, 80))
    image = QImage(side, side, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), glow)
        _silhouette(card.figure).paint(painter, image.rect())
    return image


@cache
def _silhouette(figure: str) -> QIcon:
    return QIcon(str(FOLDER / "style" / "figures" / f"{figure}.svg"))


def _wounds(box: QRectF, hearts_lost: int) -> QRadialGradient:
    clear, stained = QColor(BLOOD), QColor(BLOOD)
    clear.setAlpha(0)
    stained.setAlpha(60 * hearts_lost)
    stain = QRadialGradient(box.center(), box.width() * 0.66)
    stain.setColorAt(0.75 - 0.12 * hearts_lost, clear)
    stain.setColorAt(1, stained)
    return stain
