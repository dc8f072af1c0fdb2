"""As much of the Windows and macOS builds as can be tried anywhere."""

import shutil

import pytest
from PySide6.QtGui import QImageReader

from bundle import icons, windows


@pytest.mark.parametrize(
    ("make", "sizes"), [(icons.ico, icons.SIZES), (icons.icns, icons.ICNS_SIZES.values())]
)
def test_an_icon_file_holds_the_picture_at_each_size(make, sizes, tmp_path):
    path = tmp_path / f"icon.{make.__name__}"
    path.write_bytes(make())
    reader, images = QImageReader(str(path)), []
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        images.append(reader.read())
    assert [image.width() for image in images] == list(sizes)
    for image in images:
        middle = image.width() // 2
        assert image.pixelColor(0, 0).alpha() == 0
        assert image.pixelColor(middle, middle).alpha() == 255


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_installer_compiles_without_warnings(tmp_path):
    folder, icon, installer = tmp_path / "an app", tmp_path / "icon.ico", tmp_path / "made.exe"
    folder.mkdir()
    (folder / "Wildshift.exe").write_bytes(b"program")
    icon.write_bytes(icons.ico())
    windows.make_installer(folder, icon, installer)
    assert installer.read_bytes().startswith(b"MZ")
    assert icons.png(48) in installer.read_bytes()
