"""Install the .deb in a new, minimal Debian system, use it there as a plain user, and remove it.

That shows whether its dependencies are complete. Run this as root, with debootstrap installed.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle.layout import DIST
from check_frozen import LinuxApp, check
from driving.desktop import Failure, new_desktop

NOBODY = 65534
INSTALLED = (
    "usr/lib/wildshift",
    "usr/share/applications/wildshift.desktop",
    "usr/share/mime/packages/wildshift.xml",
    "usr/share/icons/hicolor/scalable/apps/wildshift.svg",
)


def inside(root: Path, *options: str) -> list[str]:
    """The start of a command that runs there. Its mounts and processes end when it does."""
    return ["/usr/bin/unshare", "--pid", "--kill-child", "--mount-proc", f"--root={root}", *options]


def apt(root: Path, *words: str) -> None:
    options = ("-qq", "--yes", "--no-install-recommends", "-o", "Dpkg::Use-Pty=false")
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C"}
    command = [*inside(root), "apt-get", *options, *words]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)


def install(root: Path, suite: str, deb: Path) -> None:
    subprocess.check_call(
        ["unshare", "--mount", "debootstrap", "--variant=minbase", suite, root],
        stdout=subprocess.DEVNULL,
    )
    shutil.copy(deb, root / "tmp")
    apt(root, "install", f"/tmp/{deb.name}")
    if missing := [name for name in INSTALLED if not (root / name).exists()]:
        raise Failure(f"The package didn't install {missing}.")
    print(f"Installed {deb.name} in a minimal Debian {suite}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suite", default="bookworm", help="the Debian release")
    parser.add_argument("--display", help="the X display to create, instead of the first free one")
    options = parser.parse_args()
    if not shutil.which("debootstrap"):
        sys.exit("This needs debootstrap, and root. Run: sudo apt install debootstrap")
    deb = next(DIST.glob("*.deb"), None) or sys.exit("First run: python packaging/build.py")
    with tempfile.TemporaryDirectory() as name, new_desktop(options.display) as desktop:
        root = Path(name)
        root.chmod(0o755)
        install(root, options.suite, deb)
        home = root / "home/gm"
        home.mkdir()
        os.chown(home, NOBODY, NOBODY)
        as_user = inside(root, f"--setuid={NOBODY}", f"--setgid={NOBODY}")
        check(LinuxApp([*as_user, "/usr/bin/wildshift"], home, root), desktop)
        apt(root, "purge", "wildshift")
        if left := [name for name in INSTALLED if (root / name).exists()]:
            raise Failure(f"Removing the package left {left}.")
        print("It was removed cleanly.")


if __name__ == "__main__":
    main()
