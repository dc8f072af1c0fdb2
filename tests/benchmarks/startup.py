"""Prints how long the window takes to show, as ratios to a bare PySide6 window.

The clock runs from starting the process until it has painted a virtual screen, so this needs Xvfb.
The window first shows empty, and is ready once the library and the first entry are painted too.
The frozen app is included if `packaging/build.py` has made it.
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

FROZEN = Path(__file__).parents[2] / "dist/wildshift/wildshift"
SHOWN, READY = 2, 4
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


def seconds_until(stages, command, environment, colours):
    """The time until the row has had each of these numbers of colours."""
    while len(colours()) > 1:
        time.sleep(0.01)
    start, taken = time.perf_counter(), []
    with subprocess.Popen(command, env=environment) as process:
        for wanted in stages:
            while len(colours()) < wanted:
                if process.poll() is not None:
                    sys.exit(f"{command[0]} ended without showing a window.")
                time.sleep(0.002)
            taken.append(time.perf_counter() - start)
        process.terminate()
    return taken


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=10)
    parser.add_argument("--display", help="the X display to create, instead of the first free one")
    options = parser.parse_args()
    apps = {"From source": [sys.executable, "-m", "wildshift"]}
    apps |= {"Frozen": [FROZEN]} if FROZEN.exists() else {}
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
        # The cases take turns, so that a busy spell falls on them all.
        for repeat in range(options.repeats):
            for name, command in cases.items():
                library = Path(folder, f"{name.partition(',')[0]} {repeat}.wildshift")
                environment["WILDSHIFT_LIBRARY"] = str(library)
                stages = [SHOWN] if name == "Bare" else [SHOWN, READY]
                times[name].append(seconds_until(stages, command, environment, colours))
    (bare,) = min(times.pop("Bare"))
    print(f"A bare PySide6 window: {bare * 1000:.0f} ms. The floor is 3.5×, and the aim 2×.")
    for name, taken in times.items():
        shown, ready = (min(each) for each in zip(*taken, strict=True))
        print(f"{name}: shows at {shown / bare:.1f}×, and is ready at {ready / bare:.1f}×", end="")
        print(f" ({shown * 1000:.0f} and {ready * 1000:.0f} ms)")


if __name__ == "__main__":
    main()
