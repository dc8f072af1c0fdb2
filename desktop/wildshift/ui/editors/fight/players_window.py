"""A second window for the players to see. It stays up while the GM looks at other entries."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError
from wildshift.rules.fight import Fight
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.players_cards import next_in_view, players_cards
from wildshift.tracker.scene_clocks import scene_clocks
from wildshift.tracker.tracker import Tracker
from wildshift.ui.context import AppContext
from wildshift.ui.editors.fight.players_scene import Scene, SceneView
from wildshift.ui.widgets.basics import column


class PlayersWindow(QWidget):
    """A window that shows the current fight without the GM's secrets."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.window, Qt.WindowType.Window)
        self._context, self._fight_id = context, ""
        self.view = SceneView()
        self.setLayout(column(self.view))
        # The fight's name might give something away.
        self.setWindowTitle("Wildshift: for the players (F11 fills the screen)")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(1120, 630)
        QShortcut(QKeySequence("F11"), self, self._fill_the_screen)
        context.changed.connect(self._refresh)

    def follow(self, fight_id: str) -> None:
        self._fight_id = fight_id
        self._refresh()

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        self._refresh()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._fill_the_screen()

    def _fill_the_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        try:
            entry = self._context.library.get_entry(self._fight_id)
            live = None
            if isinstance(entry.document, Fight) and not entry.trashed:
                live = Tracker(entry.document, self._context.library).look()
        except WildshiftError:
            live = None
        self.view.show_scene(self._scene(live) if live else Scene("All is quiet"))

    def _scene(self, live: LiveFight) -> Scene:
        cards, library = players_cards(live), self._context.library
        pictures = {
            source: QImage.fromData(library.portrait(source) or b"")
            for source in {card.source for card in cards}
            if source
        }
        title = f"Round {live.clock.round}" if live.clock.round else "Get ready"
        if live.result and not any(live.state_of(label).hidden for label in live.everyone):
            title = "Victory" if live.result == "win" else "Defeat"
        return Scene(title, cards, next_in_view(live), pictures, scene_clocks(live))


def players_window(context: AppContext) -> PlayersWindow:
    """The one players' window, made on first use. It shows the fight that was opened last."""
    return context.window.findChild(PlayersWindow) or PlayersWindow(context)
