"""PyInstaller's recipe for all three systems. `build.py` runs it."""

import sys

sys.path.insert(0, SPECPATH)

from bundle import contents, icons, layout, macos, notices, windows

found = Analysis(
    [str(layout.ROOT / "desktop/wildshift/__main__.py")],
    pathex=[str(package.parent) for package in contents.PACKAGES],
    hiddenimports=[*contents.own_modules(), *contents.UNSEEN_MODULES],
    datas=[*contents.own_files(), *contents.kernel_files(), (str(layout.ROOT / "LICENSE"), ".")],
    excludes=contents.excluded_modules(),
)
files = contents.trimmed(found.binaries + found.datas)
licences = layout.WORK / layout.NOTICES
licences.write_text(notices.notices(files), encoding="utf-8")
files.append((licences.name, str(licences), "DATA"))
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    windows.ICON.write_bytes(icons.ico())
    details = {"icon": str(windows.ICON), "version": windows.version_resource()}
    programs = [program("Wildshift", console=False, **details), program(layout.CONSOLE, **details)]
else:
    programs = [program(layout.CONSOLE, console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name=layout.FOLDER.name, upx=False)

if sys.platform == "darwin":
    macos.check_oldest_system(files)
    macos.ICON.write_bytes(icons.icns())
    BUNDLE(folder, name=layout.MAC_APP.name, icon=str(macos.ICON), **macos.DETAILS)
