"""Asking a player for the dice that they rolled at the table."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from wildshift.dice import Dice, Roll, Roller, read_faces
from wildshift.errors import WildshiftError
from wildshift.ui.widgets.basics import button, column, hint, label, row


class RollCancelled(Exception):
    """The player cancelled a request for real dice, so the operation changes nothing."""


class DiceEntry(QWidget):
    """A line for typing faces, which refuses impossible ones and says why."""

    def __init__(
        self,
        dice: Dice,
        why: str,
        entered: Callable[[Roll], object],
        blank: Callable[[], object] | None = None,
    ) -> None:
        """`blank` is called on Enter with nothing typed."""
        super().__init__()
        self._dice, self._entered, self._blank = dice, entered, blank
        self._field = QLineEdit()
        self._field.setAccessibleName("Your dice")
        self._field.setPlaceholderText(
            "Each die, or just Enter to roll" if blank else "Each die, with spaces between"
        )
        self._field.returnPressed.connect(self._submit)
        self._problem = hint()
        self._problem.setAccessibleName("Dice problem")
        dice_named = f"{len(dice.sides)}d6, in order" if dice.pools[0].digits else dice.pretty()
        self.setFocusProxy(self._field)
        self.setLayout(
            column(
                label(f"{why}: roll {dice_named}", "strong", wrap=True),
                row(self._field, button("Use these", self._submit, primary=True)),
                self._problem,
            )
        )

    def when_complete(self, entered: Callable[[Roll], object]) -> None:
        """Call `entered` without waiting for Enter, once no further digit could belong."""

        def check(text: str) -> None:
            with suppress(WildshiftError):
                roll = read_faces(self._dice, text)
                if roll.faces[-1] * 10 > self._dice.sides[-1]:
                    entered(roll)

        self._field.textEdited.connect(check)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter submits the dice, and must not go on to press the dialog's default button."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _submit(self) -> None:
        if self._blank and not self._field.text().strip():
            self._blank()
            return
        try:
            roll = read_faces(self._dice, self._field.text())
        except WildshiftError as error:
            self._problem.setText(str(error))
            self._field.selectAll()
        else:
            self._entered(roll)


class AskingRoller(Roller):
    """Asks for each roll in a dialog, until told to roll the rest itself."""

    def __init__(self, parent: QWidget, fallback: Roller) -> None:
        self._parent, self._fallback, self._asking = parent, fallback, True

    def for_details(self) -> Roller:
        return self._fallback

    def roll(self, dice: Dice, why: str) -> Roll:
        if not (self._asking and dice.pools):
            return self._fallback.roll(dice, why)
        dialog, typed = QDialog(self._parent), []

        def finish(roll: Roll | None, *, keep_asking: bool = True) -> None:
            typed.append(roll or self._fallback.roll(dice, why))
            self._asking = keep_asking
            dialog.accept()

        choices = row(
            button("Roll this for me", lambda: finish(None), "dice-5-outline"),
            button("Roll the rest for me", lambda: finish(None, keep_asking=False)),
            None,
            button("Cancel", dialog.reject),
        )
        dialog.setWindowTitle("Real dice")
        dialog.setLayout(column(DiceEntry(dice, why, finish), choices, margin=16))
        dialog.setMinimumWidth(460)
        dialog.exec()
        dialog.deleteLater()
        if not typed:
            raise RollCancelled
        return typed[0]
