"""What happens next: the actions open to whoever is up, or the question that a rule has raised."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from wildshift.dice import Dice
from wildshift.kernel.lineup import FOES
from wildshift.rules.figures import plain
from wildshift.tracker import order
from wildshift.tracker.actions import actions_of, take_action
from wildshift.tracker.cards import cards
from wildshift.tracker.table_referee import Question
from wildshift.tracker.tracker import Pending
from wildshift.ui.editors.fight.choice_list import DIGITS, Choice, ChoiceList
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.widgets.basics import button, column, discard, label, panel, row, tip
from wildshift.ui.widgets.real_dice import DiceEntry


class TurnPanel(QFrame):
    """Offers the current combatant's actions, or asks the question that a step is waiting on."""

    def __init__(self, runner: Runner, finish: Callable[[], object]) -> None:
        super().__init__()
        self._runner, self._finish = runner, finish
        self._asked: Question | None = None
        self._out_of_turn: tuple[str, object] | None = None
        """Who is acting out of turn, and the fight's state then. It ends when that changes."""
        self._title, self._list = label("", "heading", wrap=True), ChoiceList()
        self._title.setAccessibleName("Turn")
        self._dice: QWidget | None = None
        self._play_side_button = button("Play the side's turn", self._play_side, "fast-forward")
        self._play_side_button.setToolTip(
            tip("With stock tactics. The players' choices are still asked.")
        )
        self._swap = button(
            "Other side first", partial(runner.take, "Other side first", order.swap_sides)
        )
        self._cancel = button("Back (Esc)", self.back_out, "arrow-left")
        buttons = panel(row(self._play_side_button, self._swap, self._cancel, None))
        buttons.setMinimumHeight(self._play_side_button.sizeHint().height() + 2)
        self._layout = column(self._title, self._list, buttons, margin=10)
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
            self._out_of_turn = name, self._runner.tracker.now
            self.refresh()
            self.setFocus()

    def take_numbered(self, digit: str) -> None:
        if self._list.isVisible():
            self.setFocus()
            self._list.take(DIGITS.index(digit))

    def aim_at(self, name: str) -> None:
        """Answer the current question with this combatant, if it is one of the options."""
        self.setFocus()
        if self._asked and name in self._asked.options:
            self._runner.answer((self._asked.options.index(name),))

    def refresh(self) -> None:
        pending, had_focus = self._runner.pending, self.isAncestorOf(self.window().focusWidget())
        question = pending.question if pending else None
        if self._out_of_turn and self._out_of_turn[1] is not self._runner.tracker.now:
            self._out_of_turn = None
        if question is not self._asked:
            self._asked = question
            self._show_dice(question)
        for each in (self._play_side_button, self._swap):
            each.hide()
        self._cancel.setVisible(bool(question or self._out_of_turn))
        if pending is None:
            self._offer_turn()
        elif pending.question.dice:
            self._title.setText(pending.question.who)
        else:
            self._offer_answers(pending)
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

    def back_out(self) -> None:
        self._out_of_turn = None
        self._runner.cancel()
        self.refresh()
        self.setFocus()

    def _play_side(self) -> None:
        self._runner.take("Play a side's turn", order.play_side)
        self.setFocus()

    def _offer_turn(self) -> None:
        runner, live = self._runner, self._runner.live
        name = self._out_of_turn[0] if self._out_of_turn else order.up_next(live.clock)
        if name:
            actor = live.one(name)
            self._title.setText(f"{name}, out of turn" if self._out_of_turn else f"{name} is up")
            choices = [
                Choice(
                    action.name,
                    partial(
                        runner.take,
                        f"{name}: {action.name}",
                        partial(take_action, label=name, place=place),
                    ),
                    action.about,
                )
                for place, action in enumerate(actions_of(live, name))
            ]
            foes = actor.side == FOES
            self._play_side_button.setText(
                "Play the foes' turn (F)" if foes else "Play the party's turn"
            )
            for each in (self._play_side_button, self._swap):
                each.setVisible(not self._out_of_turn)
        elif live.result:
            self._title.setText(f"The party has {'won' if live.result == 'win' else 'lost'}")
            choices = [Choice("Finish the fight…", self._finish, "and choose what to apply")]
        else:
            self._title.setText("Between rounds" if live.clock.round else "Ready to begin")
            start = partial(runner.take, "Roll initiative", order.start_round)
            choices = [Choice("Roll initiative", start, f"for round {live.clock.round + 1}")]
        self._list.offer(choices, 0, (name, live.clock))

    def _offer_answers(self, pending: Pending) -> None:
        question = pending.question
        about = dict(question.refusals)
        if question.targets:
            health = {each.label: each.health for each in cards(pending.live)}
            for place, name in enumerate(question.options):
                if left := health.get(name):
                    about.setdefault(place, f"{plain(left[0])} / {left[1]}")
        places = sorted(range(len(question.options)), key=lambda place: place in question.refusals)
        choices = [
            Choice(
                question.options[place],
                partial(self._runner.answer, (place,)),
                about.get(place, ""),
                place not in question.refusals,
            )
            for place in places
        ]
        self._title.setText(f"{question.who} · {question.text}")
        self._list.offer(choices, places.index(question.suggested), id(question))

    def _show_dice(self, question: Question | None) -> None:
        old, self._dice = self._dice, None
        if question and question.dice:
            self._dice = self._dice_entry(question.dice, question.text)
            self._dice.setFixedHeight(self._list.maximumHeight())
            self._layout.insertWidget(1, self._dice)
            self._dice.show()
        self._list.setVisible(self._dice is None)
        self.setFocusProxy(self._dice or self._list)
        if old:
            self._layout.removeWidget(old)
            discard(old)

    def _dice_entry(self, dice: Dice, why: str) -> QWidget:
        runner = self._runner

        def roll() -> None:
            runner.answer(runner.context.dice.roll(dice, why).faces)

        entry = DiceEntry(dice, why, lambda typed: runner.answer(typed.faces), blank=roll)
        offers = row(
            button("Roll this for me", roll, "dice-5-outline"),
            button("Roll the rest for me", runner.roll_the_rest),
            None,
        )
        made = panel(column(entry, offers, None))
        made.setFocusProxy(entry)
        return made
