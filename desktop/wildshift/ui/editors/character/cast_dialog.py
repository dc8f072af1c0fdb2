"""Casting one spell at the table: the kernel's own procedure, with its questions put to the GM."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.spells import Spell
from wildshift.tracker.casting import Cast, cast_spell
from wildshift.tracker.table_referee import Answer, Question
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, discard, hint, label, panel, row
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.real_dice import DiceEntry


class CastDialog(Dialog):
    """Casts a spell one question at a time. Closing it before the end changes nothing."""

    def __init__(self, opened: OpenEntry[Character], slot: int) -> None:
        super().__init__(opened.context.window)
        self._opened, self._slot = opened, slot
        self._answers: list[Answer] = []
        spell = opened.context.library.get_document(opened.document.memory[slot] or "", Spell)
        self._log = label(wrap=True)
        self._log.setAccessibleName("Casting log")
        self._below = QWidget()
        self._layout = column(
            label(spell.name, "title", wrap=True), self._log, margin=18, spacing=12
        )
        self._layout.addWidget(self._below)
        self.setLayout(self._layout)
        self.setWindowTitle("Cast a spell")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        opened.context.attempt(self._run)

    def _answer(self, answer: Answer) -> None:
        self._answers.append(answer)
        self._opened.context.attempt(self._run)

    def _run(self) -> None:
        opened, context = self._opened, self._opened.context
        roller = None if context.real_dice else context.dice
        cast = cast_spell(
            opened.document,
            self._slot,
            self._answers,
            context.workspace.rules,
            context.library,
            roller,
        )
        if cast.question is None:
            opened.save(cast.caster)
        self._log.setText("\n".join(cast.log))
        self._log.setVisible(bool(cast.log))
        below = self._ask(cast.question) if cast.question else self._outcome(cast)
        self._layout.replaceWidget(self._below, below)
        discard(self._below)
        self._below = below
        below.show()
        below.setFocus()
        self.adjustSize()
        self.move(self._opened.context.window.geometry().center() - self.rect().center())

    def _ask(self, question: Question) -> QWidget:
        cancel = button("Cancel", self.reject)
        if dice := question.dice:
            roller = self._opened.context.dice
            entry = DiceEntry(dice, question.text, lambda roll: self._answer(roll.faces))
            for_me = button("Roll for me", lambda: self._answer(roller.roll(dice, "").faces))
            made = panel(column(entry, row(for_me, None, cancel)))
            made.setFocusProxy(entry)
            return made
        grid = QGridLayout()
        options = [
            button(option, partial(self._answer, (index,)))
            for index, option in enumerate(question.options)
        ]
        for index, option in enumerate(options):
            option.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            grid.addWidget(option, *divmod(index, 3))
        made = panel(column(label(question.text, "strong", wrap=True), grid, row(None, cancel)))
        made.setFocusProxy(options[0])
        return made

    def _outcome(self, cast: Cast) -> QWidget:
        spells = [
            self._opened.context.library.get_document(spell_id, Spell) for spell_id in cast.spells
        ]
        cards = (
            panel(
                column(label(each.name, "strong", wrap=True), hint(each.notes), margin=12), "notice"
            )
            for each in spells
        )
        done = button("Done", self.accept, primary=True)
        done.setDefault(True)
        made = panel(column(*cards, row(None, done)))
        made.setFocusProxy(done)
        return made
