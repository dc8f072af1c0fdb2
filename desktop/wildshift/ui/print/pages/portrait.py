"""A portrait in its frame, for sheets and cards alike."""

from PySide6.QtCore import QPointF, QRectF

from wildshift.ui.portraits.pictures import fitted_picture
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.strips import Strip, box, group

PORTRAIT_PIXELS = 600


def portrait_strip(portrait: bytes | None, size: float) -> tuple[Strip, float]:
    """A picture fitted to a square, and its width, which is 0 if there is none."""
    image = fitted_picture(portrait, PORTRAIT_PIXELS)
    if image.isNull():
        return Strip(0), 0
    area = QRectF(QPointF(), image.size().toSizeF() * (size / PORTRAIT_PIXELS))
    picture = Strip(area.height(), lambda painter: painter.drawImage(area, image))
    frame = box(area.width(), area.height(), edge=typesetting.ACCENT)
    return group(area.height(), [(0, 0, picture), (0, 0, frame)]), area.width()
