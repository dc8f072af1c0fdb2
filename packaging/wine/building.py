"""From a checkout on Debian to the Windows installer."""

import shutil
import subprocess
import sys
from pathlib import Path

from bundle import layout, windows
from wildshift import __version__
from wine.cross_kernel import COMPILER, cross_compile
from wine.prefix import Wine, windows_path
from wine.stand_ins import add_stand_ins
from wine.windows_python import install_project, install_python
from wine.work_folder import WorkFolder, empty

DEBIAN_PACKAGES = {
    "dbus-daemon": "dbus-daemon",
    "git": "git",
    "import": "imagemagick",
    "makensis": "nsis",
    "openbox": "openbox",
    "pdftotext": "poppler-utils",
    "wine": "wine wine64",
    "xdotool": "xdotool",
    "Xvfb": "xvfb",
    COMPILER: "gcc-mingw-w64-x86-64-win32",
}
"""By the program that each provides."""
FIND_KERNEL = "from wildshift import kernel; print(kernel.build_folder().name)"
FREEZE = "import build; build.build(folder_only=True)"


def check_tools() -> None:
    advice = []
    if missing := [name for tool, name in DEBIAN_PACKAGES.items() if not shutil.which(tool)]:
        advice.append(f"Run: sudo apt install --no-install-recommends {' '.join(missing)}")
    if not shutil.which("micromamba"):
        advice.append("Put micromamba on the PATH. It fetches conda-forge's Python for Windows.")
    if advice:
        sys.exit("\n".join(advice))


def set_up(work: WorkFolder, wine: Wine) -> None:
    """Python for Windows, and a system to run it in."""
    lock = work.source / "requirements.lock"
    work.once("python", lock.read_text(), lambda: install_python(work.python, lock))
    install_project(work.python, work.source)

    def make_prefix() -> None:
        empty(wine.prefix)
        wine.quietly("wine", "winecfg", "-v", "win10")
        wine.quietly("wineserver", "--wait")
        add_stand_ins(wine.drive / "windows/system32", work.python)

    version = subprocess.check_output(["wine", "--version"], env=wine.environment, text=True)
    work.once("prefix", version, make_prefix)


def libraries_of(*folders: Path) -> dict[str, str]:
    """The setting that puts them on the path. The app never gets it, so it can't lean on them."""
    return {"WINEPATH": ";".join(windows_path(folder / "Library/bin") for folder in folders)}


def add_kernel(work: WorkFolder, wine: Wine) -> None:
    name = wine.run(work.python / "python.exe", "-c", FIND_KERNEL).strip()
    folder = work.source / "desktop/wildshift/kernel/_builds" / name
    work.once("kernel", name, lambda: cross_compile(folder, work.python))


def build_installer(work: WorkFolder, wine: Wine, source_digest: str) -> Path:
    def in_copy(path: Path) -> Path:
        return work.source / path.relative_to(layout.ROOT)

    def freeze() -> None:
        command = (work.python / "python.exe", "-c", FREEZE)
        print(wine.run(*command, cwd=work.source / "packaging", settings=libraries_of(work.python)))

    def pack() -> None:
        windows.make_installer(in_copy(layout.FOLDER), in_copy(windows.ICON), installer)

    installer = work.folder / f"wildshift-{__version__}-windows-amd64-setup.exe"
    work.once("freeze", source_digest, freeze)
    work.once("installer", source_digest, pack)
    print(f"{installer}: {installer.stat().st_size / 1e6:.0f} MB")
    return installer
