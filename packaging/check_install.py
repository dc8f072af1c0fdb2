"""Install Wildshift outside the checkout, from a wheel and from a git URL, and use each install.

Each opens its real window, so this needs a display, or `xvfb-run`.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLICK_ROLL_A_HERO = """
import sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton
from wildshift.cli import main
from wildshift.ui.shell.window import MainWindow

def use(window):
    buttons = window.findChildren(QPushButton)
    shown = next(each for each in buttons if each.text() == "Roll a hero" and each.isVisible())
    QTest.mouseClick(shown, Qt.MouseButton.LeftButton)
    window.close()

def attach_and_use(window, *arguments, attach=MainWindow.attach):
    attach(window, *arguments)
    QTimer.singleShot(200, lambda: use(window))

MainWindow.attach = attach_and_use
sys.exit(main([]))
"""


def run(folder: Path, *command: object) -> str:
    data = folder / "data"
    own = {"WILDSHIFT_LIBRARY": str(data / "library.wildshift"), "WILDSHIFT_HOME": str(data)}
    environment = os.environ | own
    words = [str(word) for word in command]
    return subprocess.check_output(words, cwd=folder, env=environment, text=True, timeout=900)


def check(source: object, folder: Path) -> None:
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    locked = ("--constraint", ROOT / "requirements.lock")
    run(folder, scripts / "pip", "uninstall", "--quiet", "--yes", "wildshift")
    run(folder, scripts / "pip", "install", "--quiet", *locked, source)
    shutil.rmtree(folder / "data", ignore_errors=True)
    run(folder, scripts / "python", "-c", CLICK_ROLL_A_HERO)
    listed = json.loads(run(folder, scripts / "wildshift", "list", "--json"))
    new = json.loads(run(folder, scripts / "wildshift", "list", "--json", "--library=data/new"))
    samples = {entry["name"] for entry in new}
    heroes = [it["name"] for it in listed if it["kind"] == "hero" and it["name"] not in samples]
    if len(heroes) != 1:
        sys.exit(f"Installed from {source}, the window rolled {len(heroes)} heroes instead of 1.")
    if not any(folder.glob("venv/**/wildshift_data/manual/docs/images/*.png")):
        sys.exit(f"Installed from {source}, it has no manual.")
    bridge = ("The toll bridge", "--json")
    odds = json.loads(run(folder, scripts / "wildshift", "forecast", *bridge, "--fights=200000"))
    foe = f"--foe={odds['harm'][0]['name']}"
    found = json.loads(run(folder, scripts / "wildshift", "balance", *bridge, foe, "--risk=0.5"))
    if not (odds["compiled"] and found["count"]):
        sys.exit(f"Installed from {source}, it didn't forecast and balance on the compiled kernel.")
    print(f"Installed from {source}: the window opened and rolled {heroes[0]}.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(folder, sys.executable, "-m", "build", "--outdir", folder, ROOT)
        run(folder, sys.executable, "-m", "venv", "venv")
        check(next(folder.glob("*.whl")), folder)
        check(f"git+{ROOT.as_uri()}", folder)


if __name__ == "__main__":
    main()
