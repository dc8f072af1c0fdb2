"""Compares a library of 20,000 entries with one of 200: `python tests/benchmarks/scale.py`.

Each measurement is a fresh process, and the two sizes take turns. Times are the CPU time of the
window's thread, drawing included, so that other programs disturb them little. Linux only.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

SIZES = (200, 20_000)
STARTS, SESSIONS, OPENS = 7, 3, 1_000
QUERIES = ("goblin", "creature", "a e", "zq", "marsh 12")
PLACES = ("Marsh", "Hill", "Crypt", "Dune", "Fjörd", "Tower", "Sewer", "Forest")


def build(path, size):
    """Half creatures, a fifth characters, and the rest heroes, parties, encounters and tables."""
    from msgspec.structs import replace

    from wildshift.dice import RandomRoller
    from wildshift.rules.encounter import Encounter, Member, Party
    from wildshift.rules.fantasy.creature import Creature
    from wildshift.rules.tables import Table
    from wildshift.workspace import Workspace
    from wildshift.workspace.play.rolling import roll_up

    chance, roller = random.Random(1), RandomRoller(1)
    with Workspace(path) as workspace:
        library = workspace.library
        beasts = [each for each in library.every(Creature).values() if each.template is None]
        words = " ".join(each.notes for each in beasts).split()

        def add(share, models):
            made = [
                replace(
                    model := chance.choice(models),
                    name=f"{chance.choice(PLACES)} {model.name} {number}",
                    notes=" ".join(chance.choices(words, k=40)),
                )
                for number in range(int(size * share))
            ]
            return workspace.add(*made, tags=["benchmark"])

        def members(ids):
            return tuple(Member(entry=each) for each in chance.sample(ids, 4))

        foes = add(0.5, beasts)
        classes = ("fighter", "cleric", "elf", "thief") * 10
        folk = add(0.2, [roll_up(each, library, roller, level=4) for each in classes])
        add(0.1, [roll_up("hero", library, roller) for _ in range(40)])
        parties = add(0.05, [Party(name="party", members=members(folk)) for _ in range(40)])
        fights = [Encounter(name="lair", party=each, foes=members(foes)) for each in parties]
        add(0.1, fights)
        add(0.05, [each for each in library.every(Table).values() if len(each.rows) <= 20])
        library.set_setting("open", foes[0])


def start(path):
    """The whole of start-up, to the first drawing of the window."""
    from PySide6.QtWidgets import QApplication

    from wildshift.ui.shell.library_windows import LibraryWindows
    from wildshift.user_files.preferences import Preferences

    application = QApplication([])
    windows = LibraryWindows(Preferences())
    windows.start(path)
    application.processEvents()
    return windows


def timed(work, *arguments):
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    began = time.thread_time()
    work(*arguments)
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return time.thread_time() - began


def measure_start(path):
    windows = start(path)
    return {"start-up": time.thread_time()}, windows


def measure_use(path):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QLineEdit

    windows = start(path)
    window, times = windows.window, {}
    QTest.qWait(3_000)  # The first check and backup.

    def field(name):
        return next(
            each
            for each in window.findChildren(QLineEdit)
            if each.accessibleName() == name and each.isVisible()
        )

    search, keystrokes = field("Search"), {}
    for query in QUERIES * 3:
        for place, letter in enumerate(query):
            taken = timed(QTest.keyClicks, search, letter)
            keystrokes.setdefault(query[: place + 1], []).append(taken)
        timed(search.clear)
    times["a search keystroke"] = median(map(min, keystrokes.values()))
    times["the slowest keystroke"] = max(map(min, keystrokes.values()))
    for kind in ("creature", "character", "hero", "encounter"):
        ids = list(window.context.library.names(kind))[-9:]
        times[f"opening: {kind}"] = median(timed(window.open, each) for each in ids)
        saves = []
        for letter in "abcdefghi":
            QTest.keyClicks(field("Name"), letter)
            saves.append(timed(QTest.keyClick, field("Name"), Qt.Key.Key_Return))
        times[f"saving: {kind}"] = median(saves)
    return times, windows


def measure_memory(path):
    def megabytes(name):
        lines = Path("/proc/self/status").read_text().splitlines()
        return next(int(line.split()[1]) / 1024 for line in lines if line.startswith(name))

    windows = start(path)
    ids = [each.id for each in windows.window.context.library.search("benchmark")]
    sizes = {}
    for number, entry_id in enumerate(random.Random(1).sample(ids, OPENS + OPENS // 4), 1):
        timed(windows.window.open, entry_id)
        if number % (OPENS // 4) == 0:
            sizes[f"after {number:,} opens"] = megabytes("VmRSS")
    return sizes | {"at the peak": megabytes("VmHWM")}, windows


def in_a_new_process(what, path):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONDONTWRITEBYTECODE": ""}
    environment["PYTHONPYCACHEPREFIX"] = str(path.parent / "bytecode")
    command = [sys.executable, __file__, what, path]
    return json.loads(subprocess.check_output(command, env=environment, stderr=subprocess.DEVNULL))


def compare(what, paths, repeats):
    """By the best run of each, which is the one least disturbed by the rest of the machine."""
    runs = [[in_a_new_process(what, path) for path in paths] for _ in range(repeats)]
    for name in runs[0][0]:
        small, large = (1000 * min(run[size][name] for run in runs) for size in (0, 1))
        print(f"{name:24}{small:8.1f} ms{large:8.1f} ms{large / small:7.2f}×", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{size}.wildshift") for size in SIZES]
        for path, size in zip(paths, SIZES, strict=True):
            build(path, size)
            in_a_new_process("start", path)  # Compiles the code, and makes the first backup.
        print(f"{'entries':24}{SIZES[0]:11,}{SIZES[1]:11,}")
        compare("start", paths, STARTS)
        compare("use", paths, SESSIONS)
        for name, size in in_a_new_process("memory", paths[1]).items():
            print(f"memory {name}: {size:.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        main()
    else:
        measure = {"start": measure_start, "use": measure_use, "memory": measure_memory}
        figures, windows = measure[sys.argv[1]](Path(sys.argv[2]))
        windows.close()
        print(json.dumps(figures))
