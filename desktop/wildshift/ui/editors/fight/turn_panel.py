"""What happens next: the actions open to whoever is up, or the question that a rule has raised."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from wildshift.dice import Dice, Roll
from wildshift.kernel.lineup import FOES
from wildshift.rules.figures import counted
from wildshift.tracker import order
from wildshift.tracker.actions import actions_left
from wildshift.tracker.table_referee import Question
from wildshift.ui.editors.fight import turn_choices
from wildshift.ui.editors.fight.choice_list import DIGITS, ENTER_KEYS, Choice, ChoiceList
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.editors.fight.turn_choices import Offer
from wildshift.ui.widgets.basics import button, column, discard, hint, label, panel, row, tip
from wildshift.ui.widgets.real_dice import DiceEntry

HABIT_MILLISECONDS = 600
"""A typed die is taken without Enter. An Enter this soon afterwards was meant for that die."""


class TurnPanel(QFrame):
    """Offers the current combatant's actions, or asks the question that a step is waiting on."""

    def __init__(
        self, runner: Runner, *, finish: Callable[[], object], improvise: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._runner, self._finish, self._improvise = runner, finish, improvise
        self._asked: Question | None = None
        self._state = runner.tracker.now
        """When the fight moves on from this, acting out of turn ends and an open group closes."""
        self._out_of_turn = self._group = ""
        self._title, self._list = label("", "heading", wrap=True), ChoiceList()
        self._title.setAccessibleName("Turn")
        self._dice: QWidget | None = None
        self._just_typed = QTimer(self, singleShot=True)
        self._list.installEventFilter(self)
        self._play_side_button = button("", self._play_side, "fast-forward")
        self._play_side_button.setToolTip(
            tip("With stock tactics. The players' choices are still asked.")
        )
        self._swap = button(
            "Other side first", partial(runner.take, "Other side first", order.swap_sides)
        )
        self._cancel = button("Back (Esc)", self.back_out, "arrow-left")
        buttons = panel(row(self._play_side_button, self._swap, self._cancel, None))
        buttons.setMinimumHeight(self._swap.sizeHint().height() + 2)
        self._layout = column(self._title, self._list, buttons, margin=10, spacing=2)
        self.setLayout(self._layout)
        self.setProperty("role", "card")
        self.setFocusProxy(self._list)

    def play_foes(self) -> None:
        actor = order.up_next(self._runner.live.clock)
        if actor and self._runner.live.one(actor).side == FOES and not self._runner.pending:
            self._play_side()

    def act_out_of_turn(self, name: str) -> None:
        if self._runner.context.attempt(self._runner.check_free):
            self._runner.cancel()
            self._out_of_turn, self._group = name, ""
            self.refresh()
            self.setFocus()

    def take_numbered(self, digit: str) -> None:
        if self._list.isVisible():
            self.setFocus()
            self._just_typed.stop()
            self._list.take(DIGITS.index(digit))

    def aim_at(self, name: str) -> None:
        """Answer the current question with this combatant, if it is one of the options."""
        self.setFocus()
        if self._asked and name in self._asked.options:
            self._runner.answer((self._asked.options.index(name),))

    def refresh(self) -> None:
        pending, had_focus = self._runner.pending, self.isAncestorOf(self.window().focusWidget())
        question = pending.question if pending else None
        if self._state is not self._runner.tracker.now:
            self._state, self._out_of_turn, self._group = self._runner.tracker.now, "", ""
        if question is not self._asked:
            self._asked = question
            self._show_dice(question)
        self._show_buttons(is_unfinished=bool(question or self._out_of_turn or self._group))
        if question and question.dice:
            self._title.setText(question.who)
        else:
            offer = turn_choices.answers(self._runner, pending) if pending else self._turn()
            self._title.setText(offer.title)
            occasion = offer.title, self._runner.live.clock, id(question)
            self._list.offer(offer.choices, offer.suggested, occasion)
        if had_focus and (self._dice or not self._list.hasFocus()):
            self.setFocus()

    def event(self, event: QEvent) -> bool:
        """While a step is unfinished, Undo and Escape cancel it and leave earlier steps alone."""
        if isinstance(event, QKeyEvent) and self._cancel.isVisible():
            backs_out = event.matches(QKeySequence.StandardKey.Undo)
            if backs_out or event.key() == Qt.Key.Key_Escape:
                event.accept()
                if event.type() == QEvent.Type.KeyPress:
                    self.back_out()
                return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Drop an Enter that was pressed out of habit, after a die that needed none."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        is_habit = self._just_typed.isActive() and event.key() in ENTER_KEYS
        self._just_typed.stop()
        return is_habit

    def back_out(self) -> None:
        if not self._group:
            self._out_of_turn = ""
        self._group = ""
        self._runner.cancel()
        self.refresh()
        self.setFocus()

    def _play_side(self) -> None:
        self._runner.take("Play a side's turn", order.play_side)
        self.setFocus()

    def _show_buttons(self, *, is_unfinished: bool) -> None:
        live = self._runner.live
        actor = order.up_next(live.clock)
        foes = actor and live.one(actor).side == FOES
        name = "Play the foes' turn" if foes else f"Play the {live.party_noun}'s turn"
        self._play_side_button.setText(f"{name} (F)" if foes else name)
        self._play_side_button.setAccessibleName(name)
        if not is_unfinished:
            self._cancel.hide()  # First, or all three would widen the panel for a moment.
        for each in (self._play_side_button, self._swap):
            each.setVisible(actor is not None and not is_unfinished)
        self._cancel.setVisible(is_unfinished)

    def _turn(self) -> Offer:
        live = self._runner.live
        if name := self._out_of_turn or order.up_next(live.clock):
            title = f"{name}, out of turn" if self._out_of_turn else f"{name} is up"
            if left := actions_left(live, name):
                title += f", with {counted(left, 'action')} left"
            grouped = turn_choices.on_a_turn(self._runner, name, self._improvise)
        elif live.result:
            finish = Choice("Finish the fight…", self._finish, "and choose what to apply")
            ending = "won" if live.result == "win" else "lost"
            traps = turn_choices.trap_choices(self._runner)
            if traps and not live.battle.foes.members:
                return Offer("There are no foes here", [*traps, finish])
            return Offer(f"The {live.party_noun} has {ending}", [finish, *traps])
        else:
            title = "Between rounds" if live.clock.round else "Ready to begin"
            grouped = turn_choices.between_rounds(self._runner)
        return turn_choices.with_groups(title, grouped, self._group, self._open_group)

    def _open_group(self, key: str) -> None:
        self._group = key
        self.refresh()

    def _show_dice(self, question: Question | None) -> None:
        """The old goes before the new comes, or the panel would be too tall for a moment."""
        if self._dice:
            self.setFocusProxy(self._list)
            self._layout.removeWidget(self._dice)
            discard(self._dice)
            self._dice = None
        self._list.setVisible(not (question and question.dice))
        if question and question.dice:
            self._dice = self._dice_entry(question.dice, question.text)
            self._dice.setFixedHeight(max(self._list.height(), self._dice.sizeHint().height()))
            self._layout.insertWidget(1, self._dice)
            self._dice.show()
            self.setFocusProxy(self._dice)

    def _dice_entry(self, dice: Dice, why: str) -> QWidget:
        runner = self._runner

        def take_at_once(typed: Roll) -> None:
            runner.answer(typed.faces)
            self._just_typed.start(HABIT_MILLISECONDS)

        entry = DiceEntry(dice, why, lambda typed: runner.answer(typed.faces), runner.roll_this)
        entry.when_complete(take_at_once)
        (entry.focusProxy() or entry).installEventFilter(self)
        offers = row(
            button("Roll this for me", runner.roll_this, "dice-5-outline"),
            button("Roll the rest for me", runner.roll_the_rest),
            None,
        )
        advice = hint(
            "A die is taken as you type it. Enter is needed only if a digit could follow."
        )
        made = panel(column(entry, offers, advice, None))
        made.setFocusProxy(entry)
        return made
