"""Rolling a hero's powers step by step: roll, read the chart, assign ranks."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QTabBar, QWidget

from wildshift.dice import Roll, parse, read_faces
from wildshift.exchange.sheets.model import span
from wildshift.rules.figures import counted
from wildshift.rules.supers import generate, roll_up
from wildshift.rules.supers.chart import CHART_DICE, charts, pages, power_type
from wildshift.rules.supers.hero import TOP_MOD, Super
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import free_powers
from wildshift.rules.tables import Table
from wildshift.ui.editors.supers.chart_view import ChartView
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import (
    button,
    column,
    label,
    menu_button,
    no_mnemonic,
    panel,
    row,
    scrolling,
    tip,
)
from wildshift.ui.widgets.dice_view import DiceView


def roll_up_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    return _RollUp(form, opened).page


class _RollUp:
    """The widgets of the Roll up tab, and what each does."""

    def __init__(self, form: Form, opened: OpenEntry[Super]) -> None:
        self._opened, self._library = opened, opened.context.library
        self._seen: object = None
        self._dice = DiceView(blanks=3)
        self._typed = QLineEdit()
        self._typed.setAccessibleName("Your three dice")
        self._typed.setPlaceholderText("or type 3 1 5")
        self._typed.setFixedWidth(104)
        self._typed.returnPressed.connect(lambda: self._use_typed())
        self._roll = button("Roll 3d6", self._roll_power, "dice-multiple", primary=True)
        self._next_roll: QWidget = self._roll
        """Where the player last rolled, which gets the focus once the ranks are given."""
        self._result, self._line = label("", "strong", wrap=True), label(wrap=True)
        self._result.setAccessibleName("Power rolled")
        self._ranks = [button(str(n), partial(self._assign, n)) for n in range(TOP_MOD + 1)]
        self._give = label("Give it ranks:", "hint")
        self._chart = ChartView(lambda name: power_type(name, self._library).notes)
        self._pages = QTabBar()
        self._pages.setAccessibleName("First die")
        self._pages.setDrawBase(False)
        self._pages.setExpanding(False)
        self._pages.currentChanged.connect(lambda: self._show_page())
        self._discards = QMenu(self._chart)
        discard = menu_button("Discard one", self._discards, "delete-outline")
        self._reassignments = QMenu(self._chart)
        reassign = menu_button("Add to a power", self._reassignments, "plus")
        reassign.setToolTip(tip("Give the discarded ranks to a power that is already held."))
        again = button("Start again", lambda: opened.change(roll_up.start_again), "restart")
        finish = button("Roll the rest", self._finish, "auto-fix")
        finish.setToolTip(tip("Spend any ranks left, and fill in whatever is still blank."))
        chart = form.choice(
            "Chart", opened.ref.at(lambda it: it.chart), lambda: charts(self._library)
        )
        outcome = column(
            self._result,
            self._line,
            row(self._give, *self._ranks, None, spacing=4),
            margin=10,
            spacing=4,
        )
        self.page = scrolling(
            row(self._dice, self._roll, self._typed, None, chart),
            panel(outcome, "notice"),
            column(row(label("First die", "caption"), self._pages, None), self._chart, spacing=2),
            row(
                form.enabled_when(lambda: roll_up.discardable(opened.document), discard),
                form.shown_when(self._can_reassign, reassign),
                form.enabled_when(lambda: opened.document.rolls, again),
                None,
                finish,
            ),
        )
        form.watch(self._refresh)

    def _roll_power(self) -> None:
        if self._opened.roll(roll_up.roll_power):
            self._next_roll = self._roll
            self._focus_ranks(otherwise=self._roll)

    def _focus_ranks(self, otherwise: QWidget) -> None:
        next((each for each in self._ranks[1:] if each.isVisible()), otherwise).setFocus()

    def _use_typed(self) -> None:
        def step(hero: Super) -> Super:
            dice = read_faces(parse(CHART_DICE), self._typed.text()).faces
            return roll_up.with_dice(hero, dice, self._library)

        if self._opened.change(step):
            self._typed.clear()
            self._next_roll = self._typed
            self._focus_ranks(otherwise=self._typed)

    def _assign(self, ranks: int) -> None:
        self._opened.change(lambda hero: roll_up.assign(hero, ranks, self._library))
        self._next_roll.setFocus()

    def _can_reassign(self) -> bool:
        return bool(roll_up.reassignments(self._opened.document, self._library))

    def _reassign(self, name: str, ranks: int) -> None:
        self._opened.change(lambda hero: roll_up.reassign(hero, name, ranks, self._library))

    def _discard(self, name: str) -> None:
        self._opened.change(lambda hero: roll_up.discard(hero, name))

    def _finish(self) -> None:
        self._opened.roll(generate.fill_in)

    def _refresh(self) -> None:
        hero = self._opened.document
        offers, last = roll_up.offers(hero, self._library), hero.rolls[-1] if hero.rolls else None
        for field in (self._roll, self._typed):
            field.setEnabled(roll_up.can_roll(hero, self._library))
        self._give.setVisible(bool(offers))
        for ranks, offer in enumerate(self._ranks):
            offer.setVisible(ranks in offers)
            offer.setAccessibleName(f"Give {counted(ranks, 'rank')}")
            offer.setToolTip(
                tip(f"Makes it {RANK_LADDERS[hero.ladder].name(offers.get(ranks, 0))}")
            )
        title, line = self._words(hero, waiting=bool(offers))
        self._result.setText(title)
        self._line.setText(line)
        self._dice.show_roll(Roll(parse(CHART_DICE), last.dice) if last else None)
        self._discards.clear()
        for name in roll_up.discardable(hero):
            self._discards.addAction(no_mnemonic(name), partial(self._discard, name))
        self._reassignments.clear()
        for name, ranks in roll_up.reassignments(hero, self._library):
            text = no_mnemonic(f"{counted(ranks, 'rank')} to {name}")
            self._reassignments.addAction(text, partial(self._reassign, name, ranks))
        if self._seen != (hero.chart, hero.rolls):
            self._seen = (hero.chart, hero.rolls)
            self._turn_to(last.dice[0] if last else 1)

    def _words(self, hero: Super, *, waiting: bool) -> tuple[str, str]:
        left, pending = roll_up.ranks_left(hero), roll_up.pending(hero)
        if not left:
            return (
                "Every power rank is spent.",
                "The other tabs have the rest. “Roll the rest” fills in whatever is blank.",
            )
        if pending is None:
            return (
                f"{counted(left, 'power rank')} to spend.",
                "Roll again, or add them to a power that is already held."
                if self._can_reassign()
                else "Roll three dice and read them in order.",
            )
        if not waiting:
            return pending.result, "It can go no higher, so roll again."
        power = power_type(pending.result, self._library)
        rate = " A Quality: each rank is worth +2." if power.heightened else ""
        free = " One power is already kept for no ranks." if free_powers(hero) else ""
        return f"{pending.result} ({counted(left, 'rank')} left)", power.notes + rate + free

    def _turn_to(self, first_die: int) -> None:
        self._pages.blockSignals(True)
        while self._pages.count():
            self._pages.removeTab(0)
        for page in pages(self._library.get_document(self._opened.document.chart, Table)):
            index = self._pages.addTab(span(page.first_die))
            if first_die in page.first_die:
                self._pages.setCurrentIndex(index)
        self._pages.blockSignals(False)
        self._show_page()

    def _show_page(self) -> None:
        hero = self._opened.document
        page = pages(self._library.get_document(hero.chart, Table))[self._pages.currentIndex()]
        lit = None
        if hero.rolls:
            roll = hero.rolls[-1]
            first, second, third = roll.dice
            if first in page.first_die and page.cells[second - 1][third - 1] == roll.result:
                lit = (second, third)
        self._chart.show_page(page, lit)
