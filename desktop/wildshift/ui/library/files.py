"""Asking which library, or where a new one should go."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from wildshift.ui.widgets.file_chooser import choose_file
from wildshift.user_files.location import SUFFIX

LIBRARIES = f"Wildshift libraries (*{SUFFIX});;All files (*)"
Chosen = Callable[[Path], object]


def choose_library(parent: QWidget | None, beside: Path, chosen: Chosen) -> QFileDialog:
    return choose_file(parent, "Open a library", beside.absolute().parent, LIBRARIES, chosen)


def choose_new_library(parent: QWidget | None, beside: Path, chosen: Chosen) -> QFileDialog:
    return choose_place(parent, "New library", _free(beside, "New campaign"), chosen)


def choose_copy(parent: QWidget | None, library: Path, chosen: Chosen) -> QFileDialog:
    """Ask where to save a copy. It starts at home, since the library's folder may be faulty."""
    start = _free(Path.home() / library.name, library.stem)
    return choose_place(parent, "Save the library elsewhere", start, chosen)


def choose_place(parent: QWidget | None, title: str, start: Path, chosen: Chosen) -> QFileDialog:
    return choose_file(parent, title, start.absolute(), LIBRARIES, chosen, new_suffix=SUFFIX)


def _free(beside: Path, stem: str) -> Path:
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(path for name in names if not (path := beside.with_name(name + SUFFIX)).exists())
