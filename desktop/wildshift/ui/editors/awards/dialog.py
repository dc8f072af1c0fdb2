"""Awarding XP and loot at any time, from the party's page or from a room."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPushButton

from wildshift.rules.document import LONGEST_LINE
from wildshift.ui.context import AppContext
from wildshift.ui.editors.awards.loot_column import Findings
from wildshift.ui.editors.awards.panel import AwardPanel
from wildshift.ui.widgets.basics import button, column, label, order_tabs, row
from wildshift.ui.widgets.dialog import Dialog
from wildshift.workspace.play.awarding import Hoard, give_award, handed_out, party_award, with_hoard

AWARD_DIALOG_SIZE = (1020, 660)


class ApplyingDialog(Dialog):
    """A dialog whose fields are worked out as they are filled in, before it is applied."""

    def __init__(self, context: AppContext, title: str) -> None:
        super().__init__(context.window)
        self.context = context
        self.problem = label("", "warning", wrap=True)
        self.problem.setAccessibleName("Problem")
        context.failed.connect(self.problem.setText)
        context.succeeded.connect(self.problem.clear)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field only takes what was typed, so that its effect can be read."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()

    def attempt_to_close(self, operation: Callable[[], object]) -> bool:
        """Run the dialog's operation, unless a number still being typed turns out to be bad."""
        self.problem.clear()
        self.context.flushing.emit()
        done = not self.problem.text() and self.context.attempt(operation)
        if done:
            self.accept()
        return done


class AwardDialog(ApplyingDialog):
    """Hands out XP and loot to a party."""

    def __init__(
        self, context: AppContext, party_id: str, hoard: Hoard | None = None, in_words: str = ""
    ) -> None:
        """`hoard` is in the loot from the start, unless it has been handed out before."""
        super().__init__(context, "Award XP and loot")
        award = party_award(context.library, party_id)
        if hoard and not handed_out(context.library, hoard):
            award = with_hoard(award, hoard, context.library)
        self._panel = AwardPanel(context, award, Findings(hoard, in_words))
        self._reason = QLineEdit(hoard.name if hoard else "", maxLength=LONGEST_LINE)
        self._reason.setAccessibleName("What it is for")
        self._reason.setPlaceholderText("What it is for, to go in the journal")
        apply = button("Hand it out", self._apply, primary=True)
        layout = column(
            label(self.windowTitle(), "title"),
            self._panel,
            self.problem,
            row(self._reason, button("Cancel", self.reject), apply),
            margin=18,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        order_tabs(self)
        self._panel.focus_loot()
        self.resize(*AWARD_DIALOG_SIZE)

    def _apply(self) -> None:
        workspace = self.context.workspace
        self.attempt_to_close(
            lambda: give_award(workspace, self._panel.award(), self._reason.text())
        )
