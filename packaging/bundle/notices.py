"""The licences of everything in the frozen app. A missing one, or the GPL, stops the build."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from bundle.binaries import VISUAL_CPP, of_unknown_origin
from bundle.contents import Collected, dependencies, is_system_library
from bundle.layout import HERE, ROOT
from wildshift import __version__, kernel

TEXTS = HERE / "licences"
REMARKS = {
    "cobble": ("Cobble.txt",),
    "pyside6-essentials": ("Qt.txt", "ICU.txt", "LGPL-3.0.txt", "GPL-3.0.txt"),
    "qtawesome": ("icon-font.txt", "Apache-2.0.txt"),
    "shiboken6": ("Shiboken.txt",),
}
"""What these wheels leave unsaid."""
PYTHONS_PARTS = {
    "Expat": "MIT",
    "libffi": "MIT",
    "libmpdec": "BSD-2-Clause",
    "SQLite": "Public domain",
    "zlib": "Zlib",
}


class Notice(NamedTuple):
    name: str
    licence: str
    text: str


def notices(binaries: list[Collected]) -> str:
    if unknown := of_unknown_origin(binaries):
        raise SystemExit(f"No licence is named for {', '.join(unknown)}. See bundle/binaries.py.")
    packages = map(_of_package, sorted(dependencies()))
    every = [*_runtime(), *_of_kernel(), *packages, *_of_system(binaries)]
    for notice in every:
        if is_gpl(notice.licence):
            raise SystemExit(f"{notice.name} can't be shipped: its licence is {notice.licence}.")
        if not notice.licence or not notice.text:
            raise SystemExit(f"{notice.name} states no licence. See REMARKS in {__file__}.")
    summary = "\n".join(f"  {each.name}: {each.licence}" for each in every)
    opening = f"Wildshift {__version__} includes these works, whose terms follow.\n\n{summary}\n"
    rule = "=" * 79
    return opening + "".join(f"\n{rule}\n{each.name}\n{rule}\n\n{each.text}\n" for each in every)


def is_gpl(licence: str) -> bool:
    """Whether it binds the app to the GPL, with no other choice and no exception."""
    return any(
        all(re.search(r"(?<!L)GPL", choice) and " WITH " not in choice for choice in choices)
        for choices in (part.split(" OR ") for part in licence.split(" AND "))
    )


def _runtime() -> Iterator[Notice]:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = [path for home in homes for path in home.glob("LICENSE*.txt")]
    yield Notice(f"Python {platform.python_version()}", "PSF-2.0", _read(*python[:1]))
    for name, licence in PYTHONS_PARTS.items():
        yield Notice(f"{name}, with Python", licence, _read(TEXTS / f"{name}.txt"))
    loader = _of_package("pyinstaller")
    yield Notice(f"{loader.name}, loader only", "GPL-2.0+ WITH Bootloader-exception", loader.text)
    fonts = _read(ROOT / "resources/wildshift_data/fonts/OFL.txt")
    yield Notice("The fonts Bangers, Inter and Vollkorn", "OFL-1.1", fonts)


def _of_kernel() -> Iterator[Notice]:
    """What compiling adds to our own code. A build by MinGW has that compiler's terms beside it."""
    yield Notice("mypyc's runtime", "MIT AND PSF-2.0", _of_package("mypy").text)
    if (mingw := kernel.build_folder() / "MinGW.txt").exists():
        licence = "ZPL-2.1 AND GPL-3.0-or-later WITH GCC-exception-3.1"
        yield Notice("MinGW-w64's runtime", licence, _read(mingw))


def _of_package(name: str) -> Notice:
    about = metadata.metadata(name)
    classified = (c for c in about.get_all("Classifier", []) if c.startswith("License ::"))
    stated = [*about.get_all("License-Expression", []), *classified, *about.get_all("License", [])]
    files = [
        Path(file.locate())
        for file in sorted(metadata.files(name) or ())
        if file.parts[0].endswith(".dist-info") and re.search("licen[cs]e|copying", str(file), re.I)
    ]
    return Notice(
        f"{about['Name']} {about['Version']}",
        stated[0].rpartition(" :: ")[2] if stated else "",
        _read(*files, *(TEXTS / file for file in REMARKS.get(name, ()))) + _rust_crates(name),
    )


def _rust_crates(name: str) -> str:
    """A wheel that is written in Rust lists what was compiled into it."""
    lists = (file for file in metadata.files(name) or () if file.name.endswith(".cyclonedx.json"))
    lines = [
        f"  {crate['name']} {crate['version']}: {licence['expression']}. {crate.get('author', '')}"
        for file in lists
        for crate in json.loads(file.read_binary())["components"]
        for licence in crate.get("licenses", ())
        if crate.get("scope") == "required" and "expression" in licence
    ]
    return "\n".join(["\n\nIt is built from these Rust crates:\n", *lines]) if lines else ""


def _of_system(binaries: list[Collected]) -> Iterator[Notice]:
    """Debian keeps a copyright file for the package that each of its libraries comes from."""
    if any(VISUAL_CPP.fullmatch(Path(place).name) for place, _, _ in binaries):
        terms = _read(TEXTS / "Visual-C++.txt")
        yield Notice("Microsoft's Visual C++ runtime", "Microsoft's, as Distributable Code", terms)
    for place, source, kind in sorted(binaries):
        if is_system_library(place, kind):
            search = ("dpkg-query", "--search", f"*/{Path(source).resolve().name}")
            package = subprocess.check_output(search, text=True).partition(":")[0]
            licence = "Public domain" if "sqlite" in place else "MIT"
            yield Notice(place, licence, _read(Path("/usr/share/doc", package, "copyright")))


def _read(*paths: Path) -> str:
    return "\n\n".join(path.read_text("utf-8", errors="replace").strip("\n") for path in paths)
