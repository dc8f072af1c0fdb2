"""Going up a level, and showing what came of it."""

from PySide6.QtWidgets import QFrame

from wildshift.dice import RecordingRoller
from wildshift.rules.fantasy import character_builder as builder
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.level_changes import level_changes, stale_overrides
from wildshift.ui.editors.character.fields import numbers_of
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import column, label, row
from wildshift.ui.widgets.dice_view import DiceView


class LevelUpCard(QFrame):
    """Says what the last Level up rolled and changed, for as long as that level stands."""

    def __init__(self, form: Form, opened: OpenEntry[Character]) -> None:
        super().__init__()
        self._opened, self._level = opened, 0
        self._title, self._dice = label("", "strong", wrap=True), DiceView()
        self._changes, self._stale = label(wrap=True), label("", "warning", wrap=True)
        self._title.setAccessibleName("New level")
        self._changes.setAccessibleName("What changed")
        self._stale.setAccessibleName("Set by hand")
        top = row(self._dice, self._title)
        top.setStretch(1, 1)
        self.setLayout(column(top, self._changes, self._stale, margin=10, spacing=4))
        self.setProperty("role", "card")
        form.shown_when(lambda: opened.document.level == self._level, self)

    def level_up(self) -> None:
        self._opened.context.attempt(self._level_up)

    def _level_up(self) -> None:
        opened, context = self._opened, self._opened.context
        before, roller = numbers_of(opened), RecordingRoller(context.roller())
        opened.save(builder.level_up(opened.document, context.library, roller))
        after = numbers_of(opened)
        self._level = opened.document.level
        rolled = [f"{roll.total} on {roll.dice.pretty()}" for roll in roller.rolls]
        dice = f"rolled {' and '.join(rolled)}" if rolled else "no new hit die"
        self._title.setText(f"Level {self._level}: {dice}")
        self._dice.setVisible(bool(rolled))
        if roller.rolls:
            self._dice.show_roll(roller.rolls[-1])
        changes = level_changes(before, after)
        self._changes.setText("\n".join(f"{c.name}: {c.before} → {c.after}" for c in changes))
        stale = ", ".join(stale_overrides(before, after))
        self._stale.setText(f"Set by hand under Overrides, and so not improved: {stale}.")
        self._stale.setVisible(bool(stale))
