"""Icons, drawn from the Material Design font that comes with QtAwesome.

Importing QtAwesome would load all its fonts and all of Qt, which takes longer than the window does.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QIcon, QPainter, QPixmap

ICON_GREY = "#7d8290"
"""Has enough contrast on both themes, so icons needn't change with them."""
SIZES = (16, 32)


@cache
def icon(name: str, colour: str = ICON_GREY) -> QIcon:
    scale = max((each.devicePixelRatio() for each in QGuiApplication.screens()), default=1)
    drawn = QIcon()
    for size in (round(each * scale) for each in SIZES):
        drawn.addPixmap(_glyph(name, colour, size))
        if colour == "white":  # which would vanish once its button is disabled, and so pale
            drawn.addPixmap(_glyph(name, ICON_GREY, size), QIcon.Mode.Disabled)
    return drawn


def _glyph(name: str, colour: str, size: int) -> QPixmap:
    font, glyphs = _font()
    font.setPixelSize(size)
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(glyphs[name], 16)))
    return pixmap


@cache
def _font() -> tuple[QFont, dict[str, str]]:
    package = find_spec("qtawesome")
    assert package is not None
    folder = Path(str(package.origin)).with_name("fonts")
    (file,), (names,) = (folder.glob(f"materialdesignicons6-*.{end}") for end in ("ttf", "json"))
    font = QFont(QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(file))))
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, msgspec.json.decode(names.read_bytes(), type=dict[str, str])
