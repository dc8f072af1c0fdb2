"""A small dialog that doesn't block: a message with choices."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wildshift.ui.widgets.basics import Item, button, column, label, row
from wildshift.ui.widgets.dialog import Dialog

Choices = Mapping[str, Callable[[], object]]


class Notice(Dialog):
    """A message with a button for each choice.

    The first choice is the default. Making any choice accepts the dialog.
    """

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        text: str,
        choices: Choices,
        *more: Item,
        leave: str = "Close",
    ) -> None:
        super().__init__(parent)
        self.message = label(text, wrap=True)
        self.message.setAccessibleName("Message")
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = [
            button(name, partial(self._choose, act), primary=not place)
            for place, (name, act) in enumerate(choices.items())
        ]
        buttons.append(button(leave, self.reject))
        footer = row(None, *buttons)
        self.setLayout(
            column(label(title, "heading"), self.message, *more, footer, spacing=12, margin=18)
        )
        for each in buttons:
            each.setAutoDefault(True)
        buttons[0].setDefault(True)
        buttons[0].setFocus()
        self.setWindowTitle(title)
        self.message.setMinimumWidth(480)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def _choose(self, act: Callable[[], object]) -> None:
        self.accept()
        act()
