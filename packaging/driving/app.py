"""A frozen app, and what the checks ask of it on every system."""

import json
import shutil
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundle.layout import ROOT
from driving.desktop import Failure

ENCOUNTER = "The toll bridge"
EARLIER_LIBRARY = ROOT / "tests/fixtures/schema-0002.wildshift"


class App(ABC):
    @property
    @abstractmethod
    def documents(self) -> Path:
        """Where its user keeps files."""

    @property
    @abstractmethod
    def data(self) -> Path:
        """Where it keeps its library and its log."""

    @abstractmethod
    def sees(self, path: Path) -> str:
        """The app's own name for a file."""

    @abstractmethod
    def run(self, *words: str) -> str:
        """Run one of its commands, and return what it printed."""

    def names(self, kind: str) -> set[str]:
        listed = json.loads(self.run("list", "--json"))
        return {entry["name"] for entry in listed if entry["kind"] == kind}

    def add_earlier_library(self) -> Path:
        """One that version 0.1 saved."""
        path = self.documents / "Old campaign.wildshift"
        shutil.copyfile(EARLIER_LIBRARY, path)
        path.chmod(0o666)  # The app may run as another user than the check.
        return path

    @contextmanager
    def logging_no_errors(self) -> Iterator[None]:
        try:
            yield
        finally:
            if (log := self.data / "wildshift.log").exists():
                raise Failure(f"The app logged an error:\n{log.read_text(encoding='utf-8')}")


def expect(found: str, words: str) -> None:
    if words.casefold() not in " ".join(found.casefold().split()):
        raise Failure(f"Expected {words!r} in:\n{found}")


def text_of(pdf: Path) -> str:
    return subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8")
