"""The button that shows an entry's portrait, and sets a picture of the user's own."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QMenu, QToolButton

from wildshift.rules.document import Document
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.roll_look import look_of
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.own_picture import choose_picture, paste_picture, remove_picture
from wildshift.ui.icons import icon
from wildshift.ui.portraits.pictures import face_picture
from wildshift.ui.widgets.basics import tip

SIDE = 28


class PortraitButton(QToolButton):
    """Shows the open entry's portrait, with a menu to choose, paste or remove it."""

    def __init__(self, opened: OpenEntry[Document]) -> None:
        super().__init__()
        self._opened = opened
        self._shown: object = None
        menu = QMenu(self)
        menu.addAction("Choose a picture…", lambda: choose_picture(opened))
        menu.addAction("Paste a picture", lambda: paste_picture(opened))
        self._remove = menu.addAction("Remove the picture", lambda: remove_picture(opened))
        self.setMenu(menu)
        self.setPopupMode(self.ToolButtonPopupMode.InstantPopup)
        self.setStyleSheet("QToolButton { padding: 0; } ::menu-indicator { image: none; }")
        self.setIconSize(QSize(SIDE, SIDE))
        self.setAccessibleName("Portrait")
        self.setToolTip(tip("Portrait"))

    def refresh(self) -> None:
        entry = self._opened.entry
        look = look_of(entry.document) if isinstance(entry.document, Super) else None
        if (shown := (entry.portrait, look)) == self._shown:
            return
        self._shown, own = shown, self._opened.context.library.portrait(entry.id)
        image = face_picture(own, look, 2 * SIDE) if look else QImage.fromData(own or b"")
        self.setIcon(icon("image-plus-outline") if image.isNull() else QPixmap.fromImage(image))
        self._remove.setEnabled(entry.portrait is not None)
