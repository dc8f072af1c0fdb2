"""Portraits as PNG files: square, or as round tokens."""

from collections.abc import Mapping

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QImageWriter, QPainter, QPen

from wildshift.errors import WildshiftError, quoted
from wildshift.progress import Progress, no_progress
from wildshift.ui.portraits.palette import INK
from wildshift.ui.portraits.pictures import square_picture
from wildshift.workspace.exporting.export import Portraits
from wildshift.workspace.exporting.formats import FORMATS
from wildshift.workspace.exporting.pictures import Pictured

RING = 0.035
"""The width of a token's ring, as a fraction of its side."""


def portrait_files(
    pictured: Mapping[str, Pictured], form: str, report: Progress = no_progress
) -> Portraits:
    portraits = {}
    for done, (key, who) in enumerate(pictured.items()):
        report(done / len(pictured))
        saved = QBuffer()
        QImageWriter(saved, b"png").write(exported_picture(who, form, FORMATS[form].portrait_side))
        portraits[key] = bytes(saved.data().data())
    return portraits


def exported_picture(who: Pictured, form: str, side: int) -> QImage:
    picture = square_picture(who.own, who.look, side)
    if picture.isNull():
        raise WildshiftError(f"The picture of {quoted(who.name)} is damaged.")
    if form != "token":
        return picture
    return _token(picture, QColor(who.look.option("main").colour if who.look else "silver"))


def _token(picture: QImage, colour: QColor) -> QImage:
    """A square picture cut round, in a ring of a colour, for a virtual tabletop."""
    image = QImage(picture.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    ring = RING * image.width()
    inset = 0.8 * ring
    circle = QRectF(image.rect()).adjusted(inset, inset, -inset, -inset)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(INK, 1.5 * ring))
        painter.setBrush(QBrush(picture))
        painter.drawEllipse(circle)
        painter.setPen(QPen(colour, ring))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(circle)
    return image
