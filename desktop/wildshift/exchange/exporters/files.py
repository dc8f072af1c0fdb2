"""Naming and writing files, so that a failure leaves what was there before."""

import os
import re
import shutil
import uuid
from base64 import b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from wildshift.errors import WildshiftError, quoted

LONGEST_STEM = 120
"""In bytes. Most file systems allow 255."""
_UNSAFE = re.compile(r'[<>:"/\\|?*#^\[\]]')
"""What Windows refuses in a file name, and what Obsidian can't link to."""
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)


def file_stem(name: str) -> str:
    """An entry's name as one that is safe for a file on any system."""
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    words = " ".join(_UNSAFE.sub(" ", printable).split())
    stem = words.encode()[:LONGEST_STEM].decode(errors="ignore").lstrip(". -").rstrip(". ")
    return f"_{stem}" if _DEVICES.match(stem) else stem or "Untitled"


def file_names(names: Iterable[str], suffix: str) -> list[str]:
    """A file name for each entry's name. They differ even on a file system that ignores case."""
    taken: dict[str, str] = {}
    for stem in map(file_stem, names):
        numbered = (f"{stem} {n}" if n > 1 else stem for n in count(1))
        free = next(each for each in numbered if each.casefold() not in taken)
        taken[free.casefold()] = free + suffix
    return list(taken.values())


def data_url(png: bytes) -> str:
    """A picture as an address, for a tool that imports a single file."""
    return f"data:image/png;base64,{b64encode(png).decode()}"


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write each to a temporary file beside it, and rename them only when all are complete."""
    temporaries: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            target = _writable(path)
            temporaries[target] = temporary = target.with_name(f".{uuid.uuid4().hex}.part")
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, temporary)
        for path, temporary in temporaries.items():
            _put_in_place(temporary, path)
    except OSError as error:
        raise WildshiftError(f"Can't write {quoted(path.name)}: {error.strerror}.") from None
    finally:
        for temporary in temporaries.values():
            with suppress(OSError):
                temporary.unlink()


def is_folder(path: Path) -> bool:
    """Whether the path is a folder. False if it can't be examined: writing will say why."""
    with suppress(OSError):
        return path.is_dir()
    return False


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except FileExistsError:
        raise WildshiftError(
            f"This export is several files, so it needs a folder. {quoted(folder.name)} is a file."
        ) from None
    except OSError as error:
        name = quoted(folder.name)
        raise WildshiftError(f"Can't make the folder {name}: {error.strerror}.") from None


def _put_in_place(temporary: Path, path: Path) -> None:
    """Windows won't replace a file that is open, and says only that access is denied."""
    try:
        temporary.replace(path)
    except PermissionError:
        advice = "If it is open in another program, close it there and try again."
        raise WildshiftError(f"Can't replace {quoted(path.name)}. {advice}") from None


def _writable(path: Path) -> Path:
    """The file that a path leads to, through any links."""
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        problem = f"there is no folder {target.parent}"
    elif target.exists() and not target.is_file():
        problem = "it is a folder" if target.is_dir() else "it isn't an ordinary file"
    elif target.exists() and not os.access(target, os.W_OK):
        problem = "it is read-only"
    else:
        return target
    raise WildshiftError(f"Can't write {quoted(path.name)}: {problem}.")
