"""Prints how long the window takes to be ready, as ratios to a bare PySide6 window.

The clock runs from starting the process until the library and the first entry's editor are
painted on a virtual screen, so this needs Xvfb. The frozen app is included if it has been built.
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

FROZEN = Path(__file__).parents[2] / "dist/wildshift/wildshift"
SHOWN, READY = 2, 4
"""How many colours a row of the screen has with an empty window on it, and with a full one."""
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
    """Gives the display's name, and a way to read a row of pixels near its top."""
    command = ["Xvfb", *filter(None, [display]), "-displayfd", "1", "-fbdir", folder]
    command += ["-br", "-nocursor", "-noreset", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            start = len(pixels) - 1400 * 4 * (900 - 200)
            yield display, lambda: set(memoryview(pixels[start : start + 1400 * 4]).cast("I"))
        finally:
            server.terminate()


def seconds_until(wanted, command, environment, colours):
    """The time until the row has this number of colours."""
    while len(colours()) > 1:
        time.sleep(0.01)
    time.sleep(0.3)  # The last case's workers may still be ending.
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment) as process:
        while len(colours()) < wanted:
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without showing a window.")
            time.sleep(0.002)
        taken = time.perf_counter() - start
        process.terminate()
    return taken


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
                wanted = SHOWN if name == "Bare" else READY
                times[name].append(seconds_until(wanted, command, environment, colours))
    report(times)


def report(times):
    """Each ratio is the median over the rounds, since the machine's pace drifts between them."""

    def ratio(name, baseline):
        pairs = zip(times[name], times[baseline], strict=True)
        return median(ours / theirs for ours, theirs in pairs)

    for name, taken in times.items():
        print(f"{name}: {ratio(name, 'Bare'):.1f}× a bare window ({median(taken) * 1000:.0f} ms)")
    if OTHER in times:
        print(f"From source, it takes {ratio('From source', OTHER):.2f} of the other's time.")


if __name__ == "__main__":
    main()
