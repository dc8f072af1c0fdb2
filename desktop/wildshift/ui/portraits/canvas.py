"""Inks and colours shapes as a comic does: flat colours, brush lines and one tone of shadow."""

from collections.abc import Sequence
from math import pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from wildshift.ui.portraits.parts import Curve, Shape

SIDE = 400
"""Parts are drawn for a picture from -200 to 200 across, and from 0 to 400 down."""
OUTLINE = 2.1
HEAVY_SIDE = QPointF(-0.8, 1)
"""An outline is thicker by this much on the side away from the light."""
TO_THE_LIGHT = QPointF(1, -0.45)
CAST = QPointF(-0.45, 1)
DEEPEST_SHADE = 17
BRUSH_STEPS = 10
LIT = QColor("white")


class Canvas:
    """A transparent square to paint shapes on, from back to front.

    Shadows are kept on a sheet of their own until the end, so two that overlap are no darker.
    """

    def __init__(self, pixels: int, palette: dict[str, QColor]) -> None:
        self._palette = palette
        self._images = [
            QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied) for _ in range(2)
        ]
        for image in self._images:
            image.fill(Qt.GlobalColor.transparent)
        self._colours, self._shadows = (QPainter(image) for image in self._images)
        for painter in (self._colours, self._shadows):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(
                QTransform.fromScale(pixels / SIDE, pixels / SIDE).translate(SIDE / 2, 0)
            )
        self._named: dict[str, QPainterPath] = {}

    def paint(self, shape: Shape, curves: Sequence[Curve]) -> None:
        """Paint a shape, whose curves have been moved to their place in the picture."""
        path = _brush_strokes(curves, shape.width) if shape.style == "line" else _path(curves)
        if shape.name:
            self._named[shape.name] = path
        for painter in (self._colours, self._shadows):
            painter.setClipping(False)
            if shape.inside:
                painter.setClipPath(self._named[shape.inside])
        if shape.casts:
            self._darken(path.translated(CAST * shape.casts))
        self._paint_in_style(shape, path)

    def _paint_in_style(self, shape: Shape, path: QPainterPath) -> None:
        colour = self._palette[shape.paint]
        match shape.style:
            case "solid":
                self._outlined(path, colour, shape.width or OUTLINE)
                self._model(path)
            case "bright":
                self._outlined(path, colour, shape.width or OUTLINE)
                self._shadows.fillPath(path, LIT)
            case "panel":
                self._outlined(path, colour, shape.width or OUTLINE * 0.8)
            case "flat" | "line":
                self._colours.fillPath(path, colour)
            case "band":
                self._colours.strokePath(path, _pen(colour, shape.width))
            case "shade":
                self._darken(path)
            case _:
                raise ValueError(f"A portrait's shape can't have the style {shape.style}")

    def finish(self) -> QImage:
        self._shadows.end()
        self._colours.setClipping(False)
        self._colours.resetTransform()
        self._colours.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        self._colours.drawImage(0, 0, self._images[1])
        self._colours.end()
        return self._images[0]

    def _outlined(self, path: QPainterPath, colour: QColor, width: float) -> None:
        pen = _pen(self._palette["ink"], 2 * width)
        self._colours.strokePath(path, pen)
        self._colours.strokePath(path.translated(HEAVY_SIDE * (width / OUTLINE)), pen)
        self._colours.fillPath(path, colour)

    def _model(self, path: QPainterPath) -> None:
        """Make a shape look round, with a shadow along the edge that faces away from the light."""
        size = path.boundingRect()
        depth = min(DEEPEST_SHADE, 0.12 * min(size.width(), size.height()))
        self._shadows.fillPath(path, self._palette["shadow"])
        self._shadows.setClipPath(path, Qt.ClipOperation.IntersectClip)
        self._shadows.fillPath(path.translated(TO_THE_LIGHT * depth), LIT)

    def _darken(self, path: QPainterPath) -> None:
        self._shadows.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        self._shadows.fillPath(path, self._palette["shadow"])
        self._shadows.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def _pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def _path(curves: Sequence[Curve]) -> QPainterPath:
    path = QPainterPath()
    for start, *rest in curves:
        path.moveTo(start.real, start.imag)
        for a, b, end in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            path.cubicTo(a.real, a.imag, b.real, b.imag, end.real, end.imag)
    return path


def _brush_strokes(curves: Sequence[Curve], width: float) -> QPainterPath:
    """Each curve as a stroke that swells in the middle and comes to a point at both ends."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for curve in curves:
        spine = _points_along(curve)
        left, right = [spine[0]], [spine[-1]]
        for step in range(1, len(spine) - 1):
            heading = (spine[step + 1] - spine[step - 1]) or 1
            swell = sin(pi * step / (len(spine) - 1)) ** 0.65
            sideways = heading / abs(heading) * 1j * swell * width / 2
            left.append(spine[step] + sideways)
            right.insert(1, spine[step] - sideways)
        path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in left + right]))
    return path


def _points_along(curve: Curve) -> list[complex]:
    points = [curve[0]]
    for first in range(0, len(curve) - 1, 3):
        a, b, c, d = curve[first : first + 4]
        for step in range(1, BRUSH_STEPS + 1):
            t = step / BRUSH_STEPS
            points.append((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return points
