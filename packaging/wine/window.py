"""The installed app's window, used by real keys.

Wine passes nothing on to a screen reader, so each step waits on a window's title or on a file.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from driving.desktop import Desktop, Failure, wait_for
from wine.installed import InstalledApp


@dataclass(frozen=True)
class Window:
    app: InstalledApp
    desktop: Desktop
    pictures: Path

    def double_click(self, path: Path) -> None:
        """`start` opens a file as Explorer does, with the program that is registered for it."""
        self.app.wine.quietly("wine", "start", self.app.sees(path))

    def title(self) -> str:
        return self._ask("getwindowname")

    def width(self) -> int:
        found = re.search(r"Geometry: (\d+)x", self._ask("getwindowgeometry"))
        return int(found[1]) if found else 0

    def _ask(self, question: str) -> str:
        """Ask about the window that the keys go to. With no such window, the answer is empty."""
        command = ["xdotool", "getactivewindow", question]
        place = {"DISPLAY": self.desktop.display}
        return subprocess.run(command, env=place, capture_output=True, encoding="utf-8").stdout

    def see_title(self, words: str) -> None:
        try:
            wait_for(f"a window named {words}", lambda: words in self.title())
        except Failure as failure:
            failure.add_note(f"The screen is in {self.photograph('failure')}")
            raise

    def search_and_open(self, name: str) -> None:
        self.desktop.press("ctrl+f")
        self.desktop.type_over(name)
        self.desktop.press("Return")
        self.see_title(name)

    def photograph(self, name: str) -> Path:
        path = self.pictures / f"{name}.png"
        subprocess.check_call(["import", "-display", self.desktop.display, "-window", "root", path])
        return path

    def quit(self) -> None:
        self.desktop.press("ctrl+q")
        wait_for("the app and its workers to end", lambda: not self.app.processes())
