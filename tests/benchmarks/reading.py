"""Prints how reading time grows with size: `.venv/bin/python tests/benchmarks/reading.py`."""

import tempfile
import time
from pathlib import Path

from wildshift.workspace import Workspace
from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_paste

SMALL, LARGE = 500, 5_000
REPEATS = 3
BLOCK = """## Crab {n}

It lives under stones, and comes out at dusk.

Armor Class: 4 [15]
Hit Dice: 3+1
Attacks: 2 pincers, 1 bite
Damage: 1d4+2/1d4+2/2-8
Morale: 8
Special: Immune to cold

"""
STYLES = {
    "Blocks with prose": ("", BLOCK),
    "One-liners": ("", 'Newt {n}: AC 7; MV 9"; HD 1-1; hp 4; #AT 1; D 1-6; ML 7\n'),
    "One paragraph": ("", "Here is a newt (AC 7; HD 2; hp {n}; #AT 1; D 1-6). "),
    "CSV rows": ("Name,AC,HD,Attacks,Damage\n", "Eel {n},7,2,1 bite,1d6\n"),
    "Tables": ("", "Omens {n} (d4)\n1-2 A crow\n3 1d6 frogs\n4 Bells\n\n"),
}


def text_of(style, count):
    head, each = STYLES[style]
    return head + "".join(each.format(n=n + 1) for n in range(count))


def seconds(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def reading(style, count):
    text = text_of(style, count)
    runs = [seconds(lambda: read_paste(text)) for _ in range(REPEATS)]
    assert all(len(batch.imported_entries) == count for _, batch in runs)
    return min(taken for taken, _ in runs)


def saving(count):
    batch = read_paste(text_of("Blocks with prose", count))
    with tempfile.TemporaryDirectory() as folder, Workspace(Path(folder, "library")) as workspace:
        return seconds(lambda: Import(workspace, batch).carry_out())[0]


def report(name, small, large):
    ratio = (large / LARGE) / (small / SMALL)
    print(f"{name:20} {large:5.2f} s for {LARGE:,}; each costs {ratio:.2f} times one of {SMALL}")


if __name__ == "__main__":
    for style in STYLES:
        report(style, reading(style, SMALL), reading(style, LARGE))
    report("Saving", saving(SMALL), saving(LARGE))
