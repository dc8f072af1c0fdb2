"""What the window shows once another copy has taken the library's place."""

from pathlib import Path

from PySide6.QtWidgets import QFrame

from wildshift.ui.context import AppContext
from wildshift.ui.library_requests import RestoreBackup
from wildshift.ui.widgets.basics import button, label, row
from wildshift.workspace.storage.library import Replaced

REPLACED = "Another copy of the library has replaced this one, and is what you now see."
KEPT = "Your version may have changes that it lacks, so it is kept among the backups."


class ReplacedBar(QFrame):
    """A bar that says the library was replaced, and offers to restore the GM's version.

    It isn't a dialog, because one would take the keys that the GM is typing.
    """

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self._kept: Path | None = None
        self._words = label(wrap=True)
        self._words.setAccessibleName("Library replaced")
        self._back = button("Go back to my version", self._go_back)
        layout = row(self._words, self._back, button("Keep this one", self.hide), margin=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setProperty("role", "problem")
        self.hide()

    def announce(self, replaced: Replaced) -> None:
        self._kept = replaced.kept
        self._words.setText(f"{REPLACED} {KEPT}" if replaced.kept else REPLACED)
        self._back.setVisible(replaced.kept is not None)
        self.show()

    def _go_back(self) -> None:
        if self._kept:
            self._context.request(RestoreBackup(self._kept))
