"""What the window shows while the library won't take a change."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from wildshift.ui.desk import Desk
from wildshift.ui.keeping.backup_dialogs import RestoreDialog
from wildshift.ui.keeping.files import choose_copy
from wildshift.ui.widgets.basics import button, label, row
from wildshift.ui.widgets.notice import Notice

RETRY_MILLISECONDS = 5_000


class UnsavedBar(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._ledger = desk, desk.library.ledger
        self._words = label(wrap=True)
        self._words.setAccessibleName("Not saved")
        self._restore = button("Restore a backup…", lambda: RestoreDialog(desk).open())
        again, elsewhere = button("Try again", self._retry), button("Save elsewhere…", self._move)
        layout = row(self._words, again, elsewhere, self._restore, margin=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setProperty("role", "problem")
        self._timer = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._timer.timeout.connect(self._retry)
        desk.closing.connect(self._timer.stop)
        self.hide()

    def refresh(self) -> None:
        self.setVisible(bool(self._ledger.unsaved))
        if self._ledger.unsaved:
            self._words.setText(
                f"{self._ledger.obstacle} Your changes are kept here, and will be saved as soon "
                "as they can be."
            )
            self._restore.setVisible(self._desk.library.damaged)
            self._timer.start()

    def may_leave(self, then: Callable[[], object]) -> bool:
        """If changes would be lost, this asks, and calls `then` if the GM gives them up."""
        self._desk.flushing.emit()
        self._retry()
        if not self._ledger.unsaved:
            return True

        def give_up() -> None:
            self._desk.library.give_up_unsaved()
            self._desk.changed.emit()
            QTimer.singleShot(0, self, then)

        choices = {"Save elsewhere…": self._move, "Lose the changes": give_up}
        title = "Some changes aren't saved"
        Notice(self._desk.window, title, self._ledger.obstacle, choices, leave="Stay").open()
        return False

    def _retry(self) -> None:
        if self._ledger.unsaved:
            self._desk.library.save_again()
            if not self._ledger.unsaved:
                self._desk.succeeded.emit("Your changes are saved.")
            self._desk.changed.emit()

    def _move(self) -> None:
        choose_copy(self._desk.window, self._desk.library.path, self._desk.moving.emit)
