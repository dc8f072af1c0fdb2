"""The GM's manual changes to one combatant, such as damage, healing and conditions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QCompleter, QLineEdit, QMenu, QWidget

from wildshift.dice import parse
from wildshift.errors import WildshiftError, check_range
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.encounter import Rank
from wildshift.rules.fight import LONGEST_CONDITION
from wildshift.tracker import conditions, order, overrides, roster
from wildshift.tracker.live_fight import LiveFight
from wildshift.ui.editors.fight.numbers_dialog import NumbersDialog
from wildshift.ui.editors.fight.order_view import OrderView
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.editors.fight.turn_panel import TurnPanel
from wildshift.ui.widgets.basics import (
    button,
    column,
    hint,
    label,
    menu_button,
    no_mnemonic,
    row,
    tip,
)
from wildshift.ui.widgets.inputs import NumberBox

REMINDERS = ("blessed", "blinded", "burning", "invisible", "poisoned", "slowed")


class CombatantPanel(QWidget):
    """Shows the selected combatant, with fields and a menu to change it by hand."""

    def __init__(self, runner: Runner, listed: OrderView, turn: TurnPanel) -> None:
        super().__init__()
        self._runner, self._listed, self._turn = runner, listed, turn
        self._name, self._details = label("", "strong"), hint()
        self._details.setAccessibleName("Details")
        self._details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._details.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.amount = QLineEdit(placeholderText="Amount (D)", maxLength=40)
        self.amount.setAccessibleName("Amount")
        self.amount.setToolTip(tip("Enter does the damage. Type + first to heal. Dice are rolled."))
        self.amount.setFixedWidth(96)
        self.amount.returnPressed.connect(
            lambda: self._change(self.amount.text().strip().startswith("+"))
        )
        self.condition = QLineEdit(placeholderText="Condition (C)", maxLength=LONGEST_LINE)
        self.condition.setAccessibleName("Condition")
        played = ", ".join(conditions.PLAYED)
        self.condition.setToolTip(tip(f"The rules play {played}. Any other is a reminder."))
        known = QCompleter(sorted((*conditions.PLAYED, *REMINDERS)), self)
        known.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        known.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        self.condition.setCompleter(known)
        self.condition.returnPressed.connect(self._inflict)
        self._rounds = NumberBox("Rounds", 1, LONGEST_CONDITION, "rounds")
        self._rounds.show_number(None)
        self._rounds.lineEdit().returnPressed.connect(self._inflict)
        self._secret = QCheckBox("Secret")
        self._secret.setAccessibleName("Secret")
        self._secret.setToolTip(tip("Keep it off the players' window."))
        more = QMenu(self)
        more.aboutToShow.connect(partial(self._fill, more))
        self._name.setMinimumWidth(60)
        harm = row(
            self._name,
            self.amount,
            button("Damage", partial(self._change, False)),
            button("Heal", partial(self._change, True)),
            menu_button("More", more),
        )
        harm.setStretch(0, 1)
        add = button("Add condition", self._inflict)
        self.setLayout(
            column(
                harm, self._details, row(self.condition, self._rounds, self._secret, add), spacing=6
            )
        )
        listed.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        listed.customContextMenuRequested.connect(
            lambda point: more.popup(listed.viewport().mapToGlobal(point))
        )
        listed.currentItemChanged.connect(self.refresh)

    def refresh(self) -> None:
        card = self._listed.chosen
        self._name.setText(card.label if card else "")
        self._details.setText(card.details if card else "")

    def move_in_order(self, places: int) -> None:
        self._take("Move", partial(order.move, places=places))

    def _take(self, verb: str, command: Callable[[LiveFight, str], object]) -> bool:
        if (card := self._listed.chosen) is None:
            return False
        return self._runner.take(f"{verb} {card.label}", lambda live: command(live, card.label))

    def _change(self, healing: bool) -> None:
        typed = self.amount.text().strip().lstrip("+-− ")

        def command(live: LiveFight, name: str) -> None:
            if not typed:
                raise WildshiftError("Type the amount first: a number, or dice such as 2d6.")
            (overrides.heal if healing else overrides.hurt)(live, name, parse(typed))

        if self._take("Heal" if healing else "Damage", command):
            self.amount.clear()
            self._turn.setFocus()

    def _inflict(self) -> None:
        self._rounds.flush()
        word, rounds, secret = (
            self.condition.text(),
            self._rounds.number(),
            self._secret.isChecked(),
        )

        def command(live: LiveFight, name: str) -> None:
            if rounds is not None:
                check_range("The number of rounds", rounds, 1, LONGEST_CONDITION)
            conditions.inflict(live, name, word, rounds, secret=secret)

        if self._take("Put a condition on", command):
            self.condition.clear()
            self._rounds.show_number(None)
            self._turn.setFocus()

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        if (card := self._listed.chosen) is None:
            return
        live, name = self._runner.live, card.label
        one, hidden = live.one(name), live.state_of(name).hidden

        def offer(text: str, verb: str, command: Callable[[LiveFight, str], object]) -> None:
            menu.addAction(no_mnemonic(text), partial(self._take, verb, command))

        for place, tag in enumerate(conditions.tags_of(live, name)):
            if tag.lift:
                offer(f"No longer {tag.name}", "Free", partial(conditions.lift, place=place))
        menu.addSeparator()
        menu.addAction("Act now, out of turn", partial(self._turn.act_out_of_turn, name))
        menu.addAction("Earlier in the order\tAlt+Up", partial(self.move_in_order, -1))
        menu.addAction("Later in the order\tAlt+Down", partial(self.move_in_order, 1))
        if not live.supers:
            rank: Rank = "front" if one.back_rank else "back"
            offer(f"To the {rank} rank", "Move", partial(roster.set_rank, rank=rank))
        menu.addSeparator()
        offer(
            "Reveal to the players" if hidden else "Hide from the players",
            "Reveal" if hidden else "Hide",
            lambda live, name: live.note(name, hidden=not hidden),
        )
        menu.addAction(
            "Set numbers or a disguise…", lambda: NumbersDialog(self._runner, name).open()
        )
        menu.addSeparator()
        offer("Remove, as if never here", "Remove", roster.remove)
