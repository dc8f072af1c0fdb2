"""Build the app as a folder in `dist/wildshift`, and from it this system's downloads.

It needs only Python 3.11 or later to start, and sets up `.venv` as `run.py` does.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import run
from compile_kernel import compile_kernel

MOST_MEGABYTES = 180
LINUX_TOOLS = ("objdump", "strip", "dpkg-shlibdeps")


def build(*, folder_only: bool) -> None:
    from bundle import layout, linux, macos, windows

    if sys.platform == "linux" and not all(map(shutil.which, LINUX_TOOLS)):
        sys.exit("Build on Debian or Ubuntu, after: sudo apt install binutils dpkg-dev")
    if compile_kernel() is None:
        sys.exit("The app isn't built without its compiled kernel.")
    for stale in (layout.WORK, layout.DIST):
        shutil.rmtree(stale, ignore_errors=True)
    spec = Path(__file__).resolve().with_name("wildshift.spec")
    places = ("--workpath", str(layout.WORK), "--distpath", str(layout.DIST))
    subprocess.check_call([sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, spec])
    for name in ("LICENSE", layout.NOTICES):
        (layout.FOLDER / "_internal" / name).rename(layout.FOLDER / name)
    if sys.platform == "linux":
        linux.strip()
    megabytes = layout.size_of(layout.FOLDER) / 1e6
    print(f"{layout.FOLDER}: {megabytes:.0f} MB", flush=True)
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB. See bundle/contents.py.")
    if not folder_only:
        makers = {"win32": windows.downloads, "darwin": macos.downloads}
        for path in makers.get(sys.platform, linux.downloads)():
            print(f"{path}: {path.stat().st_size / 1e6:.0f} MB")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="make no downloads")
    options = parser.parse_args()
    if Path(sys.prefix).resolve() != run.ENVIRONMENT.resolve():
        run.set_up()
        return subprocess.call([run.PYTHON, __file__, *sys.argv[1:]])
    try:
        build(folder_only=options.folder_only)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped, because {Path(error.cmd[0]).name} failed as shown above.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
