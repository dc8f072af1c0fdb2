"""The Windows download: an installer for one user, made by NSIS."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from packaging.version import Version

from bundle.layout import FOLDER, HERE, PUBLISHER, WORK, download
from wildshift import __version__

ICON = WORK / "wildshift.ico"
NUMBERS = (*Version(__version__).release, 0, 0, 0)[:4]


def version_resource() -> object:
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    words = {
        "CompanyName": PUBLISHER,
        "FileDescription": "Wildshift",
        "FileVersion": __version__,
        "ProductName": "Wildshift",
        "ProductVersion": __version__,
    }
    in_english = info.StringTable("040904B0", [info.StringStruct(*each) for each in words.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=NUMBERS, prodvers=NUMBERS),
        [
            info.StringFileInfo([in_english]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


def downloads() -> list[Path]:
    installer = download("windows", "-setup.exe")
    make_installer(FOLDER, ICON, installer)
    return [installer]


def make_installer(folder: Path, icon: Path, installer: Path) -> None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if makensis is None:
        raise SystemExit("The installer needs NSIS. Run: winget install NSIS.NSIS")
    values = {
        "FOLDER": folder,
        "ICON": icon,
        "INSTALLER": installer,
        "NUMBERS": ".".join(map(str, NUMBERS)),
        "PUBLISHER": PUBLISHER,
        "VERSION": __version__,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    # NSIS for Windows makes only 32-bit installers, which a 64-bit Wine can't run.
    target = [] if sys.platform == "win32" else ["-XTarget amd64-unicode"]
    subprocess.check_call([makensis, "-V2", "-WX", *target, *defines, HERE / "installer.nsi"])
