"""A second window for the players to see. It stays up while the GM looks at other entries."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError
from wildshift.rules.fight import Fight
from wildshift.tracker.cards import players_cards
from wildshift.tracker.tracker import Tracker
from wildshift.ui.context import AppContext
from wildshift.ui.editors.fight.order_view import OrderView
from wildshift.ui.widgets.basics import column, label


class PlayersWindow(QWidget):
    """A window that shows the current fight without the GM's secrets."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.window, Qt.WindowType.Window)
        self._context, self._fight_id = context, ""
        self._title, self.order = label("", "title"), OrderView()
        self.order.setObjectName("players")
        self.order.setSelectionMode(OrderView.SelectionMode.NoSelection)
        self.order.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._title, self.order, margin=20))
        # The fight's name might give something away.
        self.setWindowTitle("Wildshift: for the players (F11 fills the screen)")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(760, 520)
        QShortcut(QKeySequence("F11"), self, self._fill_the_screen)
        context.changed.connect(self._refresh)

    def follow(self, fight_id: str) -> None:
        self._fight_id = fight_id
        self._refresh()

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The lettering grows with the window, to be read from across a table."""
        size = max(16, min(self.width() // 34, self.height() // 24))
        self.order.setStyleSheet(
            f"* {{ font-size: {size}px; }} QHeaderView {{ font-size: {size * 2 // 3}px; }}"
        )
        self.order.setIconSize(QSize(size, size))
        self._title.setStyleSheet(f"font-size: {size * 3 // 2}px")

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
        self.order.setVisible(live is not None)
        if live is None:
            self._title.setText("All is quiet")
            return
        self._title.setText(f"Round {live.clock.round}" if live.clock.round else "Get ready")
        self.order.show_cards(players_cards(live), supers=live.supers)


def players_window(context: AppContext) -> PlayersWindow:
    """The one players' window, made on first use. It shows the fight that was opened last."""
    return context.window.findChild(PlayersWindow) or PlayersWindow(context)
