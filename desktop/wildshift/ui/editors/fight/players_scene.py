"""The picture in the players' window: whoever is up, beside a tile for everyone in sight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from wildshift.tracker.players_cards import LOOKS, PlayersCard
from wildshift.tracker.scene_clocks import SceneClock
from wildshift.ui.editors.fight.portraits import BLOOD, paint_portrait
from wildshift.ui.theme import colours

LONGEST_ON_ONE_LINE = 12
MOST_TILES = 32
"""For each side. Any more would be too small to read, so they are only counted."""
LONG_NAME = 36
"""A clock whose name has this many letters is set smaller."""
MOST_CLOCKS = 5
"""Objectives are listed first, so it is the least of a scene that is left off."""
TILE_SHAPE = 1.42
"""A tile's height, as a multiple of its width."""


@dataclass(frozen=True)
class Scene:
    """All that the players are shown."""

    title: str
    cards: Sequence[PlayersCard] = ()
    next_up: str = ""
    pictures: Mapping[str, QImage] = field(default_factory=dict)
    """By the cards' sources."""
    clocks: Sequence[SceneClock] = ()


class SceneView(QWidget):
    """Paints a `Scene` as large as it will fit, to be read from across a table."""

    def __init__(self) -> None:
        super().__init__()
        self.scene = Scene("")
        self.setAccessibleName("The fight")
        self.setMinimumSize(480, 270)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        clocks = (", ".join(filter(None, (each.name, each.state))) for each in scene.clocks)
        words = [scene.title, *map(_in_words, scene.cards), *clocks]
        self.setAccessibleDescription(". ".join(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.width() / 64, self.height() / 36)
        whole = QRectF(self.rect()).adjusted(unit, unit, -unit, -unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.scene.cards:
                _write(painter, whole, self.scene.title, unit * 4, colours().muted, heading=True)
                return
            self._paint_spotlight(painter, QRectF(whole.x(), whole.y(), unit * 14, whole.height()))
            sides = whole.adjusted(unit * 15, 0, 0, 0)
            if self.scene.clocks:
                sides.setRight(whole.right() - unit * 14)
                for place, clock in enumerate(self.scene.clocks[:MOST_CLOCKS]):
                    top = whole.top() + place * unit * 6.9
                    box = QRectF(sides.right() + unit, top, unit * 13, unit * 6.4)
                    _paint_clock(painter, box, clock, unit)
            self._paint_sides(painter, sides, unit)

    def _paint_spotlight(self, painter: QPainter, box: QRectF) -> None:
        theme, scene, unit = colours(), self.scene, box.width() / 14
        _card_behind(painter, box, unit, theme.paper)
        acting = next((card for card in scene.cards if card.acting), None)

        def strip(top: float, height: float) -> QRectF:
            top_edge = box.center().y() + unit * (top - 17)
            return QRectF(box.x() + unit, top_edge, unit * 12, unit * height)

        title = strip(1.5, 4) if acting else strip(15, 4)
        _write(painter, title, scene.title, unit * 2.8, theme.text, heading=True)
        if acting:
            paint_portrait(painter, strip(7, 12), acting, self._picture(acting))
            lines = name_lines(acting.name)
            for place, line in enumerate(lines):
                where = strip(20 + 2.4 * place, 3)
                _write(painter, where, line, unit * 2.1, theme.accent, heading=True)
            _write(painter, strip(20.6 + 2.4 * len(lines), 2), "is up", unit * 1.4, theme.text)
        if acting and scene.next_up:
            _write(painter, strip(30, 2), f"Next: {scene.next_up}", unit * 1.2, theme.muted)

    def _paint_sides(self, painter: QPainter, box: QRectF, unit: float) -> None:
        """The foes are above and the party below. They share the height so that tiles match."""
        cards = sorted(self.scene.cards, key=lambda card: not card.standing)
        foes, party = ([card for card in cards if card.friendly == ours] for ours in (False, True))
        counts = [min(len(side), MOST_TILES) for side in (foes, party)]
        gap = unit * 1.5

        def rows_with(columns: int) -> int:
            return sum(ceil(count / columns) for count in counts)

        def width_with(columns: int) -> float:
            return min(
                box.width() / columns, (box.height() - gap) / rows_with(columns) / TILE_SHAPE
            )

        columns = max(range(1, MOST_TILES + 1), key=width_with)
        width = width_with(columns)
        top = box.center().y() - (rows_with(columns) * width * TILE_SHAPE + gap) / 2
        for side, count in zip((foes, party), counts, strict=True):
            for start in range(0, count, columns):
                tiles = side[start : min(start + columns, count)]
                left = box.center().x() - len(tiles) * width / 2
                for place, card in enumerate(tiles):
                    tile = QRectF(left + place * width, top, width, width * TILE_SHAPE)
                    self._paint_tile(painter, tile, card)
                top += width * TILE_SHAPE
            if len(side) > count:
                below = QRectF(box.x(), top, box.width(), gap)
                _write(painter, below, f"and {len(side) - count} more", unit, colours().muted)
            top += gap

    def _paint_tile(self, painter: QPainter, tile: QRectF, card: PlayersCard) -> None:
        theme, unit = colours(), tile.width() / 100
        box = tile.adjusted(unit * 3, unit * 3, -unit * 3, -unit * 3)
        _card_behind(painter, box, unit * 9, theme.tint if card.acting else theme.paper)
        if card.acting:
            painter.setPen(QPen(QColor(theme.accent), unit * 2.5))
            painter.drawRoundedRect(box, unit * 9, unit * 9)

        def strip(top: float, height: float, inset: float = 6) -> QRectF:
            left, width = tile.x() + unit * inset, unit * (100 - 2 * inset)
            return QRectF(left, tile.y() + unit * top, width, unit * height)

        paint_portrait(painter, strip(8, 78, inset=11), card, self._picture(card))
        if card.conditions:
            _card_behind(painter, banner := strip(70, 16, inset=7), unit * 5, theme.fill)
            _write(painter, banner, ", ".join(card.conditions), unit * 11, "white")
        ink = theme.text if card.standing else theme.muted
        _write(painter, strip(87, 20), card.name, unit * 15, ink, heading=True)
        _paint_hearts(painter, strip(107, 12, inset=15), card)
        is_in_danger = card.standing and card.hearts <= 2
        ink = theme.warning if is_in_danger else theme.muted
        _write(painter, strip(120, 16), _health(card), unit * 12, ink)

    def _picture(self, card: PlayersCard) -> QImage:
        return self.scene.pictures.get(card.source or "", QImage())


def name_lines(name: str) -> list[str]:
    """A long name is broken at the space that is nearest to its middle."""
    spaces = [place for place, letter in enumerate(name) if letter == " "]
    if len(name) <= LONGEST_ON_ONE_LINE or not spaces:
        return [name]
    middle = min(spaces, key=lambda place: abs(2 * place - len(name)))
    return [name[:middle], name[middle + 1 :]]


def _health(card: PlayersCard) -> str:
    if card.health is None:
        return card.looks
    return f"{card.looks} · {card.health[0]}/{card.health[1]}"


def _in_words(card: PlayersCard) -> str:
    name = f"{card.name} is up" if card.acting else card.name
    return ", ".join([name, _health(card), *card.conditions])


def _card_behind(painter: QPainter, box: QRectF, radius: float, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)


def _paint_clock(painter: QPainter, box: QRectF, clock: SceneClock, unit: float) -> None:
    """Its name, a bar and its state. The TN is the GM's secret."""
    theme = colours()
    _card_behind(painter, box, unit * 0.8, theme.paper)
    inside = box.adjusted(unit * 0.6, unit * 0.3, -unit * 0.6, -unit * 0.3)
    font = QFont("Inter")
    font.setBold(True)
    font.setPixelSize(max(1, round(unit * (1.1 if len(clock.name) < LONG_NAME else 0.85))))
    painter.setFont(font)
    painter.setPen(QColor(theme.text))
    name = QRectF(inside.x(), inside.y(), inside.width(), unit * 3.3)
    painter.drawText(name, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, clock.name)
    ink = theme.warning if clock.is_urgent else theme.accent
    bar = QRectF(inside.x(), name.bottom(), inside.width(), unit * 0.7)
    if clock.share is not None:
        _card_behind(painter, bar, bar.height() / 2, theme.line)
        bar.setWidth(bar.width() * clock.share)
        _card_behind(painter, bar, bar.height() / 2, ink)
    state = QRectF(inside.x(), bar.bottom(), inside.width(), inside.bottom() - bar.bottom())
    _write(painter, state, clock.state, unit * 1.2, ink)


def _paint_hearts(painter: QPainter, box: QRectF, card: PlayersCard) -> None:
    theme, pitch, size = colours(), box.width() / len(LOOKS), box.height()
    full = BLOOD if card.standing else QColor(theme.rim)
    heart = QPainterPath(QPointF(0.5, 0.95))
    heart.cubicTo(-0.45, 0.35, 0.2, -0.25, 0.5, 0.25)
    heart.cubicTo(0.8, -0.25, 1.45, 0.35, 0.5, 0.95)
    for place in range(len(LOOKS)):
        left = box.x() + pitch * place + (pitch - size) / 2
        placed = QTransform().translate(left, box.y()).scale(size, size).map(heart)
        painter.fillPath(placed, full if place < card.hearts else QColor(theme.line))


def _write(
    painter: QPainter, box: QRectF, text: str, size: float, colour: str, *, heading: bool = False
) -> None:
    """One centred line. A long one shrinks by up to a third, and then loses its middle."""
    font = QFont(painter.font())
    font.setFamily("Vollkorn" if heading else "Inter")
    font.setBold(heading)
    font.setPixelSize(max(1, round(size)))
    fit = (box.width() - 2) / max(1, QFontMetricsF(font).horizontalAdvance(text))
    font.setPixelSize(max(1, int(font.pixelSize() * min(max(fit, 2 / 3), 1))))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, fitted)
