"""A library with every kind of entry in it, and files to import."""

import random
import shutil
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QImage

from odd_text import MARKUP
from wildshift.dice import RandomRoller
from wildshift.rules.encounter import Encounter
from wildshift.rules.kinds import KINDS
from wildshift.workspace import Workspace
from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_paste
from wildshift.workspace.play.journal import written_now
from wildshift.workspace.play.rolling import roll_up
from wildshift.workspace.play.running import start_fight

TESTS = Path(__file__).resolve().parent.parent
MODULE = TESTS / "modules/drowned-mill.md"
ROLLED = ("hero", "villain", "magic-user", "cleric", "mind-devil", "sand-star")


def make_library(path, seed):
    dice = RandomRoller(seed)
    with Workspace(path) as workspace:
        library = workspace.library
        for each in (MODULE, TESTS / "samples/write-ups.txt"):
            Import(workspace, read_paste(each.read_text(encoding="utf-8"))).carry_out()
        workspace.add(*(roll_up(kind, library, dice) for kind in ROLLED))
        workspace.add(written_now(library, "Notes", workspace.last_party))
        for kind in KINDS:
            if built_in := library.built_in_names(kind):
                workspace.duplicate(random.Random(seed).choice(sorted(built_in)))
        _put_markup_in_names(workspace)
        for game in ("fantasy", "supers"):
            source = next(iter(library.names_in("encounter", game)))
            start_fight(workspace, library.get_document(source, Encounter), dice, source)
        missing = [kind for kind in KINDS if not library.names(kind)]
        assert not missing, f"The library needs one of each of these: {missing}"


def make_files(folder):
    """Things to choose in a file dialog. Some are not what their names say."""
    shutil.copytree(TESTS / "samples", folder)
    shutil.copytree(TESTS.parent / "packaging/samples", folder, dirs_exist_ok=True)
    shutil.copy(MODULE, folder)
    for name in ("format-1.json", "format-1-fights.json", "schema-0002.wildshift"):
        shutil.copyfile(TESTS / "fixtures" / name, folder / name)
    picture = QImage(90, 60, QImage.Format.Format_RGB32)
    picture.fill("teal")
    picture.save(str(folder / "face.png"))
    for name in ("broken.png", "broken.pdf", "broken.wildshift"):
        (folder / name).write_bytes(b"\x00\xff not what it seems")
    (folder / "empty.txt").touch()


def _put_markup_in_names(workspace):
    """In every other entry, so that it reaches lists, logs and pages from the first step."""
    entries = map(workspace.library.get_entry, workspace.library.own_ids())
    for entry in sorted(entries, key=lambda each: each.document.name)[::2]:
        name = f"{entry.document.name} {MARKUP}"
        workspace.save(entry.id, replace(entry.document, name=name))
