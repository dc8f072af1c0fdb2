"""Small dialogs that don't block: a message with choices, and choosing a file."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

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


def choose_file(
    parent: QWidget | None,
    title: str,
    start: Path,
    kinds: str,
    chosen: Callable[[Path], object],
    *,
    new_suffix: str = "",
) -> QFileDialog:
    """With `new_suffix`, it asks where to save, and `start` is the name to suggest."""
    chooser = QFileDialog(parent, title, str(start.parent if new_suffix else start), kinds)
    if new_suffix:
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        chooser.setDefaultSuffix(new_suffix)
        chooser.selectFile(start.name)
    else:
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.accepted.connect(lambda: chosen(Path(chooser.selectedFiles()[0])))
    chooser.finished.connect(chooser.deleteLater)
    chooser.open()
    return chooser


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()
