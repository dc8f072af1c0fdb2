"""Take the pictures in `docs/images` again. This needs a display, or `xvfb-run`."""

import tempfile
from itertools import product
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QCursor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from wildshift.dice import RandomRoller
from wildshift.rules.adventure import Adventure
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.supers.generate import NEW_HERO
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.roll_look import look_of
from wildshift.rules.supers.roll_up import assign, with_dice
from wildshift.ui.editors.adventure.key_view import KeyView
from wildshift.ui.editors.encounter.levers_view import LeversView
from wildshift.ui.editors.fight.choice_list import ChoiceList
from wildshift.ui.editors.fight.players_window import players_window
from wildshift.ui.editors.live_forecast import LiveForecast
from wildshift.ui.portraits.drawing import portrait_image
from wildshift.ui.shell.window import MainWindow
from wildshift.ui.theme import apply_theme
from wildshift.user_files.preferences import Preferences
from wildshift.workspace import Workspace
from wildshift.workspace.play.rolling import roll_up
from wildshift.workspace.play.running import start_fight

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
ACTIONS_TAKEN = 13
ACROSS, DOWN, PORTRAIT_SIDE, GAP = 8, 6, 156, 4


def settle() -> None:
    loop = QEventLoop()
    QTimer.singleShot(300, loop.quit)
    loop.exec()


def is_working(window: QWidget) -> bool:
    """Whether a forecast is still to come, or changes to the encounter are being tried."""
    if any(each.result is None for each in window.findChildren(LiveForecast) if each.isVisible()):
        return True
    return any(not each.finished for each in window.findChildren(LeversView) if each.isVisible())


def capture(window: QWidget, name: str) -> None:
    settle()
    while is_working(window):
        settle()
    window.grab().save(str(IMAGES / f"{name}.png"))


def fight_a_little(window: MainWindow) -> None:
    context = window.context
    key = context.library.identify("Wick, the ossuary", "encounter", Encounter)
    encounter = context.library.get_document(key, Encounter)
    context.create(lambda: start_fight(context.workspace, encounter, context.dice, key))
    for choices in list(window.findChildren(ChoiceList)) * ACTIONS_TAKEN:
        QTest.keyClick(choices, Qt.Key.Key_Return)


def contact_sheet(catalog: Catalog) -> QImage:
    """Heroes above and villains below, as the dice give them."""
    pitch, roller = PORTRAIT_SIDE + GAP, RandomRoller(1)
    sheet = QImage(ACROSS * pitch + GAP, DOWN * pitch + GAP, QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.white)
    with QPainter(sheet) as painter:
        for row, place in product(range(DOWN), range(ACROSS)):
            rolled = roll_up("hero" if row < DOWN / 2 else "villain", catalog, roller)
            assert isinstance(rolled, Super)
            portrait = portrait_image(look_of(rolled), PORTRAIT_SIDE)
            painter.drawImage(GAP + place * pitch, GAP + row * pitch, portrait)
    return sheet


def main() -> None:
    application = QApplication([])
    QCursor.setPos(0, 0)  # Nothing is lit up under it there.
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Workspace(Path(folder, "library")) as workspace,
    ):
        window, library = MainWindow(Preferences()), workspace.library
        contact_sheet(library).save(str(IMAGES / "portraits.png"))
        window.resize(1280, 720)
        window.attach(workspace, RandomRoller(1))
        window.show()
        capture(window, "start")
        window.open(library.identify("The toll bridge", "encounter", Encounter))
        capture(window, "encounter")
        window.open(library.identify("The new abbot of Wick", "adventure", Adventure))
        for key_view in window.findChildren(KeyView):
            QTest.keyClick(key_view, Qt.Key.Key_End)
        capture(window, "adventure")
        window.open(library.identify("The Lantern Company", "party", Party))
        capture(window, "party")
        apply_theme("dark")
        hero = assign(with_dice(NEW_HERO, (1, 4, 6), library), 2, library)
        window.context.add(lambda: with_dice(hero, (5, 6, 6), library))
        capture(window, "hero")
        fight_a_little(window)
        capture(window, "tracker")
        players = players_window(window.context)
        players.show()
        capture(players, "players")
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
