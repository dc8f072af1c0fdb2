"""Four parts of Windows 10 that Wine 8 lacks. They go in the prefix, and never in the app."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from wine.windows_python import from_conda_forge

ICU = 78
COLOUR_PROFILES = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


def add_stand_ins(system: Path, python: Path) -> None:
    (system / "ucrtbase.dll").unlink()
    shutil.copy(python / "ucrtbase.dll", system)  # Microsoft's own C library.
    _add_icu(system)
    _forward(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    # Qt asks for the screen's colour profile. This function answers 0, which means "none".
    _forward(system / "mscms.dll", dict.fromkeys(COLOUR_PROFILES, "kernel32.IsDebuggerPresent"))


def _add_icu(system: Path) -> None:
    """Qt converts text with Windows' copy of ICU, whose names have no version number."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "icu")
        from_conda_forge(folder, "--no-deps", f"icu={ICU}")
        for part in ("uc", "dt"):
            shutil.copy(folder / f"Library/bin/icu{part}{ICU}.dll", system)
    listing = ["x86_64-w64-mingw32-objdump", "-p", str(system / f"icuuc{ICU}.dll")]
    exports = subprocess.check_output(listing, text=True)
    names = re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{ICU}$", exports, re.MULTILINE)
    _forward(system / "icuuc.dll", {name: f"icuuc{ICU}.{name}_{ICU}" for name in names})


def _forward(library: Path, functions: Mapping[str, str]) -> None:
    """Make a library whose every function is one from another library."""
    lines = [f"LIBRARY {library.name}", "EXPORTS", *(f"{a} = {b}" for a, b in functions.items())]
    definition = library.with_suffix(".def")
    definition.write_text("\n".join(lines) + "\n")
    library.unlink(missing_ok=True)
    link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", f"--output={library}"]
    subprocess.check_call([*link, definition])
