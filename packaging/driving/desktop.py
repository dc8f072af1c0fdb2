"""A desktop of its own for the app: a screen, a window manager and an accessibility bus."""

import subprocess
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
PATIENCE = 90
"""Seconds. Only a failure waits this long, so it can allow for a very busy machine."""

BUS = """<busconfig>
  <listen>{address}</listen>
  <policy context="default">
    <allow user="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""


class Failure(Exception):
    """The app didn't do what a user would expect."""


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (seen := look()):
        if time.monotonic() > deadline:
            raise Failure(f"Waited {PATIENCE} seconds for {what}.")
        time.sleep(0.05)
    return seen


@contextmanager
def serving(command: Sequence[str], environment: Mapping[str, str] | None = None) -> Iterator[str]:
    """Run a server for as long as the block lasts, from when it prints its first line."""
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        assert process.stdout is not None
        try:
            if not (line := process.stdout.readline().strip()):
                raise Failure(f"{command[0]} didn't start.")
            yield line
        finally:
            process.terminate()


@dataclass(frozen=True)
class Desktop:
    display: str
    bus: str

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env={"DISPLAY": self.display}, check=True)

    def press(self, keys: str) -> None:
        self.xdotool("key", keys)

    def type_over(self, text: str) -> None:
        self.press("ctrl+a")
        self.xdotool("type", "--", text)


@contextmanager
def new_desktop(display: str | None = None) -> Iterator[Desktop]:
    """On the first free display, unless given one. Its sockets can be reached from a chroot."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        screen = ["Xvfb", *filter(None, [display]), "-displayfd", "1", "-noreset"]
        screen += ["-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
        display = ":" + stack.enter_context(serving(screen))
        manager = ["openbox", "--sm-disable", "--startup", "echo ready"]
        place = {"DISPLAY": display, "HOME": str(folder), "PATH": "/usr/bin:/bin"}
        stack.enter_context(serving(manager, place))
        settings = folder / "bus.conf"
        settings.write_text(BUS.format(address=f"unix:abstract=wildshift-{uuid.uuid4().hex}"))
        daemon = ["dbus-daemon", f"--config-file={settings}", "--print-address"]
        yield Desktop(display, stack.enter_context(serving(daemon)))
