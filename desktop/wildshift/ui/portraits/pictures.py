"""Someone's picture: their own if they have one, or else the portrait drawn from their look."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from wildshift.rules.supers.look import Look
from wildshift.ui.portraits.drawing import portrait_image

FACE = QRectF(0.22, 0.1, 0.56, 0.56)
"""Where the head is in a drawn portrait, in fractions of its side."""


def square_picture(
    own: bytes | None, look: Look | None, side: int, *, backdrop: bool = True
) -> QImage:
    """It is a null image if there is neither a picture that can be read nor a look."""
    picture = QImage.fromData(own or b"")
    if not picture.isNull():
        return cropped(picture, side)
    return portrait_image(look, side, backdrop=backdrop) if look else picture


@lru_cache(maxsize=64)
def face_picture(own: bytes | None, look: Look, side: int) -> QImage:
    """For an icon, where a whole portrait would be too small to know."""
    if own:
        return square_picture(own, look, side)
    whole = round(side / FACE.width())
    return portrait_image(look, whole).copy(
        round(FACE.x() * whole), round(FACE.y() * whole), side, side
    )


def fitted_picture(own: bytes | None, side: int) -> QImage:
    """The whole of a picture, scaled to fit a square. It is a null image if there is none."""
    image = QImage.fromData(own or b"")
    fitted = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return image if image.isNull() else image.scaled(side, side, *fitted)


def cropped(picture: QImage, side: int) -> QImage:
    """A picture made square. A tall one keeps its upper part, where the face usually is."""
    filled = picture.scaled(
        side,
        side,
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
    return filled.copy((filled.width() - side) // 2, (filled.height() - side) // 5, side, side)
