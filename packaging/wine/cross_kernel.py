"""The fight kernel for Windows, compiled on Linux by MinGW."""

import os
import shutil
import subprocess
from pathlib import Path

from compile_kernel import compile_into
from driving.desktop import Failure
from wine.windows_python import VERSION

COMPILER = "x86_64-w64-mingw32-gcc-win32"
TERMS = "/usr/share/doc/mingw-w64-common/copyright"


def cross_compile(folder: Path, python: Path) -> None:
    """By the same recipe as Linux's kernel, with another compiler and Python's Windows headers."""
    tag = VERSION.replace(".", "")
    settings = {
        "CC": COMPILER,
        "CFLAGS": f"-DMS_WIN64 -DNDEBUG -fwrapv -I{python / 'include'}",
        "LDSHARED": f"{COMPILER} -shared -s -static-libgcc {python / f'python{tag}.dll'}",
        "SETUPTOOLS_EXT_SUFFIX": f".cp{tag}-win_amd64.pyd",
    }
    try:
        compile_into(folder, environment=os.environ | settings)
    except subprocess.CalledProcessError as error:
        raise Failure(f"The kernel didn't compile:\n{error.output.decode()}") from None
    shutil.copy(TERMS, folder / "MinGW.txt")
