"""Python for Windows with the locked packages, all put in place by Linux's own tools."""

import shutil
import subprocess
import sys
from pathlib import Path

from packaging.requirements import Requirement

from wine.prefix import windows_path

VERSION = "3.11"
AT_LEAST = "3.11.9"
WINDOWS = {
    "os_name": "nt",
    "platform_system": "Windows",
    "sys_platform": "win32",
    "python_version": VERSION,
    "python_full_version": AT_LEAST,
}
"""For the lock file's markers, which pip would judge by the system that it runs on."""
WRITE_METADATA = "import sys, hatchling.build as b; b.prepare_metadata_for_build_wheel(sys.argv[1])"


def from_conda_forge(folder: Path, *words: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64"]
    channel = ["--override-channels", "--channel=conda-forge"]
    subprocess.check_call([*create, *channel, f"--prefix={folder}", *words])


def install_python(folder: Path, lock: Path) -> None:
    from_conda_forge(folder, f"python={VERSION}")
    for name in ("bin", "lib"):  # They are laid out for Linux, and `lib` would clash with `Lib`.
        shutil.rmtree(folder / name, ignore_errors=True)
    lines = (line for line in lock.read_text().splitlines() if not line.startswith("#"))
    wanted = [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, lines)
        if each.marker is None or each.marker.evaluate(WINDOWS)
    ]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    install += ["--no-deps", "--only-binary=:all:", "--root-user-action=ignore"]
    install += ["--platform=win_amd64", f"--python-version={AT_LEAST}"]
    subprocess.check_call([*install, f"--target={folder / 'Lib/site-packages'}", *wanted])


def install_project(folder: Path, source: Path) -> None:
    """As an editable install would: its metadata, and the paths of its source."""
    packages = folder / "Lib/site-packages"
    for earlier in packages.glob("wildshift-*.dist-info"):
        shutil.rmtree(earlier)
    subprocess.check_call([sys.executable, "-c", WRITE_METADATA, packages], cwd=source)
    paths = (windows_path(source / name) for name in ("desktop", "db", "resources"))
    (packages / "wildshift.pth").write_text("\n".join(paths))
