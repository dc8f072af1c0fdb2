"""The selected combatants: the GM's own changes to them, and the sheet of the first."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QCompleter, QDialog, QLineEdit, QMenu, QWidget

from wildshift.errors import WildshiftError
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.encounter import Rank
from wildshift.rules.fight import LONGEST_CONDITION
from wildshift.tracker import conditions, order, overrides, parley, roster
from wildshift.tracker.cards import Card
from wildshift.tracker.live_fight import LiveFight
from wildshift.ui.editors.fight.combatant_sheet import CombatantSheet
from wildshift.ui.editors.fight.free_action_dialog import FreeActionDialog
from wildshift.ui.editors.fight.numbers_dialog import NumbersDialog
from wildshift.ui.editors.fight.order_view import OrderView
from wildshift.ui.editors.fight.points_dialog import PointsDialog
from wildshift.ui.editors.fight.roll_dialog import RollDialog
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
    small_button,
    tip,
)
from wildshift.ui.widgets.elided_label import ElidedLabel
from wildshift.ui.widgets.inputs import NumberBox

REMINDERS = ("blessed", "blinded", "burning", "invisible", "poisoned", "slowed")


class CombatantPanel(QWidget):
    """Fields and a menu that change whoever is selected in the order, above its sheet."""

    def __init__(self, runner: Runner, listed: OrderView, turn: TurnPanel) -> None:
        super().__init__()
        self._runner, self._listed, self._turn = runner, listed, turn
        self._name, self._details = ElidedLabel("", "heading"), hint()
        self._name.setAccessibleName("Selected")
        self._details.setAccessibleName("Details")
        self._details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._details.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._sheet = CombatantSheet(runner)
        self.amount = QLineEdit(placeholderText="Amount (D)", maxLength=40)
        self.amount.setAccessibleName("Amount")
        self.amount.setToolTip(tip("Enter does the damage. Type + first to heal. Dice are rolled."))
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
        more_button = menu_button("More", more)
        more_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves Enter to the turn.
        self._roll = button("Roll…", self.call_for_roll, "dice-d20-outline")
        self._roll.setToolTip(tip("A save, an ability check or morale, for one or several. (R)"))
        self._points = button("Points…", self.change_points, "star-outline")
        self._points.setToolTip(tip("Earn or spend one, and say why. (P)"))
        self._drawbacks = label("", "caption", wrap=True)
        self._drawbacks.setAccessibleName("Drawbacks")
        improvise = button("Improvise…", self.improvise, "lightbulb-on-outline")
        improvise.setToolTip(tip("Anything else, with your own words, roll and effect. (I)"))
        harm = row(
            self.amount,
            button("Damage", partial(self._change, False)),
            button("Heal", partial(self._change, True)),
        )
        add = small_button("Add condition", self._inflict, "plus")
        layout = column(
            self._name,
            self._details,
            self._drawbacks,
            harm,
            row(self.condition, self._rounds, self._secret, add),
            row(self._roll, self._points, improvise, None, more_button),
            self._sheet,
            spacing=6,
        )
        layout.setStretchFactor(self._sheet, 1)
        self.setLayout(layout)
        listed.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        listed.customContextMenuRequested.connect(
            lambda point: more.popup(listed.viewport().mapToGlobal(point))
        )
        listed.itemSelectionChanged.connect(self.refresh)

    def refresh(self) -> None:
        chosen = self._listed.chosen
        self._name.setText(_name_for(chosen))
        self._name.setToolTip(tip(self._name.text()))
        self._roll.setHidden(self._runner.live.supers)
        self._points.setVisible(self._runner.live.supers)
        self._drawbacks.setText("\n".join(chosen[0].drawbacks) if len(chosen) == 1 else "")
        self._drawbacks.setVisible(bool(self._drawbacks.text()))
        if len(chosen) == 1:
            self._details.setText(chosen[0].details)
        else:
            self._details.setText("Damage, healing and conditions go to each." if chosen else "")
        if chosen:
            self._sheet.show_combatant(chosen[0].label)

    def call_for_roll(self) -> None:
        if not self._runner.live.supers and self._runner.context.attempt(self._runner.check_free):
            self._open(RollDialog(self._runner, self._labels()))

    def change_points(self) -> None:
        """For whoever is selected."""
        live, chosen = self._runner.live, self._labels()
        if live.supers and self._runner.context.attempt(self._runner.check_free):
            self._open(PointsDialog(self._runner, next(iter(chosen or live.everyone))))

    def improvise(self, actor: str = "") -> None:
        """By default the actor is whoever is up, and the targets are whoever else is selected."""
        live, chosen = self._runner.live, self._labels()
        actor = actor or order.up_next(live.clock) or next(iter(chosen or live.everyone))
        if self._runner.context.attempt(self._runner.check_free):
            targets = [each for each in chosen if each != actor]
            self._open(FreeActionDialog(self._runner, actor, targets))

    def move_in_order(self, places: int) -> None:
        """Several move together, so the one in front moves first."""
        labels = self._labels() if places < 0 else self._labels()[::-1]
        self._take("Move", partial(order.move, places=places), labels)

    def _open(self, dialog: QDialog) -> None:
        """The turn panel gets the focus back, since it may have a die to ask for."""
        self._turn.setFocus()
        dialog.open()

    def _labels(self) -> list[str]:
        return [card.label for card in self._listed.chosen]

    def _take(
        self, verb: str, command: Callable[[LiveFight, str], object], labels: Sequence[str] = ()
    ) -> bool:
        """Run the command on each of those selected, as one step."""
        labels = labels or self._labels()

        def on_each(live: LiveFight) -> None:
            if not labels:
                raise WildshiftError("Select someone in the order first.")
            for name in labels:
                command(live, name)

        return self._runner.take(f"{verb} {_name_for(self._listed.chosen)}", on_each)

    def _change(self, healing: bool) -> None:
        typed = self.amount.text().strip().lstrip("+-− ")
        change = overrides.heal if healing else overrides.hurt

        def command(live: LiveFight, name: str) -> None:
            change(live, name, overrides.read_amount(typed))

        if self._take("Heal" if healing else "Damage", command):
            self.amount.clear()
            self._turn.setFocus()

    def _inflict(self) -> None:
        self._rounds.flush()
        command = partial(
            conditions.inflict,
            name=self.condition.text(),
            rounds=self._rounds.number(),
            secret=self._secret.isChecked(),
        )
        if self._take("Put a condition on", command):
            self.condition.clear()
            self._rounds.show_number(None)
            self._turn.setFocus()

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        if labels := self._labels():
            self._fill_for(menu, labels)
        ours = f"The {self._runner.live.party_noun} surrenders"
        for side, text in ((FOES, "The foes surrender"), (PARTY, ours)):
            command = partial(parley.surrender_side, side=side)
            menu.addAction(text, partial(self._runner.take, text, command))

    def _fill_for(self, menu: QMenu, labels: Sequence[str]) -> None:
        live, first = self._runner.live, labels[0]
        hidden = live.state_of(first).hidden

        def offer(text: str, verb: str, command: Callable[[LiveFight, str], object]) -> None:
            menu.addAction(no_mnemonic(text), partial(self._take, verb, command))

        tags = [tag for label in labels for tag in conditions.tags_of(live, label)]
        for name in dict.fromkeys(tag.name for tag in tags if tag.lift):
            offer(f"No longer {name}", "Free", partial(conditions.lift, name=name))
        menu.addSeparator()
        if len(labels) == 1:
            menu.addAction("Act now, out of turn", partial(self._turn.act_out_of_turn, first))
        menu.addAction("Earlier in the order\tAlt+Up", partial(self.move_in_order, -1))
        menu.addAction("Later in the order\tAlt+Down", partial(self.move_in_order, 1))
        if not live.supers:
            rank: Rank = "front" if live.one(first).back_rank else "back"
            offer(f"To the {rank} rank", "Move", partial(roster.set_rank, rank=rank))
        menu.addSeparator()
        offer(
            "Reveal to the players" if hidden else "Hide from the players",
            "Reveal" if hidden else "Hide",
            lambda live, name: live.note(name, hidden=not hidden),
        )
        if len(labels) == 1:
            menu.addAction(
                "Set numbers or a disguise…", lambda: NumbersDialog(self._runner, first).open()
            )
        offer("Remove, as if never here", "Remove", roster.remove)
        menu.addSeparator()
        offer("Surrender", "Surrender of", lambda live, name: parley.surrender(live, [name]))


def _name_for(chosen: Sequence[Card]) -> str:
    if len(chosen) == 1:
        return chosen[0].label
    if len({card.kind for card in chosen}) == 1:
        return f"{chosen[0].kind} ×{len(chosen)}"
    return f"{len(chosen)} combatants" if chosen else "Nobody is selected"
