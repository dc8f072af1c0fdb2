"""Prints how reading time grows with size: `.venv/bin/python tests/benchmarks/reading.py`."""

import re
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pypdfium2

from wildshift.workspace import Workspace
from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_files, read_paste

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from documents import typeset
from pasting import MODULE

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


def module_of(pages):
    """A two-column PDF with five rooms or so to a page, each with three paragraphs."""
    opening, key = MODULE.split("## The key\n")
    rooms = re.findall(r"### \d\. (.*\n\n.*\n)", key)
    prose = "Damp has lifted the plaster, and the beams overhead are black with old smoke. " * 4
    written = (
        f"### {n + 1}. {rooms[n % 6]}\n{prose}\n\n{prose}\n\n" for n in range(pages * 49 // 10)
    )
    return typeset(opening + "".join(written) + key[key.index("## Monsters") :])


def reading_a_pdf(pages):
    """Its pages, the seconds to read it, and the seconds that PDFium takes to give its raw text."""

    def raw_text():
        with closing(pypdfium2.PdfDocument(path)) as document:
            return [page.get_textpage().get_text_range() for page in document]

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "module.pdf")
        path.write_bytes(module_of(pages))
        runs = [seconds(lambda: read_files([str(path)])) for _ in range(REPEATS)]
        baseline, texts = min(seconds(raw_text) for _ in range(REPEATS))
    assert all(len(batch.imported_entries[0].key.rooms) == pages * 49 // 10 for _, batch in runs)
    return len(texts), min(taken for taken, _ in runs), baseline


def report_pdfs():
    (few, short, _), (many, long, baseline) = reading_a_pdf(10), reading_a_pdf(100)
    print(
        f"A module of {many} pages: {long:.2f} s, {long / baseline:.0f} times its raw text's; "
        f"each page costs {(long / many) / (short / few):.2f} times one of {few}"
    )


def report(name, small, large):
    ratio = (large / LARGE) / (small / SMALL)
    print(f"{name:20} {large:5.2f} s for {LARGE:,}; each costs {ratio:.2f} times one of {SMALL}")


if __name__ == "__main__":
    report_pdfs()
    for style in STYLES:
        report(style, reading(style, SMALL), reading(style, LARGE))
    report("Saving", saving(SMALL), saving(LARGE))
