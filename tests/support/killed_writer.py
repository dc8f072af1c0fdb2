"""Kills a writer at random moments, and prints what the library held after each, as JSON.

Usage: killed_writer.py LIBRARY KILLS
Each write sets the notes of three entries to the next number.
"""

import json
import multiprocessing
import random
import sys
import time
from dataclasses import replace
from pathlib import Path

from makers import creature
from wildshift.workspace import Workspace, maintenance


def write_for_ever(path, ids, finished, write_seconds):
    with Workspace(path) as workspace:
        while True:
            number = finished.value + 1
            document = creature(notes=f"{number} " * 2_000)
            entries = map(workspace.library.get_entry, ids)
            changes = {each.id: replace(each, document=document) for each in entries}
            began = time.monotonic()
            workspace.history.do("Edit", changes)
            finished.value = number
            write_seconds.value = time.monotonic() - began


def main(path, kills):
    with Workspace(path) as workspace:
        ids = workspace.add(*[creature(notes="0")] * 3)
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    finished, write_seconds = context.RawValue("i"), context.RawValue("d")
    chance, seen = random.Random(1), []
    for _ in range(kills):
        write_seconds.value = 0
        writer = context.Process(target=write_for_ever, args=(path, ids, finished, write_seconds))
        writer.start()
        while writer.is_alive() and not write_seconds.value:
            time.sleep(0.001)
        time.sleep(chance.uniform(0, write_seconds.value))  # Anywhere in the next write.
        assert writer.is_alive()
        writer.kill()
        writer.join()
        journal = Path(f"{path}-journal")
        # SQLite fills in the journal's header just before it starts to change the library itself.
        mid_commit = journal.exists() and any(journal.read_bytes()[:8])
        with Workspace(path) as workspace:
            library = workspace.library
            maintenance.check_file(path)
            entries = [*map(library.get_entry, ids), library.versions(ids[0])[0].entry]
            held = {int(word) for each in entries for word in each.document.notes.split()}
        seen.append({"finished": finished.value, "held": sorted(held), "mid_commit": mid_commit})
        finished.value = max(held)
    print(json.dumps(seen))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
