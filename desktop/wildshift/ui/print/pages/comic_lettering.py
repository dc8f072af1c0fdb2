"""What comic sheets, trading cards and villains' stat blocks share: frames, names and pictures."""

from dataclasses import replace
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from wildshift.exchange.sheets.model import Cover, Rank
from wildshift.ui.portraits.livery import COMIC_FONT, INK_SAVING, LEAST_CONTRAST, Livery, livery_of
from wildshift.ui.portraits.palette import contrast
from wildshift.ui.portraits.pictures import square_picture
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.strips import Strip, box, group, stack

BORDER = 1.6
PIXELS_A_POINT = 3.5
"""About 250 to the inch."""
MOST_PIXELS = 1200
DOT_PITCH = 7
RANK_BOX = 15
SMALLEST_NAME, SMALLEST_OUTLINED = 8, 13


def livery_for(cover: Cover) -> Livery:
    return INK_SAVING if cover.save_ink else livery_of(cover.look)


def lettering(size: float, colour: str = typesetting.INK) -> typesetting.Style:
    return typesetting.Style(size, size * 1.1, colour, family=COMIC_FONT, spacing=0.04)


def frame(width: float, height: float, fill: str = "", border: float = BORDER) -> Strip:
    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(typesetting.INK), border, j=Qt.PenJoinStyle.MiterJoin))
        painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(0, 0, width, height))

    return Strip(height, paint)


def dotted(width: float, height: float, livery: Livery) -> Strip:
    """A frame in the main colour, with printer's dots that grow toward its lower right corner."""
    dots = QPainterPath()
    for row in range(int(height / DOT_PITCH * 2) + 2):
        for place in range(int(width / DOT_PITCH) + 2):
            x, y = (place + row % 2 / 2) * DOT_PITCH, row * DOT_PITCH / 2
            radius = 2.3 * (1 - hypot(width - x, height - y) / (0.6 * width))
            if radius > 0.4:
                dots.addEllipse(QPointF(x, y), radius, radius)

    def paint(painter: QPainter) -> None:
        painter.setClipRect(QRectF(0, 0, width, height), Qt.ClipOperation.IntersectClip)
        painter.fillPath(dots, QColor(livery.dots))

    layers = box(width, height, fill=livery.main), Strip(height, paint), frame(width, height)
    return group(height, [(0, 0, layer) for layer in layers])


def name_strip(name: str, livery: Livery, width: float, size: float) -> Strip:
    """A name as a comic's title. It shrinks to a third of the size before it takes two lines."""
    natural = typesetting.width_of(" ".join(name.split()), lettering(size))
    size = max(size / 3, SMALLEST_NAME, min(size, 0.98 * size * width / natural))
    if size < SMALLEST_OUTLINED or livery is INK_SAVING:
        return stack(typesetting.set_lines([(name, lettering(size, livery.title))], width))
    is_light = contrast(QColor(livery.trim), QColor(typesetting.INK)) >= LEAST_CONTRAST
    style = lettering(size, livery.trim if is_light else "white")
    letters = stack(typesetting.set_lines([(name, style)], width))
    outlined = replace(style, colour=typesetting.INK, outline=0.11)
    outline = stack(typesetting.set_lines([(name, outlined)], width))
    drop = size / 22
    return group(letters.height, [(drop, drop, outline), (0, 0, outline), (0, 0, letters)])


def caption(text: str, livery: Livery, most: float, size: float = 12) -> tuple[Strip, float]:
    """Words in a box of the trim colour, and the box's width."""
    style = lettering(size, livery.on_trim)
    width = min(most, typesetting.width_of(text, style) + size)
    words = stack(typesetting.set_lines([(text, style)], width - size))
    height = words.height + size / 3
    placed = [(0.0, 0.0, frame(width, height, livery.trim, size / 10)), (size / 2, size / 6, words)]
    return group(height, placed), width


def picture_strip(own: bytes | None, cover: Cover, width: float, height: float) -> Strip:
    """The portrait, cropped to fill a frame. It is drawn only when the strip is painted."""
    side = max(width, height)

    def paint(painter: QPainter) -> None:
        pixels = min(MOST_PIXELS, 100 * round(side * PIXELS_A_POINT / 100))
        image = square_picture(own, cover.look, pixels, backdrop=not cover.save_ink)
        shown = QRectF((side - width) / 2, (side - height) * 0.3, width, height)
        scale = pixels / side
        source = QRectF(shown.topLeft() * scale, shown.size() * scale)
        painter.drawImage(QRectF(0, 0, width, height), image, source)

    return group(height, [(0, 0, Strip(height, paint)), (0, 0, frame(width, height))])


def rank_track(rank: Rank, size: float = RANK_BOX) -> tuple[Strip, float]:
    """A box to cross off for each rank, with the MOD that it stands for; and the track's width."""
    style = replace(typesetting.STRONG, size=size * 0.52, leading=size * 0.85)
    placed = []
    for place, step in enumerate(rank.steps):
        fill = typesetting.RULE if place < rank.lost else "white"
        label = stack(typesetting.set_text(step, style, size, typesetting.CENTRE))
        x = place * size
        placed += [(x, 0.0, frame(size, style.leading, fill, 0.7)), (x, 0.0, label)]
    return group(style.leading, placed), size * len(rank.steps)


def balloon(words: str, width: float, *, flipped: bool = False) -> Strip:
    """Speech in a balloon, at the left of the width or, if flipped, at the right."""
    style = replace(typesetting.STRONG, italic=True)
    wide = min(width - 16, typesetting.width_of(words, style) + 24)
    text = stack(typesetting.set_lines([(words, style)], wide - 22, typesetting.CENTRE))
    tall, left = text.height + 9, width - wide if flipped else 0
    base, lean = (wide - 30, 14) if flipped else (30, -14)

    def paint(painter: QPainter) -> None:
        bubble, tail = QPainterPath(), QPainterPath()
        bubble.addRoundedRect(QRectF(0, 0, wide, tall), 11, 11)
        corners = (base - 6, tall - 2), (base + lean, tall + 7), (base + 6, tall - 2)
        tail.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        pen = QPen(QColor(typesetting.INK), 2, j=Qt.PenJoinStyle.RoundJoin)
        for shape in (bubble, tail):
            painter.strokePath(shape, pen)
        for shape in (bubble, tail):
            painter.fillPath(shape, QColor("white"))

    return replace(group(tall + 6, [(left, 0, Strip(tall, paint)), (left + 11, 4.5, text)]), gap=4)
