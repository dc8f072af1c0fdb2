"""Prints how long the window takes to show, as ratios to a bare PySide6 window.

The clock runs from starting the process until it has painted a virtual screen, so this needs Xvfb.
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
    """Gives the display's name, and a way to tell whether its middle row has been painted."""
    command = ["Xvfb", *filter(None, [display]), "-displayfd", "1", "-fbdir", folder]
    command += ["-br", "-nocursor", "-noreset", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            middle = len(pixels) // 2
            row = slice(middle, middle + 1400 * 4)
            black = pixels[row]
            yield display, lambda: pixels[row] != black
        finally:
            server.terminate()


def seconds_to_show(command, environment, painted):
    while painted():
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment) as process:
        while not painted():
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without showing a window.")
            time.sleep(0.002)
        taken = time.perf_counter() - start
        process.kill()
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
        black_screen(Path(folder), options.display) as (display, painted),
    ):
        environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        environment["XDG_DATA_HOME"] = environment["XDG_STATE_HOME"] = folder
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Compiling is no part of starting.
        # The cases take turns, so that a busy spell falls on them all.
        for repeat in range(options.repeats):
            for name, command in cases.items():
                library = Path(folder, f"{name.partition(',')[0]} {repeat}.wildshift")
                environment["WILDSHIFT_LIBRARY"] = str(library)
                times[name].append(seconds_to_show(command, environment, painted))
    bare = min(times.pop("Bare"))
    print(f"A bare PySide6 window: {bare * 1000:.0f} ms. The floor is 3.5×, and the aim 2×.")
    for name, taken in times.items():
        print(f"{name}: {min(taken) * 1000:.0f} ms, {min(taken) / bare:.1f}×")


if __name__ == "__main__":
    main()
