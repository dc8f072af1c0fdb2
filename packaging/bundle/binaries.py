"""Whose work each binary in the frozen app is, so that none is shipped without its licence."""

import re
import sys
from importlib import metadata
from pathlib import Path, PurePath

from bundle.contents import Collected, dependencies, is_system_library
from wildshift import kernel

PYTHON = re.compile(r"libpython3.*|python3\d*\.dll|Python")
PYTHONS_PARTS = re.compile(r"(lib)?(expat|ffi|mpdec|sqlite3|z|zlib)\b.*")
"""Some builds of Python hold these inside them, and others beside them."""
VISUAL_CPP = re.compile(r"(concrt|msvcp|vcruntime)140.*\.dll", re.IGNORECASE)


def of_unknown_origin(files: list[Collected]) -> list[str]:
    """The binaries that no notice covers."""
    from_wheels = {
        Path(file.locate()).resolve()
        for name in dependencies()
        for file in metadata.files(name) or ()
        if file.suffix not in (".py", ".pyc")
    }
    return [
        place
        for place, source, kind in files
        if kind in ("BINARY", "EXTENSION")
        and Path(source).resolve() not in from_wheels
        and not Path(source).is_relative_to(kernel.BUILDS)
        and not is_system_library(place, kind)
        and not _comes_with_python(PurePath(place).name)
    ]


def _comes_with_python(name: str) -> bool:
    is_module = name.partition(".")[0] in sys.stdlib_module_names
    return is_module or any(each.fullmatch(name) for each in (PYTHON, PYTHONS_PARTS, VISUAL_CPP))
