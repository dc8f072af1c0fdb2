"""The bar that shows while changes can't be written to the library's file."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from wildshift.ui.context import AppContext
from wildshift.ui.library.backup_dialogs import RestoreDialog
from wildshift.ui.library.files import choose_copy
from wildshift.ui.library_requests import SaveElsewhere
from wildshift.ui.widgets.basics import button, label, row
from wildshift.ui.widgets.notice import Notice

RETRY_MILLISECONDS = 5_000
KEPT = "Your changes are kept here, and will be saved as soon as they can be."


class UnsavedBar(QFrame):
    """Says why changes aren't saved, tries them again, and asks before they are lost."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context, self._library = context, context.library
        self._words = label(wrap=True)
        self._words.setAccessibleName("Not saved")
        self._restore = button("Restore a backup…", lambda: RestoreDialog(context).open())
        again, elsewhere = (
            button("Try again", self._retry),
            button("Save elsewhere…", self._save_elsewhere),
        )
        layout = row(self._words, again, elsewhere, self._restore, margin=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setProperty("role", "problem")
        self._timer = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._timer.timeout.connect(self._retry_when_free)
        self.hide()

    def refresh(self) -> None:
        self.setVisible(bool(self._library.save_problem))
        if self._library.save_problem:
            self._words.setText(f"{self._library.save_problem} {KEPT}")
            self._restore.setVisible(self._library.damaged)
            self._timer.start()

    def may_leave(self, then: Callable[[], object]) -> bool:
        """Whether all changes are saved. If not, ask, and call `then` if the GM gives them up."""
        self._context.flushing.emit()
        self._retry()
        if not self._library.save_problem:
            return True

        def give_up() -> None:
            self._library.give_up_unsaved()
            self._context.changed.emit()
            QTimer.singleShot(0, self, then)

        choices = {"Save elsewhere…": self._save_elsewhere, "Lose the changes": give_up}
        title = "Some changes aren't saved"
        Notice(
            self._context.window, title, self._library.save_problem, choices, leave="Stay"
        ).open()
        return False

    def stop_retrying(self) -> None:
        self._timer.stop()

    def _retry_when_free(self) -> None:
        if self._context.is_busy:
            self._timer.start()
        else:
            self._retry()

    def _retry(self) -> None:
        if self._library.save_problem:
            self._library.save_again()
            if not self._library.save_problem:
                self._context.succeeded.emit("Your changes are saved.")
            self._context.changed.emit()

    def _save_elsewhere(self) -> None:
        context = self._context
        choose_copy(
            context.window, self._library.path, lambda path: context.request(SaveElsewhere(path))
        )
