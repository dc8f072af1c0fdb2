"""Portraits as PNG files: square, or as round tokens."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QImageWriter, QPainter, QPen

from wildshift.errors import WildshiftError, quoted
from wildshift.progress import Progress
from wildshift.ui.portraits.palette import INK
from wildshift.ui.portraits.pictures import square_picture
from wildshift.workspace.exporting.export import Export
from wildshift.workspace.exporting.pictures import Sitter

SIDES = {"png": 800, "token": 400}
"""In pixels, for each format."""
RING = 0.035
"""The width of a token's ring, as a fraction of its side."""


def picture_export(
    sitters: Sequence[Sitter], form: str, report: Progress = lambda done: None
) -> Export:
    named = []
    for done, sitter in enumerate(sitters):
        report(done / len(sitters))
        saved = QBuffer()
        QImageWriter(saved, b"png").write(exported_picture(sitter, form, SIDES[form]))
        named.append((sitter.name, bytes(saved.data().data())))
    return Export.of(form, *named)


def exported_picture(sitter: Sitter, form: str, side: int) -> QImage:
    picture = square_picture(sitter.own, sitter.look, side)
    if picture.isNull():
        raise WildshiftError(f"The picture of {quoted(sitter.name)} is damaged.")
    if form == "png":
        return picture
    return _token(picture, QColor(sitter.look.option("main").colour if sitter.look else "silver"))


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
