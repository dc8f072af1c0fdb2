"""The running app, used by real keys and clicks. Every step waits on what the window shows."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from jeepney.io.blocking import DBusConnection, open_dbus_connection

from driving.desktop import PATIENCE, Desktop, Failure, wait_for
from driving.screen_reader import Widget, showing

CLICKABLE = {"button", "menu item", "push button"}
NO_REGISTRY = "Error in contacting registry"
"""Qt says this of our bus, which needs no list of programs."""


@dataclass(frozen=True)
class Window:
    desktop: Desktop
    bus: DBusConnection
    process: subprocess.Popen[bytes]

    def see(self, what: str, matches: Callable[[Widget], bool]) -> Widget:
        def look() -> Widget | None:
            if self.process.poll() is not None:
                raise Failure(f"The app ended with status {self.process.returncode} before {what}.")
            return next(filter(matches, showing(self.bus)), None)

        return wait_for(what, look)

    def see_title(self, words: str) -> None:
        """In the window that the keys go to."""
        self.see(f"a window named {words}", lambda it: "active" in it.states and words in it.name)

    def see_focus(self, name: str) -> None:
        self.see(f"the cursor in {name}", lambda it: "focused" in it.states and it.name == name)

    def click(self, name: str) -> None:
        """On a button or in a menu, once it has stopped moving."""
        places: set[tuple[int, int]] = set()

        def is_ready(it: Widget) -> bool:
            if not (it.name == name and it.role in CLICKABLE and "enabled" in it.states):
                return False
            settled = it.centre in places
            places.add(it.centre)
            return settled

        x, y = self.see(f"{name} to click on", is_ready).centre
        self.desktop.xdotool("mousemove", str(x), str(y), "click", "1")

    def quit(self) -> None:
        self.desktop.press("ctrl+q")
        if status := self.process.wait(PATIENCE):
            raise Failure(f"The app quit with status {status}.")


@contextmanager
def opened(
    command: Sequence[str], environment: Mapping[str, str], desktop: Desktop
) -> Iterator[Window]:
    """Qt carries on after an exception in a slot, so a traceback counts as a failure too."""
    environment = {**environment, "DISPLAY": desktop.display, "AT_SPI_BUS_ADDRESS": desktop.bus}
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        open_dbus_connection(desktop.bus) as bus,
    ):
        process = subprocess.Popen(command, env=environment, cwd="/", stdout=log, stderr=log)
        try:
            yield Window(desktop, bus, process)
        except Failure as failure:
            seen = (f"{it.role} {it.name!r}" for it in showing(bus) if it.name)
            failure.add_note(f"On the screen: {', '.join(seen)}")
            raise
        finally:
            process.kill()
            process.wait()
            log.seek(0)
            printed = "".join(line for line in log if NO_REGISTRY not in line)
            print(printed, end="")
        if "Traceback" in printed:
            raise Failure("The app printed a traceback.")
