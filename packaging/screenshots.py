"""Take the pictures in `docs/images` again. This needs a display, or `xvfb-run`."""

import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from wildshift.dice import RandomRoller
from wildshift.rules.supers.generate import NEW_HERO
from wildshift.rules.supers.roll_up import assign, with_dice
from wildshift.ui.editors.encounter.forecast_view import ForecastView
from wildshift.ui.theme import apply_theme
from wildshift.ui.window import MainWindow
from wildshift.workspace import Workspace

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def settle() -> None:
    loop = QEventLoop()
    QTimer.singleShot(300, loop.quit)
    loop.exec()


def capture(window: MainWindow, name: str) -> None:
    settle()
    while any(
        view.result is None for view in window.findChildren(ForecastView) if view.isVisible()
    ):
        settle()
    window.grab().save(str(IMAGES / f"{name}.png"))


def main() -> None:
    application = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Workspace(Path(folder, "library")) as workspace:
        window, library = MainWindow(workspace, RandomRoller(1)), workspace.library
        window.resize(1280, 720)
        window.show()
        capture(window, "encounter")
        apply_theme("dark")
        hero = assign(with_dice(NEW_HERO, (1, 4, 6), library), 2, library)
        window.desk.add(lambda: with_dice(hero, (5, 6, 6), library))
        capture(window, "hero")
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
