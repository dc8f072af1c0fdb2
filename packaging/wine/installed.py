"""The app as its installer leaves it: its files, its commands and its processes."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from driving.app import App
from wine.prefix import USER, Wine


@dataclass(frozen=True)
class Process:
    pid: int
    is_worker: bool
    has_compiled_kernel: bool
    seconds: float
    """Of processor time."""


@dataclass(frozen=True)
class InstalledApp(App):
    wine: Wine

    @property
    def home(self) -> Path:
        return self.wine.drive / "users" / USER

    @property
    def folder(self) -> Path:
        return self.home / "AppData/Local/Programs/Wildshift"

    @property
    def data(self) -> Path:
        return self.home / "AppData/Local/Wildshift"

    @property
    def menu_link(self) -> Path:
        return self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Wildshift.lnk"

    @property
    def documents(self) -> Path:
        """Its name has a space, and a letter that Western code pages lack."""
        return self.home / "Łucja's games"

    @property
    def console(self) -> Path:
        return self.folder / "wildshift-cli.exe"

    def sees(self, path: Path) -> str:
        return str(PureWindowsPath("C:/", path.relative_to(self.wine.drive)))

    def run(self, *words: str) -> str:
        return self.wine.run(self.console, *words, cwd=self.documents)

    def processes(self) -> list[Process]:
        """Under Wine each is a Linux process, which has the app's files in its memory."""
        found = []
        for about in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It has ended, or is another user's.
                command = (about / "cmdline").read_bytes().lower()
                if b"wildshift" in command and str(self.folder) in (about / "maps").read_text():
                    found.append(_process(about))
        return found


def _process(about: Path) -> Process:
    user, system = (about / "stat").read_text().rpartition(")")[2].split()[11:13]
    return Process(
        pid=int(about.name),
        is_worker=b"--multiprocessing-fork" in (about / "cmdline").read_bytes(),
        has_compiled_kernel="/native__mypyc" in (about / "maps").read_text(),
        seconds=(int(user) + int(system)) / os.sysconf("SC_CLK_TCK"),
    )
