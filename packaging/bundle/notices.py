"""The licences of everything in the frozen app. Anything under the plain GPL stops the build."""

import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from bundle.contents import Collected, dependencies, is_system_library
from bundle.layout import HERE, ROOT
from wildshift import __version__

TEXTS = HERE / "licences"
REMARKS = {
    "cobble": ("Cobble.txt",),
    "pyside6-essentials": ("Qt.txt", "ICU.txt", "LGPL-3.0.txt", "GPL-3.0.txt"),
    "qtawesome": ("icon-font.txt", "Apache-2.0.txt"),
    "shiboken6": ("Shiboken.txt",),
}
"""What these wheels leave unsaid."""


class Notice(NamedTuple):
    name: str
    licence: str
    text: str


def notices(binaries: list[Collected]) -> str:
    every = [*_runtime(), *map(_of_package, sorted(dependencies())), *_of_system(binaries)]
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
    python = [path for home in homes if (path := home / "LICENSE.txt").exists()]
    yield Notice(f"Python {platform.python_version()}", "PSF-2.0", _read(*python[:1]))
    loader = _of_package("pyinstaller")
    yield Notice(f"{loader.name}, loader only", "GPL-2.0+ WITH Bootloader-exception", loader.text)
    yield Notice(
        "The text fonts", "OFL-1.1", _read(ROOT / "resources/wildshift_data/fonts/OFL.txt")
    )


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
        _read(*files, *(TEXTS / file for file in REMARKS.get(name, ()))),
    )


def _of_system(binaries: list[Collected]) -> Iterator[Notice]:
    """Debian keeps a copyright file for the package that each library comes from."""
    for place, source, kind in sorted(binaries):
        if is_system_library(place, kind):
            search = ("dpkg-query", "--search", f"*/{Path(source).resolve().name}")
            package = subprocess.check_output(search, text=True).partition(":")[0]
            licence = "Public domain" if "sqlite" in place else "MIT"
            yield Notice(place, licence, _read(Path("/usr/share/doc", package, "copyright")))


def _read(*paths: Path) -> str:
    return "\n\n".join(path.read_text("utf-8", errors="replace").strip("\n") for path in paths)
