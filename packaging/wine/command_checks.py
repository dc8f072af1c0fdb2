"""What Windows does differently to the commands: its arithmetic, processes, files and pipes."""

import json
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from driving.app import ENCOUNTER, expect, text_of
from driving.commands import LONG_FORECAST, STAT_BLOCK, export
from driving.desktop import Failure, wait_for
from wine.installed import InstalledApp, Process

SEEDED_HERO = ("roll", "hero", "--seed=1", "--json")
FOREIGN_NAME = "שומר"
"""In Hebrew, which the app's own fonts lack."""


def roll_as_on_linux(app: InstalledApp) -> None:
    if json.loads(app.run(*SEEDED_HERO)) != _on_linux(*SEEDED_HERO):
        raise Failure("The same seed rolled another hero than on Linux.")
    print("It rolled the same hero as Linux does.")


def forecast_as_on_linux(app: InstalledApp) -> None:
    seen: dict[int, Process] = {}
    with ThreadPoolExecutor() as background:
        running = background.submit(app.run, *LONG_FORECAST)
        while not running.done():
            seen |= {each.pid: each for each in app.processes() if each.has_compiled_kernel}
            time.sleep(0.2)
    windows, linux = json.loads(running.result()), _on_linux(*LONG_FORECAST)
    workers = [each for each in seen.values() if each.is_worker]
    if len(workers) != 2:
        raise Failure(f"Two workers should have loaded the compiled kernel: {seen}")
    if differing := [key for key in linux if key != "seconds" and windows[key] != linux[key]]:
        raise Failure(f"These figures differ from Linux's: {differing}")
    wait_for("the workers to end", lambda: not app.processes())
    share = sum(each.seconds for each in workers) / sum(each.seconds for each in seen.values())
    print(
        f"It played {windows['fights']:,} fights, with every figure the same as Linux's. "
        f"Two workers on the compiled kernel took {share:.0%} of the processor time."
    )


def use_files(app: InstalledApp) -> None:
    foreign = STAT_BLOCK.replace("Bog Wight", FOREIGN_NAME)
    (app.documents / "guard.txt").write_text(foreign, encoding="utf-8-sig")
    expect(app.run("import", "gu*.txt"), FOREIGN_NAME)
    pdf = export(app, FOREIGN_NAME, "pdf", "guard.pdf")
    expect(text_of(pdf), FOREIGN_NAME)

    before = pdf.read_bytes()
    # While `cmd` gives the file to the app as its input, it is open in another program.
    held = f"wildshift-cli export Goblin --format=pdf --output {pdf.name} < {pdf.name}"
    on_path = {"WINEPATH": app.sees(app.folder)}
    refusal = app.wine.run("cmd", "/c", held, cwd=app.documents, settings=on_path, status=2)
    expect(refusal, "open in another program")
    if pdf.read_bytes() != before:
        raise Failure("A file that was open elsewhere was changed.")
    print("It filled in a wildcard, used a system font in a PDF, and left an open file alone.")


def use_pipes(app: InstalledApp) -> None:
    expect(app.run("show", "Greater earth elemental"), "−2")
    expect(app.wine.run(app.console, "show", "Łucznik", status=2), "Łucznik")
    with app.wine.start(app.console, "play", ENCOUNTER, "--count=100") as process:
        assert process.stdout is not None
        process.stdout.read(1)
        process.stdout.close()
    if process.returncode:
        raise Failure(f"A closed pipe gave status {process.returncode}.")
    print("It wrote UTF-8 to a pipe, and didn't mind one that closed early.")


def _on_linux(*words: str) -> Any:
    with tempfile.TemporaryDirectory() as name:
        command = [sys.executable, "-m", "wildshift", *words, f"--library={name}/a.wildshift"]
        return json.loads(subprocess.check_output(command))
