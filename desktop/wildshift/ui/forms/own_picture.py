"""Giving an entry a picture of the user's own, which is shrunk on its way in."""

from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter
from PySide6.QtWidgets import QApplication

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.document import Document
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.file_chooser import choose_file

LONGEST_SIDE = 600
MOST_MEGAPIXELS = 60
MOST_BYTES_A_PIXEL = 8
"""Four channels of 16 bits."""
JPEG_QUALITY = 88
FORMATS = ("png", "jpeg", "webp", "gif", "bmp")
PICTURES = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)"

D = TypeVar("D", bound=Document)


def choose_picture(opened: OpenEntry[D]) -> None:
    def chosen(path: Path) -> None:
        opened.context.attempt(lambda: opened.set_portrait(read_picture(path)))

    choose_file(opened.context.window, "Choose a portrait", Path.home(), PICTURES, chosen)


def paste_picture(opened: OpenEntry[D]) -> None:
    opened.context.attempt(lambda: opened.set_portrait(_pasted()))


def remove_picture(opened: OpenEntry[D]) -> None:
    opened.context.attempt(lambda: opened.set_portrait(None))


def read_picture(path: Path) -> bytes:
    """A picture file, shrunk and encoded for storing."""
    reader, name = QImageReader(str(path)), quoted(path.name)
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if bytes(reader.format().data()).decode() not in FORMATS:
        raise WildshiftError(f"{name} can't be read as a PNG, JPEG, WebP, GIF or BMP picture.")
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
        raise WildshiftError(f"{name} is too large: the most is {MOST_MEGAPIXELS} megapixels.")
    image = _decoded(reader)
    if image.isNull():
        raise WildshiftError(f"The picture in {name} is damaged.")
    return _shrunk(image)


def _decoded(reader: QImageReader) -> QImage:
    """Qt's usual limit on memory is too low for the largest 16-bit pictures that we accept."""
    usual_megabytes = QImageReader.allocationLimit()
    QImageReader.setAllocationLimit(MOST_MEGAPIXELS * MOST_BYTES_A_PIXEL)
    try:
        return reader.read()
    finally:
        QImageReader.setAllocationLimit(usual_megabytes)


def _pasted() -> bytes:
    clipboard = QApplication.clipboard()
    data = clipboard.mimeData()
    for address in data.urls() if data else ():
        if address.isLocalFile():
            return read_picture(Path(address.toLocalFile()))
    if (image := clipboard.image()).isNull():
        raise WildshiftError("There is no picture on the clipboard.")
    return _shrunk(image)


def _shrunk(image: QImage) -> bytes:
    if (longest := max(image.width(), image.height())) > LONGEST_SIDE:
        size = (image.size() * (LONGEST_SIDE / longest)).expandedTo(QSize(1, 1))
        image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    saved = QBuffer()
    if image.hasAlphaChannel():
        image = image.convertToFormat(QImage.Format.Format_ARGB32)
        writer = QImageWriter(saved, b"png")
    else:
        writer = QImageWriter(saved, b"jpeg")
        writer.setQuality(JPEG_QUALITY)
    writer.write(image)
    return bytes(saved.data().data())
