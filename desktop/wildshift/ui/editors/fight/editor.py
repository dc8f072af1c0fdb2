"""The tracker's page: the order, then the turn above the log, then the selected combatant."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QSplitter,
    QWidget,
)

from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.encounter import Member
from wildshift.rules.fight import Fight, SideNumber
from wildshift.tracker import order, roster
from wildshift.tracker.cards import cards
from wildshift.tracker.scene_clocks import scene_clocks
from wildshift.ui.editors.fight.choice_list import DIGITS
from wildshift.ui.editors.fight.clocks_view import ClocksView
from wildshift.ui.editors.fight.combatant_panel import CombatantPanel
from wildshift.ui.editors.fight.finish_dialog import FinishDialog
from wildshift.ui.editors.fight.odds_view import ODDS_FROM_HERE, OddsView
from wildshift.ui.editors.fight.order_view import OrderView
from wildshift.ui.editors.fight.players_window import players_window
from wildshift.ui.editors.fight.portraits import faces_in
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.editors.fight.turn_panel import TurnPanel
from wildshift.ui.editors.members import allies, combatants
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, label, order_tabs, panel, row, tabs, tip
from wildshift.ui.widgets.log_view import LogView

LINES_SHOWN = 400
PLAYERS_WINDOW = "Players' window"
ROOMY = 1100
"""In a narrower page, two buttons have shorter labels, so that all three columns fit."""
BY_KEY = Qt.FocusReason.ShortcutFocusReason
"""Focusing a field for this reason selects its text, so that typing replaces it."""


class FightEditor(QSplitter):
    """The page on which a GM runs a fight."""

    def __init__(self, form: Form, opened: OpenEntry[Fight]) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._runner = runner = Runner(opened)
        self._acting: str | None = None
        self._order, self._log, self._round = OrderView(), LogView(), label("", "title")
        self._round.setAccessibleName("Round")
        self._turn = TurnPanel(runner, finish=self._finish, improvise=self._improvise)
        self._odds = OddsView(runner)
        self._combatant = CombatantPanel(runner, self._order, self._turn)
        self._rules = label("", "caption", wrap=True)
        self._clocks = ClocksView()
        self._players_button = button(PLAYERS_WINDOW, self._show_players, "monitor")
        self._players_button.setToolTip(tip(PLAYERS_WINDOW))
        self._players = players_window(opened.context)
        if not opened.entry.trashed:
            self._players.follow(opened.id)
        for part in (self._order_column(form), self._turn_column(form), column(self._combatant)):
            part.setContentsMargins(10, 4, 10, 8)
            self.addWidget(third := panel(part))
            order_tabs(third)
        self.setSizes([4400, 4500, 4000])
        self._add_keys()
        self._order.picked.connect(self._turn.aim_at)
        form.watch(self._refresh)
        QTimer.singleShot(0, self, self._take_focus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_roomy = self.width() >= ROOMY
        self._players_button.setText(PLAYERS_WINDOW if is_roomy else "")
        self._odds.switch_button.setText(ODDS_FROM_HERE if is_roomy else "Odds")
        super().resizeEvent(event)

    def _order_column(self, form: Form) -> QBoxLayout:
        top = row(
            self._round,
            self._players_button,
            button("Finish…", self._finish, "flag-checkered"),
        )
        newcomers = row(
            self._picker(form, "Add a foe", FOES), self._picker(form, "Add an ally", PARTY)
        )
        return column(top, self._rules, self._clocks, self._order, newcomers, spacing=4)

    def _turn_column(self, form: Form) -> QBoxLayout:
        ref = self._runner.opened.ref
        notes = form.paragraph(
            "Notes", ref.at(lambda it: it.notes), "What happened, and what is at stake…"
        )
        notes.setMaximumHeight(10_000)
        bar = self._log.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        pages = tabs({"Log": self._log, "Notes": notes})
        pages.setCornerWidget(self._odds.switch_button)
        made = column(self._turn, pages, self._odds, spacing=4)
        made.setStretch(1, 1)
        return made

    def _take_focus(self) -> None:
        """Focus the turn panel, unless the GM is browsing the library with the arrow keys."""
        focused = self.window().focusWidget()
        if focused is None or focused.accessibleName() != "Library" or focused.underMouse():
            self._turn.setFocus()

    def _add_keys(self) -> None:
        keys: dict[str, Callable[[], object]] = {
            "F": self._turn.play_foes,
            "D": partial(self._combatant.amount.setFocus, BY_KEY),
            "C": partial(self._combatant.condition.setFocus, BY_KEY),
            "R": self._combatant.call_for_roll,
            "P": self._combatant.change_points,
            "I": self._combatant.improvise,
            "L": self._order.setFocus,
            "O": self._odds.switch,
            "T": self._turn.setFocus,
            "Esc": self._escape,
            "Alt+Up": partial(self._combatant.move_in_order, -1),
            "Alt+Down": partial(self._combatant.move_in_order, 1),
        }
        keys |= {digit: partial(self._turn.take_numbered, digit) for digit in DIGITS}
        for key, run in keys.items():
            QShortcut(
                QKeySequence(key), self, run, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
            )

    def _escape(self) -> None:
        """Leave the focused field or, if no field has the focus, cancel the unfinished step."""
        if isinstance(self.focusWidget(), QLineEdit | QPlainTextEdit | QAbstractSpinBox):
            self._turn.setFocus()
        else:
            self._turn.back_out()

    def _picker(self, form: Form, name: str, side: SideNumber) -> QWidget:
        library = form.context.library

        def add(entry_id: str) -> None:
            member = Member(entry=entry_id, count=picker.count)
            who = member.resolve(library)
            self._runner.carry_out(
                f"Add {who.name}", lambda live: roster.add(live, side, member, who)
            )
            self._turn.setFocus()

        listed = allies if side == PARTY else combatants
        picker = form.picker(name, lambda: listed(library, form.context.game_in_view), add)
        picker.counts = True
        return picker

    def _improvise(self, actor: str) -> None:
        self._combatant.improvise(actor)

    def _show_players(self) -> None:
        self._players.show()
        self._players.raise_()

    def _finish(self) -> None:
        self._runner.context.flushing.emit()
        FinishDialog(self._runner).open()

    def _refresh(self) -> None:
        runner = self._runner
        runner.catch_up()
        live, fight = runner.live, runner.tracker.fight
        self._round.setText(f"Round {live.clock.round}" if live.clock.round else "Ready")
        ties = order.initiative_rule(live)
        place = fight.scene.place or ties
        self._rules.setText(place if live.supers else f"{fight.rules.name}. {ties}")
        shown = runner.pending.live if runner.pending else live
        self._clocks.show_clocks(scene_clocks(shown))
        self._rules.setToolTip(tip("A fight keeps the rules that it began with."))
        self._order.show_cards(
            cards(shown), faces_in(shown, runner.context.library), supers=live.supers
        )
        acting = order.up_next(live.clock)
        if acting and acting != self._acting and not self._order.hasFocus():
            self._order.choose(acting)
        self._acting = acting
        for part in (self._combatant, self._turn, self._odds):
            part.refresh()
        logs = [step.log for step in fight.taken if step.log]
        logs += filter(None, [tuple(runner.pending.live.log)] if runner.pending else ())
        earlier = [line for log in logs[:-1] for line in log]
        self._log.show_log(logs[-1] if logs else (), earlier[-LINES_SHOWN:])
