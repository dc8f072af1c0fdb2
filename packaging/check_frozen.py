"""Use the frozen app as a GM would, on a virtual screen and with an empty environment.

It is given only a new home folder and, for the window, the display and the accessibility bus.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bundle.layout import download
from driving.app import ENCOUNTER, App, expect, text_of
from driving.commands import use_commands
from driving.desktop import PATIENCE, Desktop, new_desktop, wait_for
from driving.window import Window, opened


@dataclass(frozen=True)
class LinuxApp(App):
    command: Sequence[str]
    home: Path
    root: Path = Path("/")
    """The folder that the app sees as `/`."""

    @property
    def documents(self) -> Path:
        return self.home

    @property
    def data(self) -> Path:
        return self.home / ".local/share/Wildshift"

    def sees(self, path: Path) -> str:
        return f"/{path.relative_to(self.root)}"

    @property
    def environment(self) -> dict[str, str]:
        return {"HOME": self.sees(self.home)}

    def run(self, *words: str) -> str:
        command = [*self.command, *words]
        return subprocess.check_output(
            command, env=self.environment, cwd="/", encoding="utf-8", timeout=PATIENCE
        )


def search_and_open(window: Window, name: str) -> None:
    window.desktop.press("ctrl+f")
    window.see_focus("Search")
    window.desktop.type_over(name)
    window.desktop.press("Return")
    window.see_title(name)


def first_visit(app: App, window: Window) -> str:
    """Returns the name of the hero that was rolled."""
    window.see_title("Wildshift")
    search_and_open(window, ENCOUNTER)
    odds = window.see("the forecast", lambda it: it.name == "Chances" and "%" in it.description)
    print(f"The window opened and forecast {ENCOUNTER}: {odds.description}.")

    pdf = app.documents / "from the window.pdf"
    window.click("File")
    window.click("Export…")
    window.see_focus("Save as")
    window.desktop.type_over(app.sees(pdf))
    window.click("Export")
    window.see_title(ENCOUNTER)
    wait_for("the PDF", pdf.exists)
    expect(text_of(pdf), ENCOUNTER)
    window.desktop.press("ctrl+p")
    window.see_title("Print")
    window.desktop.press("Escape")
    window.see_title(ENCOUNTER)
    print("It exported a PDF, and offered to print.")

    samples = app.names("hero")
    window.click("Roll a hero")
    (hero,) = wait_for("a new hero in the library", lambda: app.names("hero") - samples)
    window.see_title(hero)
    print(f"It rolled {hero}.")
    window.quit()
    return hero


def balance_and_run(app: App, window: Window) -> None:
    window.click("Balance")
    window.click("Use this count")
    window.click("Run")
    window.see("the tracker", lambda it: it.name == "Order")
    (fight,) = wait_for("a fight in the library", lambda: app.names("fight"))
    window.desktop.press("1")
    window.see("initiative to be rolled", lambda it: it.name == "Saved: Roll initiative")
    either = {"Play the party's turn", "Play the foes' turn"}
    window.click(window.see("a side to be up", lambda it: it.name in either).name)
    played = {"Saved: Play a side's turn", "Back (Esc)"}  # The second is a player's choice.
    window.see("a side's turn to be played", lambda it: it.name in played)
    print(f"It balanced the encounter, and began to run {fight}.")


def double_click(app: LinuxApp, window: Window) -> None:
    """The menu entry's command, which ends once the open window has taken the library."""
    library = app.add_earlier_library()
    environment = app.environment | {"DISPLAY": window.desktop.display}
    subprocess.check_call([*app.command, app.sees(library)], env=environment, timeout=PATIENCE)
    window.see_title(library.stem)
    print("It opened an earlier release's library in the window that was already open.")


def check(app: LinuxApp, desktop: Desktop) -> None:
    with app.logging_no_errors():
        with opened(app.command, app.environment, desktop) as window:
            hero = first_visit(app, window)
        with opened(app.command, app.environment, desktop) as window:
            window.see_title(hero)
            print(f"It quit, and reopened at {hero}.")
            search_and_open(window, ENCOUNTER)
            balance_and_run(app, window)
            double_click(app, window)
            window.quit()
        use_commands(app)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--display", help="the X display to create, instead of the first free one")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, new_desktop(options.display) as desktop:
        home = Path(name)
        subprocess.check_call(["tar", "-xf", download("linux", ".tar.gz"), "-C", home])
        check(LinuxApp([str(home / "wildshift/wildshift")], home), desktop)


if __name__ == "__main__":
    main()
