"""The icon in each system's own format, drawn from the one SVG."""

import struct

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader, QImageWriter

from wildshift_data import FOLDER

SVG = FOLDER / "style" / "icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    reader, buffer = QImageReader(str(SVG)), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not QImageWriter(buffer, b"png").write(reader.read()):
        raise SystemExit(f"Can't draw {SVG}: {reader.errorString()}")
    return bytes(buffer.data().data())


def ico() -> bytes:
    """For Windows: a directory of PNGs, in which a size of 0 means 256."""
    images = {size: png(size) for size in SIZES}
    directory, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


def icns() -> bytes:
    """For macOS: a chunk that holds a chunk for each PNG."""

    def chunk(tag: bytes, body: bytes) -> bytes:
        return tag + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(tag, png(size)) for tag, size in ICNS_SIZES.items()))
