"""Prints how long the window takes to be ready, as ratios to a bare PySide6 window.

The clock runs from starting the process until the library is painted on a virtual screen, and on
until the start page is or, on a later launch, an encounter's editor. This needs Xvfb. The frozen
app is included if it is built.
"""

import argparse
import mmap
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from wildshift.workspace import Workspace

FROZEN = Path(__file__).parents[2] / "dist/wildshift/wildshift"
WIDTH, HEIGHT = 1400, 900
WHOLE, LIBRARY, EDITOR = (200, 0, WIDTH), (180, 20, 220), (220, 320, 720)
"""Parts of a row of pixels, as its y and the x at each end."""
BARE_SIGNS = ((WHOLE, 2),)
APP_SIGNS = ((LIBRARY, 4), (EDITOR, 4))
"""What to wait for, in order: a part of the row, and how many colours it has once painted."""
OTHER = "The other version"
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1280, 720)
window.show()
application.exec()
"""


@contextmanager
def black_screen(folder, display):
    """Gives the display's name, and a way to count the colours in part of a row."""
    command = ["Xvfb", *filter(None, [display]), "-displayfd", "1", "-fbdir", folder]
    command += ["-br", "-nocursor", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

            def colours(y, left, right):
                start = len(pixels) - 4 * WIDTH * (HEIGHT - y)
                return len(set(memoryview(pixels[start + 4 * left : start + 4 * right]).cast("I")))

            yield display, colours
        finally:
            server.terminate()


def seconds_until(signs, command, environment, colours):
    """The time until each of the signs appears."""
    while colours(*WHOLE) > 1:
        time.sleep(0.01)
    time.sleep(0.3)  # The last case's workers may still be ending.
    start, taken = time.perf_counter(), []
    with subprocess.Popen(command, env=environment) as process:
        for part, wanted in signs:
            while colours(*part) < wanted:
                if process.poll() is not None:
                    sys.exit(f"{command[0]} ended without showing a window.")
                time.sleep(0.002)
            taken.append(time.perf_counter() - start)
        process.terminate()
    return taken


def leave_an_encounter_open(path):
    with Workspace(path) as workspace:
        workspace.library.set_setting("open", workspace.library.shelf("encounter", 1)[0].id)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=20)
    parser.add_argument("--display", help="the X display to create, instead of the first free one")
    parser.add_argument("--against", metavar="PYTHON", help="one with another version installed")
    options = parser.parse_args()
    apps = {"From source": [sys.executable, "-m", "wildshift"]}
    if FROZEN.exists():
        apps["Frozen"] = [FROZEN]
    if options.against:
        apps[OTHER] = [options.against, "-m", "wildshift"]
    cases = {"Bare": [sys.executable, "-c", BARE]}
    for name, command in apps.items():
        cases |= {f"{name}, first launch": command, name: command}
    times = {name: [] for name in cases}
    with (
        tempfile.TemporaryDirectory() as folder,
        black_screen(Path(folder), options.display) as (display, colours),
    ):
        environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        environment["XDG_DATA_HOME"] = environment["XDG_STATE_HOME"] = folder
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Compiling is no part of starting.
        # The cases take turns, so that other load on the machine affects them all alike.
        for repeat in range(options.repeats):
            for name, command in cases.items():
                library = Path(folder, f"{name.partition(',')[0]} {repeat}.wildshift")
                environment["WILDSHIFT_LIBRARY"] = str(library)
                if library.exists() and name != OTHER:
                    leave_an_encounter_open(library)
                signs = BARE_SIGNS if name == "Bare" else APP_SIGNS
                times[name].append(seconds_until(signs, command, environment, colours))
    report(times)


def report(times):
    """Each ratio is the median over the rounds, since the machine's pace drifts between them."""

    def ratios(name, baseline):
        pairs = list(zip(times[name], times[baseline], strict=True))
        library = median(ours[0] / theirs[0] for ours, theirs in pairs)
        editor = median(ours[-1] / theirs[-1] for ours, theirs in pairs)
        return f"library {library:.2f}×, editor {editor:.2f}×"

    for name, taken in times.items():
        milliseconds = median(each[0] for each in taken) * 1000
        print(f"{name}, against a bare window: {ratios(name, 'Bare')} ({milliseconds:.0f} ms)")
    if OTHER in times:
        print(f"From source, against the other version: {ratios('From source', OTHER)}")


if __name__ == "__main__":
    main()
