"""The library beside the open entry. It folds away when a page needs its room."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QSplitter, QWidget

from wildshift.ui.icons import icon
from wildshift.ui.library.pane import LibraryPane
from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import tip

RAIL_WIDTH = 28
ASKED_FOR = (Qt.FocusReason.ShortcutFocusReason, Qt.FocusReason.OtherFocusReason)


class LibrarySplitter(QSplitter):
    """A folded library has no width but is still there, so Search can reach it and unfold it."""

    def __init__(self, pane: LibraryPane, page: QWidget, width: int, whole_width: int) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._pane, self._width = pane, width
        self._wide_page: str | None = None
        self._folded = False
        fields = (pane.search, pane.tree, *pane.games.buttons.values())
        self._focus_policies = {field: field.focusPolicy() for field in fields}
        self.rail = _Rail()
        """The button that folds and unfolds it, to be placed at the window's edge."""
        self.rail.clicked.connect(lambda: self._fold(not self._folded))
        self.rail.hide()
        self.addWidget(pane)
        self.addWidget(page)
        self.setStretchFactor(1, 1)
        self.setSizes([width, max(1, whole_width - width - 1)])
        pane.search.installEventFilter(self)

    @property
    def library_width(self) -> int:
        """Its width when no page is folding or squeezing it."""
        return self._width if self._wide_page else self.sizes()[0]

    def make_room_for(self, page: str | None) -> None:
        """Fold when this page opens, unless the GM is only arrowing past it. None unfolds."""
        if page != self._wide_page:
            self._width = self.library_width
            self._wide_page = page
            is_browsing = self._pane.tree.hasFocus() and not self._pane.tree.underMouse()
            self.rail.setVisible(page is not None)
            self._fold(page is not None and not is_browsing)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        reason = event.reason() if isinstance(event, QFocusEvent) and event.gotFocus() else None
        if self._folded and reason in ASKED_FOR:
            self._fold(False)
        return False

    def _fold(self, folded: bool) -> None:
        self.rail.show_state(folded)
        self._folded = folded
        for field, usual in self._focus_policies.items():
            field.setFocusPolicy(Qt.FocusPolicy.NoFocus if folded else usual)
        self.setCollapsible(0, folded)
        self.handle(1).setEnabled(not folded)
        width = 0 if folded else self._width
        self.setSizes([width, max(1, self.width() - width - 1)])


class _Rail(QPushButton):
    """A button as tall as the window, with its words running down it."""

    def __init__(self) -> None:
        super().__init__()
        self._folded = False
        self.setObjectName("rail")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedWidth(RAIL_WIDTH)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def show_state(self, folded: bool) -> None:
        self._folded = folded
        self.setAccessibleName("Show the library" if folded else "Hide the library")
        self.setToolTip(tip("Show the library (Ctrl+F)" if folded else "Hide the library"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        arrow = "chevron-double-right" if self._folded else "chevron-double-left"
        with QPainter(self) as painter:
            icon(arrow, colours().accent).paint(painter, QRect(5, 16, 18, 18))
            painter.rotate(90)
            words = QRect(42, -RAIL_WIDTH, self.height(), RAIL_WIDTH)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.accessibleName())
