"""Puts a portrait together: the look's parts, bent to its figure and painted layer by layer."""

from cmath import rect
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import tau

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from wildshift.rules.supers.look import LOOK_PARTS, Look
from wildshift.ui.portraits.canvas import SIDE, Canvas
from wildshift.ui.portraits.figure import Figure, figure_of
from wildshift.ui.portraits.palette import palette_of
from wildshift.ui.portraits.parts import Shape, shapes_of

DRAWN_PARTS = (
    *("age", "face", "mark", "nose", "expression", "eyes", "beard", "hair"),
    *("costume", "emblem", "collar", "headgear", "gesture"),
)
"""Those that have an SVG file, beside the backdrop. Within a layer, they go in this order."""
LAYERS: dict[str, Callable[[Figure, complex], complex]] = {
    "backdrop": Figure.on_backdrop,
    "behind": Figure.on_body,
    "behind-head": Figure.on_head,
    "body": Figure.on_body,
    "emblem": Figure.on_chest,
    "collar": Figure.on_body,
    "head": Figure.on_head,
    "beard": Figure.on_head,
    "mask": Figure.on_head,
    "mouth": Figure.on_head,
    "nose": Figure.on_nose,
    "eyes": Figure.on_eyes,
    "brows": Figure.on_head,
    "hair": Figure.on_head,
    "hat": Figure.on_head,
    "hand": Figure.on_backdrop,
}
"""From back to front, each with what its shapes are drawn on."""
OVERSIZE = 2
"""A portrait is painted this much larger and scaled down, since Qt's clipping has jagged edges."""
HALO, CONTOUR = 5.5, 1.6
"""The widths of the light and the ink that go round the whole figure."""


@lru_cache(maxsize=64)
def portrait_image(look: Look, side: int, *, backdrop: bool = True) -> QImage:
    """A square portrait. Without its backdrop, the figure stands on white."""
    pixels, palette, figure = side * OVERSIZE, palette_of(look), figure_of(look)
    person = _painted(_person_shapes(look), figure, pixels, palette)
    scenery = (
        shapes_of("backdrop", "halftone") + shapes_of("backdrop", look.backdrop) if backdrop else []
    )
    image = QImage(pixels, pixels, QImage.Format.Format_RGB32)
    image.fill(palette["sky"] if backdrop else QColor("white"))
    with QPainter(image) as painter:
        painter.drawImage(0, 0, _painted(scenery, figure, pixels, palette))
        if backdrop:
            _surround(painter, person, palette["glow"], HALO)
        _surround(painter, person, palette["ink"], CONTOUR)
        painter.drawImage(0, 0, person)
    return image.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation).transformed(
        QTransform.fromScale(-1 if figure.mirrored else 1, 1)
    )


def _person_shapes(look: Look) -> list[Shape]:
    facts = {f"{part}:{getattr(look, part)}" for part in LOOK_PARTS}
    facts |= {f"hidden:{part}" for part in look.option("headgear").hides}
    shapes = list(shapes_of("figure", "figure"))
    for part in filter(look.shows, DRAWN_PARTS):
        shapes += shapes_of(part, getattr(look, part))
    order = list(LAYERS)
    drawn = [shape for shape in shapes if shape.is_drawn(facts)]
    return sorted(drawn, key=lambda shape: order.index(shape.layer))


def _painted(
    shapes: Iterable[Shape], figure: Figure, pixels: int, palette: dict[str, QColor]
) -> QImage:
    canvas = Canvas(pixels, palette)
    for shape in shapes:
        place = LAYERS[shape.layer]
        canvas.paint(shape, [[place(figure, point) for point in curve] for curve in shape.curves])
    return canvas.finish()


def _surround(painter: QPainter, person: QImage, colour: QColor, width: float) -> None:
    """Paint the figure's silhouette, grown by a width on every side."""
    silhouette = person.copy()
    with QPainter(silhouette) as filler:
        filler.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        filler.fillRect(silhouette.rect(), colour)
    for step in range(12):
        shift = rect(width * person.width() / SIDE, tau * step / 12)
        painter.drawImage(QPointF(shift.real, shift.imag), silhouette)
