"""A large button with a picture, a title and a line of explanation."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy

from wildshift.ui.widgets.basics import column, row, tip
from wildshift.ui.widgets.elided_label import ElidedLabel

PICTURE_SIZE = 28


class Tile(QPushButton):
    """Text that is too long for it is shortened, and its tooltip has the whole."""

    def __init__(self, title: str, about: str, picture: QIcon, pressed: Callable[[], object]):
        super().__init__()
        self.setProperty("role", "tile")
        self.setAccessibleName(title)
        self.setAccessibleDescription(about)
        self.setToolTip(tip(f"{title}\n{about}"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAutoDefault(True)  # so that Enter presses it
        self.clicked.connect(lambda: pressed())
        symbol = QLabel()
        symbol.setPixmap(picture.pixmap(PICTURE_SIZE))
        lines = ElidedLabel(title, "strong"), ElidedLabel(about, "caption")
        words = column(None, *lines, None, spacing=1)
        layout = row(symbol, words, spacing=10, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)
