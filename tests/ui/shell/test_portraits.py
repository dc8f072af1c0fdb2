import struct
import zlib

import pytest
from PySide6.QtGui import QColor, QImage, QImageReader
from PySide6.QtWidgets import QApplication

from gm import CONTROL, Key


def picture(width, height, form=QImage.Format.Format_RGB32):
    image = QImage(width, height, form)
    image.fill(QColor("teal"))
    return image


def portrait(gm):
    return QImage.fromData(gm.workspace.library.portrait(gm.window.page.opened.id) or b"")


def test_a_portrait_is_shrunk_copied_removed_and_undone(gm, tmp_path):
    picture(1500, 3000).save(str(tmp_path / "twarz ż.png"))
    gm.open("Aggro the Axe")
    gm.menu("Portrait", "Choose a picture…")
    gm.choose_file(tmp_path / "twarz ż.png")
    gm.settle()
    assert portrait(gm).size().toTuple() == (300, 600)
    sheet = gm.find("Sheet").grab().toImage()
    top = (sheet.pixelColor(x, 60) for x in range(sheet.width()))
    assert any(each.green() - each.red() > 100 for each in top)
    gm.press(Key.Key_D, CONTROL)
    gm.menu("Portrait", "Remove the picture")
    assert portrait(gm).isNull()
    gm.tool("Undo")
    assert (gm.document.name, portrait(gm).height()) == ("Aggro the Axe 2", 600)


def sixteen_bit_png(side):
    """A red square. It is written a line at a time, since Qt would hold all of it in memory."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    packer, line = zlib.compressobj(1), b"\0" + struct.pack(">3H", 0xFFFF, 0, 0) * side
    pixels = b"".join(packer.compress(line) for _ in range(side)) + packer.flush()
    header = chunk(b"IHDR", struct.pack(">2I5B", side, side, 16, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def test_a_sixteen_bit_picture_of_49_megapixels_is_read(gm, tmp_path):
    path, limit = tmp_path / "scan.png", QImageReader.allocationLimit()
    path.write_bytes(sixteen_bit_png(7_000))
    gm.menu("Portrait", "Choose a picture…")
    gm.choose_file(path)
    assert (gm.problem(), portrait(gm).size().toTuple()) == ("", (600, 600))
    assert portrait(gm).pixelColor(300, 300).red() > 250
    assert QImageReader.allocationLimit() == limit


def test_a_pasted_picture_keeps_its_transparency_and_size(gm):
    QApplication.clipboard().setText("Words")
    gm.menu("Portrait", "Paste a picture")
    assert "no picture on the clipboard" in gm.problem()
    QApplication.clipboard().setImage(picture(40, 50, QImage.Format.Format_ARGB32))
    gm.menu("Portrait", "Paste a picture")
    QApplication.clipboard().clear()
    assert (portrait(gm).size().toTuple(), portrait(gm).hasAlphaChannel()) == ((40, 50), True)


@pytest.mark.qt_log_ignore("libpng", extend=True)
@pytest.mark.parametrize(
    ("size", "spoil", "cause"),
    [
        (9, lambda data: b"Dear diary", "can't be read as a PNG"),
        (900, lambda data: data[:200], "is damaged"),
        (8_000, lambda data: data, "the most is 60 megapixels"),
    ],
)
def test_a_bad_picture_is_refused(gm, tmp_path, size, spoil, cause):
    path, image = tmp_path / "face.png", QImage(size, size, QImage.Format.Format_Mono)
    image.fill(0)
    image.save(str(path))
    path.write_bytes(spoil(path.read_bytes()))
    gm.menu("Portrait", "Choose a picture…")
    gm.choose_file(path)
    assert cause in gm.problem()
    assert not gm.workspace.history.done
