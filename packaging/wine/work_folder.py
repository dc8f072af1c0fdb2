"""The work folder: where each thing goes, and which slow steps are already done there."""

import hashlib
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bundle.layout import ROOT


@dataclass(frozen=True)
class WorkFolder:
    folder: Path

    @property
    def source(self) -> Path:
        """A copy of the checkout, so that the Windows build leaves Linux's alone."""
        return self.folder / "source"

    @property
    def python(self) -> Path:
        return self.folder / "python"

    @property
    def prefix(self) -> Path:
        """Wine's name for a Windows system of its own."""
        return self.folder / "prefix"

    def copy_source(self) -> str:
        """Returns a digest of the copy. Earlier builds in it are kept."""
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
        names = sorted(name for name in names if (ROOT / name).is_file())
        record = self.folder / "source.txt"
        if record.exists():
            for name in set(record.read_text().splitlines()) - set(names):
                (self.source / name).unlink(missing_ok=True)
        digest = hashlib.sha256()
        for name in names:
            (self.source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, self.source / name)
            digest.update(name.encode() + (ROOT / name).read_bytes())
        record.write_text("\n".join(names))
        return digest.hexdigest()

    def once(self, name: str, recipe: str, step: Callable[[], None]) -> None:
        """Take the step, unless it was finished here before from the same recipe."""
        stamp = self.folder / "done" / name
        if stamp.exists() and stamp.read_text() == recipe:
            return
        stamp.unlink(missing_ok=True)
        with timed(name):
            step()
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_text(recipe)


@contextmanager
def timed(name: str) -> Iterator[None]:
    start = time.monotonic()
    yield
    print(f"[{name}: {time.monotonic() - start:.0f} s]", flush=True)


def empty(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
