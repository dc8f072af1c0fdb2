"""Compile the fight kernel with mypyc, unless its present source has been compiled already.

It needs a C compiler and Python's headers. Without them the kernel runs as plain Python.
"""

from __future__ import annotations  # `run.py` imports this before it checks Python's version.

import importlib.util
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import ModuleType

SOURCE_ROOT = Path(__file__).resolve().parent.parent / "desktop"
SETUP_SCRIPT = Path(__file__).with_name("kernel_setup.py")
FAILED = (
    "The fight kernel could not be compiled, so it will run as plain Python, which is slower. "
    "It needs a C compiler and Python's headers. What went wrong is in {log}"
)


def kernel_package() -> ModuleType:
    """`wildshift.kernel` of this checkout, which needn't be installed."""
    path = SOURCE_ROOT / "wildshift/kernel/__init__.py"
    spec = importlib.util.spec_from_file_location("kernel", path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} can't be loaded.")
    package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


def compile_kernel(python: str = sys.executable, *, retry: bool = True) -> Path | None:
    """Returns the folder of compiled modules, or None if the build failed.

    Without `retry`, source that has failed to compile before isn't tried again.
    """
    folder: Path = kernel_package().build_folder()
    log = folder.with_suffix(".log")
    if folder.is_dir():
        return folder
    if log.exists() and not retry:
        return None
    print(
        "Compiling the fight kernel. This takes about three minutes.", file=sys.stderr, flush=True
    )
    try:
        compile_into(folder, python)
    except subprocess.CalledProcessError as error:
        log.write_bytes(error.output)
        print(FAILED.format(log=log), file=sys.stderr)
        return None
    return folder


def compile_into(
    folder: Path, python: str = sys.executable, environment: dict[str, str] | None = None
) -> None:
    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        _lay_out(kernel_package().sources(), work)
        command = [python, "setup.py", "build_ext", "--parallel", "4", "--build-lib", "built"]
        subprocess.check_output(command, cwd=work, env=environment, stderr=subprocess.STDOUT)
        _put_in_place(work / "built/wildshift/kernel", folder)


def _put_in_place(built: Path, folder: Path) -> None:
    """The folder appears whole or not at all, since its presence is what switches it on."""
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
        copy = shutil.copytree(built, Path(scratch, "copy"))
        if not folder.exists():  # Another build may have finished first.
            copy.rename(folder)
    for earlier in folder.parent.glob("[!.]*"):
        if earlier.is_file():
            earlier.unlink()
        elif earlier != folder:
            shutil.rmtree(earlier, ignore_errors=True)


def compiled_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob(f"*{EXTENSION_SUFFIXES[0]}"))


def _lay_out(sources: list[Path], work: Path) -> None:
    """The kernel alone, with its `setup.py`."""
    names = [path.relative_to(SOURCE_ROOT) for path in sources]
    for name in names:
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(SOURCE_ROOT / name, work / name)
    (work / "wildshift/__init__.py").touch()
    shutil.copyfile(SETUP_SCRIPT, work / "setup.py")


if __name__ == "__main__":
    sys.exit(0 if compile_kernel() else 1)
