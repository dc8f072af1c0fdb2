"""Reading PDFs back with poppler, which shares no code with what wrote them."""

import re
import subprocess

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage


def poppler(*command):
    return subprocess.run([*map(str, command)], capture_output=True, check=True).stdout


def pages_of(path):
    """The text of each page in the order drawn, with single spaces."""
    text = poppler("pdftotext", "-raw", "-enc", "UTF-8", path, "-").decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def paper_of(path):
    return re.search(r"Page size:.*\((\w+)\)", poppler("pdfinfo", path).decode())[1].lower()


def word_boxes(path):
    """For each page, its width and height, and the left, top, right and bottom of each word."""
    pages = poppler("pdftotext", "-bbox", path, "-").decode().split("<page ")[1:]
    return [
        (
            [*map(float, re.findall(r'"([\d.]+)"', page)[:2])],
            [
                [*map(float, re.findall(r'"(-?[\d.]+)"', word))]
                for word in re.findall(r"<word ([^>]*)>", page)
            ],
        )
        for page in pages
    ]


def picture_of(path, page=1):
    """A page, counted from 1, at one pixel to a point."""
    return QImage.fromData(poppler("pdftoppm", "-r", 72, "-png", "-f", page, "-l", page, path))


def plain_picture(colour, kind="PNG"):
    image, buffer = QImage(300, 400, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor(colour))
    image.save(buffer, kind)
    return bytes(buffer.data().data())
