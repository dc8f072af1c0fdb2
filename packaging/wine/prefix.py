"""A Windows system under Wine, and how to run programs in it."""

import os
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from driving.desktop import Failure

USER = "gm"
OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b"
"""No offer of .NET or a browser, no Linux menu entries, no crash dialog, and our `stand_ins`."""


def windows_path(path: Path) -> str:
    """Wine shows the whole of Linux as drive Z."""
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Wine:
    prefix: Path
    display: str

    @property
    def drive(self) -> Path:
        """Drive C."""
        return self.prefix / "drive_c"

    @property
    def environment(self) -> dict[str, str]:
        return {
            "DISPLAY": self.display,
            "HOME": str(self.prefix),
            "LANG": "C.UTF-8",
            "PATH": os.defpath,
            "USER": USER,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
            "WINEPREFIX": str(self.prefix),
        }

    def start(
        self, *words: str | Path, cwd: Path | None = None, settings: Mapping[str, str] | None = None
    ) -> subprocess.Popen[bytes]:
        """Its output is a pipe, because Python under Wine can't write to a redirected file."""
        return subprocess.Popen(
            ["wine", *(windows_path(word) if isinstance(word, Path) else word for word in words)],
            cwd=cwd or self.prefix,
            env={**self.environment, **(settings or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(
        self,
        *words: str | Path,
        cwd: Path | None = None,
        settings: Mapping[str, str] | None = None,
        status: int = 0,
    ) -> str:
        process = self.start(*words, cwd=cwd, settings=settings)
        printed = process.communicate()[0].decode(errors="replace").replace("\r\n", "\n")
        if process.returncode != status:
            command = " ".join(map(str, words))
            raise Failure(f"{command} gave status {process.returncode}, not {status}:\n{printed}")
        return printed

    def quietly(self, *command: str) -> None:
        """For what leaves Wine's services running, which would hold a pipe open."""
        nowhere = subprocess.DEVNULL
        subprocess.run(
            command, env=self.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=True
        )

    @contextmanager
    def running(self) -> Iterator[None]:
        """Every program in this prefix ends when the block does."""
        try:
            self.quietly("wineserver", "--persistent")
        except subprocess.CalledProcessError:
            stop = f"WINEPREFIX={self.prefix} wineserver --kill"
            raise Failure(f"An earlier check is still running. To stop it: {stop}") from None
        try:
            self.quietly("wine", "wineboot")
            yield
        finally:
            self.quietly("wineserver", "--kill")
            self.quietly("wineserver", "--wait")
