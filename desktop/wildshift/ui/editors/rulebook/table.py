"""Editing a table: its dice, its rows, and the built-in table that it stands in for."""

from collections.abc import Callable
from functools import cache

from PySide6.QtWidgets import QWidget

from wildshift.rules.fantasy.outcomes import OUTCOMES
from wildshift.rules.fantasy.rule_tables import INJURIES, MISHAPS, table_problem
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.tables import HIGHEST_TOTAL, Row, Table
from wildshift.ui.desk import OpenEntry
from wildshift.ui.editors.rulebook.power import chart_editor
from wildshift.ui.editors.rulebook.table_roller import make_encounter
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    hint,
    label,
    panel,
    row,
    scrolling,
    small_button,
    tabs,
    tip,
)
from wildshift.ui.widgets.inputs import DropDown
from wildshift.workspace.play.stand_ins import place_of, replaceable, stand_in
from wildshift.workspace.play.wandering import Bestiary

ROWS_A_PAGE = 40
HOW_TO_WRITE = (
    "Dice in a result are rolled, and so is a table named in square brackets: "
    '"2d6 × 10 gp and [Gems]".'
)


def table_editor(form: Form, opened: OpenEntry[Table]) -> QWidget:
    if opened.document.is_power_chart:
        return chart_editor(form, opened)
    pages: dict[str, QWidget] = {
        "Rows": _rows_page(form, opened),
        "Notes": scrolling(form.paragraph("Notes", opened.ref["notes"], lines=8)),
    }
    source = opened.document.copy_of or place_of(opened.desk.workspace, opened.id) or opened.id
    if source in (MISHAPS, *INJURIES):
        pages["Words to use"] = scrolling(
            hint('A row reads like "Head: stunned 2, bleeding". After the colon, use these:'),
            hint("\n".join(f"{word}: {meaning}" for word, meaning in OUTCOMES.items())),
        )
    return tabs(pages)


def _rows_page(form: Form, opened: OpenEntry[Table]) -> QWidget:
    desk, pager = opened.desk, _Pager(form, opened.ref["rows"])
    bestiary = cache(lambda: Bestiary(desk.library))
    form.watch(bestiary.cache_clear)

    def fields(inner: Form, item: Ref, _: int) -> list[QWidget]:
        fight = small_button(
            "Make an encounter of this row",
            lambda: make_encounter(opened, item.get().text),
            "sword-cross",
        )
        inner.shown_when(lambda: bestiary().has_foes(item.get().text), fight)
        ends = [
            inner.number(name, item[key], -HIGHEST_TOTAL, HIGHEST_TOTAL)
            for name, key in (("From", "low"), ("To", "high"))
        ]
        for box in ends:
            box.setFixedWidth(60)
        return [*ends, panel(row(inner.text("Row text", item["text"]), fight, spacing=2))]

    def add_row() -> None:
        """It starts as a copy of the last, so that a table in play stays playable."""
        last = max(opened.document.rows, key=lambda each: each.high, default=Row(low=0, high=0))
        new = Row(low=last.high + 1, high=last.high + 1, text=last.text)
        if desk.attempt(lambda: pager.append(new)):
            rows.focus_last()

    rows = Rows(form, pager.shown, "row", fields, header=("From", "To", "Result"), stretch=2)
    dice = form.text("Dice", opened.ref["dice"], "None", width=90)
    return scrolling(
        _warning(form, lambda: _problem(opened)),
        row(captioned(dice), _stand_in_choice(form, opened), pager.field, None),
        form.shown_when(lambda: opened.document.dice, label(HOW_TO_WRITE, "caption", wrap=True)),
        rows,
        button("Add row", add_row, "plus"),
    )


def _stand_in_choice(form: Form, opened: OpenEntry[Table]) -> QWidget:
    workspace = opened.desk.workspace
    place = Ref(
        lambda: place_of(workspace, opened.id), lambda to: stand_in(workspace, opened.id, to)
    )
    choice = form.choice("Stands in for", place, lambda: {"": "Nothing"} | replaceable(workspace))
    choice.setMinimumWidth(200)
    choice.setToolTip(tip("The built-in table that this one is rolled in place of."))
    return form.shown_when(lambda: not opened.entry.shipped, panel(captioned(choice)))


def _problem(opened: OpenEntry[Table]) -> str:
    """What stops a rule set from playing with it, or else its gaps and overlaps."""
    library = opened.desk.library
    users = (user.document for user in library.users_of(opened.id, "ruleset"))
    problems = (table_problem(each, library) for each in users if isinstance(each, RuleSet))
    return next(filter(None, problems), "\n".join(opened.document.faults()))


def _warning(form: Form, words: Callable[[], str]) -> QWidget:
    warning = form.label(words, "warning")
    warning.setAccessibleName("Table problem")
    return form.shown_when(warning.text, warning)


class _Pager:
    """Shows a long table's rows a page at a time, since each row is several widgets."""

    def __init__(self, form: Form, rows: Ref) -> None:
        self._rows, self._start = rows, 0
        self._box = DropDown("Rows shown")
        self._box.activated.connect(lambda: form.desk.attempt(self._turn))
        self.field = panel(captioned(self._box))
        self.shown = Ref(lambda: rows.get()[self._start : self._start + ROWS_A_PAGE], self._put)
        form.watch(self._refresh)

    def append(self, new: Row) -> None:
        self._rows.append(new)
        self._start = len(self._rows.get())

    def _turn(self) -> None:
        self._start = self._box.chosen()

    def _put(self, page: tuple[Row, ...]) -> None:
        rows = self._rows.get()
        self._rows.set(rows[: self._start] + page + rows[self._start + ROWS_A_PAGE :])

    def _refresh(self) -> None:
        rows = self._rows.get()
        pages = {n: rows[n : n + ROWS_A_PAGE] for n in range(0, len(rows), ROWS_A_PAGE)}
        self._start = min(self._start, max(pages, default=0))
        self._box.offer({n: f"{page[0].low} to {page[-1].high}" for n, page in pages.items()})
        self._box.choose(self._start)
        self.field.setVisible(len(pages) > 1)
