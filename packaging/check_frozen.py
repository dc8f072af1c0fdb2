"""Use the frozen app as a GM would, on a virtual screen and with an empty environment.

It is given only a new home folder and, for the window, the display and the accessibility bus.
"""

import argparse
import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bundle.layout import download
from driving.desktop import PATIENCE, Desktop, Failure, new_desktop, wait_for
from driving.window import Window, opened
from wildshift import __version__

STAT_BLOCK = "Bog Wight: AC 5, HD 3, hp 14, MV 90', #AT 1, D 1d6, ML 9\n"


@dataclass(frozen=True)
class App:
    command: Sequence[str]
    home: Path
    root: Path = Path("/")
    """The folder that the app sees as `/`."""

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

    def names(self, kind: str) -> list[str]:
        listed = json.loads(self.run("list", "--json"))
        return [entry["name"] for entry in listed if entry["kind"] == kind]


def expect(found: str, words: str) -> None:
    if words.casefold() not in " ".join(found.casefold().split()):
        raise Failure(f"Expected {words!r} in:\n{found}")


def text_of(pdf: Path) -> str:
    return subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8")


def search_and_open(window: Window, name: str) -> None:
    window.press("ctrl+f")
    window.see_focus("Search")
    window.type_over(name)
    window.press("Return")
    window.see_title(name)


def first_visit(app: App, window: Window) -> tuple[str, str]:
    window.see_title("Wildshift")
    encounter = "The toll bridge"
    search_and_open(window, encounter)
    odds = window.see("the forecast", lambda it: it.name == "Chances" and "%" in it.description)
    print(f"The window opened and forecast {encounter}: {odds.description}.")

    pdf = app.home / "from the window.pdf"
    window.click("File")
    window.click("Export…")
    window.see_focus("Save as")
    window.type_over(app.sees(pdf))
    window.click("Export")
    window.see_title(encounter)
    wait_for("the PDF", pdf.exists)
    expect(text_of(pdf), encounter)
    window.press("ctrl+p")
    window.see_title("Print")
    window.press("Escape")
    window.see_title(encounter)
    print("It exported a PDF, and offered to print.")

    samples = set(app.names("hero"))
    window.click("Roll a hero")
    (hero,) = wait_for("a new hero in the library", lambda: set(app.names("hero")) - samples)
    window.see_title(hero)
    print(f"It rolled {hero}.")
    window.quit()
    return hero, encounter


def balance_and_run(app: App, window: Window) -> None:
    window.click("Balance")
    window.click("Use this count")
    window.click("Run")
    window.see("the tracker", lambda it: it.name == "Order")
    (fight,) = wait_for("a fight in the library", lambda: app.names("fight"))
    window.press("1")
    window.see("initiative to be rolled", lambda it: it.name == "Saved: Roll initiative")
    either = {"Play the party's turn", "Play the foes' turn"}
    window.click(window.see("a side to be up", lambda it: it.name in either).name)
    played = {"Saved: Play a side's turn", "Back (Esc)"}  # The second is a player's choice.
    window.see("a side's turn to be played", lambda it: it.name in played)
    print(f"It balanced the encounter, and began to run {fight}.")


def use_commands(app: App, encounter: str) -> None:
    expect(app.run("--version"), __version__)
    long_forecast = app.run("forecast", encounter, "--fights=200000", "--workers=2", "--json")
    expect(long_forecast, '"fights": 200000')
    expect(long_forecast, '"compiled": true')
    expect(app.run("play", encounter, "--json"), '"log"')
    notes, pdf = app.home / "notes.txt", app.home / "wight.pdf"
    notes.write_text(STAT_BLOCK, encoding="utf-16")
    app.run("import", app.sees(notes))
    app.run("export", "Bog Wight", "--format", "pdf", "--output", app.sees(pdf))
    expect(text_of(pdf), "Bog Wight")
    portrait = app.home / "furor.png"
    app.run("export", "Furor", "--format", "png", "--output", app.sees(portrait))
    expect(portrait.read_bytes()[:4].decode("latin-1"), "PNG")
    note = app.home / "wight.md"
    app.run("export", "Bog Wight", "--format", "obsidian", "--output", app.sees(note))
    expect(app.run("import", app.sees(note), "--dry-run"), "Bog Wight")
    import_each_format(app)
    print("With no display, its commands forecast, imported and exported.")


def import_each_format(app: App) -> None:
    """Each needs a library that is only imported then, and that freezing could have missed."""
    for path in sorted(Path(__file__).with_name("samples").iterdir()):
        copy = app.home / path.name
        copy.write_bytes(path.read_bytes())
        expect(app.run("import", app.sees(copy), "--dry-run"), "Silt Man")


def check(app: App, desktop: Desktop) -> None:
    log = app.home / ".local/share/Wildshift/wildshift.log"
    try:
        with opened(app.command, app.environment, desktop) as window:
            hero, encounter = first_visit(app, window)
        with opened(app.command, app.environment, desktop) as window:
            window.see_title(hero)
            search_and_open(window, encounter)
            balance_and_run(app, window)
            window.quit()
        print(f"It quit, and reopened at {hero}.")
        use_commands(app, encounter)
    finally:
        if log.exists():
            raise Failure(f"The app logged an error:\n{log.read_text(encoding='utf-8')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--display", help="the X display to create, instead of the first free one")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, new_desktop(options.display) as desktop:
        home = Path(name)
        subprocess.check_call(["tar", "-xf", download("linux", ".tar.gz"), "-C", home])
        check(App([str(home / "wildshift/wildshift")], home), desktop)


if __name__ == "__main__":
    main()
